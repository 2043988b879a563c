#include "play/explanation.h"

#include "play/hint_words.h"

namespace hanoi {

void Explanation::begin(Hint hint, MessageLine::Offer ending, const QString& preface) {
    m_hint = std::move(hint);
    m_ending = std::move(ending);
    m_ending.leads = true;
    show(0, preface);
}

void Explanation::next() {
    if (m_hint)
        show((m_link + 1) % m_hint->chain.size());
}

void Explanation::show(std::size_t link, const QString& preface) {
    if (!m_hint)
        return;
    m_link = link;
    const Move& move = m_hint->chain[link];
    const bool last = link + 1 == m_hint->chain.size();

    Message message = HintWords::link(*m_hint, link);
    if (!preface.isEmpty())
        message = {message.tone, preface, message.detail + u' ' + message.headline};
    message.offers = {last ? m_ending : MessageLine::Offer{tr("And then?"), [this] { next(); }, true}};
    if (link > 0)
        message.offers.push_back({tr("Back"), [this, link] { show(link - 1); }});
    m_activity.board()->mark({.arrow = move,
                              .ghosts = last ? 0 : smallest(move.disk),
                              .ghostPlaces = m_hint->stages[link].position.after(move),
                              .named = HintWords::namedIn(*m_hint, link)});
    m_activity.line()->show(std::move(message));
}

} // namespace hanoi
