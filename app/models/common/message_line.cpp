#include "common/message_line.h"

namespace hanoi {

void MessageLine::show(Message message) {
    const bool isNews = message.headline != headline() || message.detail != detail() || message.stars != stars();
    const bool led = leads();
    m_message = std::move(message);
    QStringList labels;
    for (const Offer& offer : m_message.offers)
        labels << offer.label;
    // Buttons that stay are left alone, or a click that spans two messages would be lost.
    if (labels != m_labels || led != leads()) {
        m_labels = labels;
        emit offersChanged();
    }
    if (isNews)
        emit changed();
}

void MessageLine::take(int offer) {
    if (offer < 0 || offer >= m_labels.size())
        return;
    // A copy, since taking an offer usually replaces the message.
    const std::function<void()> action = m_message.offers[static_cast<std::size_t>(offer)].take;
    action();
}

} // namespace hanoi
