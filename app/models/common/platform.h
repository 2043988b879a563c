#pragma once

#include <QFont>
#include <QObject>
#include <QQmlEngine>

namespace hanoi {

/// What QML needs from the desktop and can't ask for on every Qt version that we support.
class Platform : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool dark READ dark NOTIFY changed)
    Q_PROPERTY(qreal fontScale READ fontScale NOTIFY changed)
    Q_PROPERTY(QString textFamily READ textFamily CONSTANT)
    Q_PROPERTY(QString codeFamily READ codeFamily CONSTANT)

public:
    Platform();

    [[nodiscard]] bool dark() const;

    /// How much larger than usual the system's font is.
    [[nodiscard]] static qreal fontScale();
    [[nodiscard]] static QString textFamily();
    [[nodiscard]] static QString codeFamily();

    /// The keys that a key press may stand for, likeliest first. On any layout the top row gives digits without
    /// Shift, and a letter of another alphabet gives what a US keyboard has in its place.
    Q_INVOKABLE QList<int> keysMeant(int key, int scanCode, int modifiers) const;

    /// `keys` holds names such as "Ctrl+R" and "StandardKey.Undo".
    Q_INVOKABLE bool matches(const QStringList& keys, int key, int modifiers) const;
    Q_INVOKABLE QString keyText(const QStringList& keys) const;
    Q_INVOKABLE QString allKeysText(const QStringList& keys) const;

    /// Has a screen reader read an item that the keys have chosen without giving it the keyboard.
    Q_INVOKABLE void announceChoice(QObject* item) const;

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace hanoi
