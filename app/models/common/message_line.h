#pragma once

#include <QObject>
#include <QQmlEngine>

#include <functional>
#include <vector>

namespace hanoi {

/// A message with buttons, shown in place of a pop-up and announced to screen readers.
class MessageLine : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(int tone READ tone NOTIFY changed)
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QString detail READ detail NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    Q_PROPERTY(bool leads READ leads NOTIFY offersChanged)
    Q_PROPERTY(QStringList offers MEMBER m_labels NOTIFY offersChanged)

public:
    enum Tone : std::uint8_t { Plain, Advice, Trouble, Success };
    Q_ENUM(Tone)

    struct Offer {
        QString label;
        std::function<void()> take;
        bool leads = false;
    };

    struct Message {
        Tone tone = Plain;
        QString headline;
        QString detail{};
        std::vector<Offer> offers{};
        int stars = 0; ///< Of three, for a win that earned any.
    };

    void show(Message message);
    Q_INVOKABLE void clear() { show({}); }
    Q_INVOKABLE void take(int offer);

    [[nodiscard]] int tone() const { return m_message.tone; }
    [[nodiscard]] QString headline() const { return m_message.headline; }
    [[nodiscard]] QString detail() const { return m_message.detail; }
    [[nodiscard]] QString text() const { return (headline() + u' ' + detail()).trimmed(); }
    [[nodiscard]] int stars() const { return m_message.stars; }

    /// Whether the first offer is the obvious next step, which the main button and Enter take.
    [[nodiscard]] bool leads() const { return !m_message.offers.empty() && m_message.offers[0].leads; }

signals:
    void changed();
    void offersChanged();

private:
    Message m_message;
    QStringList m_labels;
};

using Message = MessageLine::Message;

} // namespace hanoi
