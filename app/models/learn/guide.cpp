#include "learn/guide.h"

namespace hanoi {

Guide::Guide(LessonModel& lesson, Panes& panes, const QString& settingsFile)
    : m_lesson(lesson), m_panes(panes), m_place(settingsFile) {
    connect(&lesson, &LessonModel::changed, this, [this] {
        if (!active())
            m_panes.arrange(std::nullopt);
        emit changed();
    });
}

QStringList Guide::titles() const {
    QStringList titles;
    for (const Stop& stop : m_stops)
        titles << stop.title;
    return titles;
}

int Guide::stop() const {
    return std::clamp(m_place.guideStop, 0, static_cast<int>(m_stops.size()) - 1);
}

int Guide::lastPageOf(int stop) const {
    return static_cast<int>(m_stops[static_cast<std::size_t>(stop)].pages.size()) - 1;
}

const Page& Guide::currentPage() const {
    return m_stops[static_cast<std::size_t>(stop())].pages[static_cast<std::size_t>(page())];
}

bool Guide::atEnd() const {
    return stop() == std::ssize(m_stops) - 1 && page() == lastPageOf(stop());
}

void Guide::forward() {
    if (page() < lastPageOf(stop()))
        turnTo(stop(), page() + 1);
    else if (!atEnd())
        open(stop() + 1);
}

void Guide::back() {
    // After a detour, Back first returns to the page.
    if (!m_lesson.page())
        turnTo(stop(), page());
    else if (page() > 0)
        turnTo(stop(), page() - 1);
    else if (!atStart())
        turnTo(stop() - 1, lastPageOf(stop() - 1));
}

void Guide::turnTo(int stop, int page) {
    const bool arrives = !active() || stop != this->stop();
    m_place.set(&GuideSettings::guideStop, stop);
    m_place.set(&GuideSettings::guidePage, page);
    if (arrives)
        m_panes.arrange(m_stops[static_cast<std::size_t>(this->stop())].panes);
    m_lesson.showPage(currentPage());
}

} // namespace hanoi
