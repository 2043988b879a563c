#include "learn/panes.h"

namespace hanoi {
namespace {

constexpr std::array settingOfPane{
    std::pair{Panes::Code, &LearnSettings::showCode}, std::pair{Panes::Stack, &LearnSettings::showStack},
    std::pair{Panes::Tree, &LearnSettings::showTree}, std::pair{Panes::Counting, &LearnSettings::showCounting},
    std::pair{Panes::Map, &LearnSettings::showLessonMap}};

/// The panes that take the place of `pane` while they are chosen.
Panes::Set coversOf(Panes::Pane pane) {
    switch (pane) {
    case Panes::Code: return Panes::Counting | Panes::Map;
    case Panes::Stack:
    case Panes::Map: return Panes::Counting;
    default: return 0;
    }
}

} // namespace

Panes::Panes(LearnSettings& settings) : m_settings(settings) {
    for (const auto signal :
         {&LearnSettings::showCodeChanged, &LearnSettings::showStackChanged, &LearnSettings::showTreeChanged,
          &LearnSettings::showCountingChanged, &LearnSettings::showLessonMapChanged})
        connect(&settings, signal, this, &Panes::changed);
}

Panes::Set Panes::chosen() const {
    Set panes = 0;
    for (const auto& [pane, setting] : settingOfPane)
        panes |= m_settings.*setting ? Set{pane} : 0;
    return m_arranged.value_or(panes);
}

Panes::Set Panes::shown() const {
    const Set wanted = chosen() & ~m_withheld;
    Set panes = 0;
    for (const auto& [pane, setting] : settingOfPane)
        panes |= (wanted & coversOf(pane)) == 0 ? wanted & pane : 0;
    return panes;
}

void Panes::choose(Set panes) {
    if (m_arranged) {
        arrange(panes);
        return;
    }
    for (const auto& [pane, setting] : settingOfPane)
        m_settings.set(setting, (panes & pane) != 0);
}

void Panes::toggle(Pane pane) {
    choose((shown() & pane) != 0 ? chosen() & ~Set{pane} : (chosen() | pane) & ~coversOf(pane));
}

void Panes::toggleBoardAlone() {
    choose(shown() == 0 ? Code | Stack | Tree : 0);
}

void Panes::arrange(std::optional<Set> panes) {
    if (std::exchange(m_arranged, panes) != panes)
        emit changed();
}

void Panes::withhold(Set panes) {
    if (std::exchange(m_withheld, panes) != panes)
        emit changed();
}

} // namespace hanoi
