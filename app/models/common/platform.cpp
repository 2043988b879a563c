#include "common/platform.h"

#include <QAccessible>
#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>
#include <QKeySequence>
#include <QMetaEnum>
#include <QPalette>
#include <QStyleHints>

namespace hanoi {
namespace {

QList<QKeySequence> sequencesOf(const QStringList& keys) {
    const QMetaEnum standardKeys = QMetaEnum::fromType<QKeySequence::StandardKey>();
    QList<QKeySequence> sequences;
    for (const QString& key : keys) {
        if (key.startsWith(u"StandardKey."))
            sequences << QKeySequence::keyBindings(
                static_cast<QKeySequence::StandardKey>(standardKeys.keyToValue(key.section(u'.', 1).toLatin1())));
        else
            sequences << QKeySequence(key);
    }
    return sequences;
}

/// The digit, letter or sign that a US keyboard has in a place, or 0. macOS gives no scan codes.
int usKeyAt(int scanCode) {
#ifdef Q_OS_WIN
    constexpr int digitOne = 2;
#else
    constexpr int digitOne = 10;
#endif
    // In the order of their codes, with a space for each key that has no part in our shortcuts.
    constexpr std::string_view keys = "1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM,.";
    const auto place = static_cast<std::size_t>(scanCode - digitOne);
    return place < keys.size() && keys[place] != ' ' ? keys[place] : 0;
}

QString familyOr(const QString& wanted, QFontDatabase::SystemFont fallback) {
    return QFontDatabase::hasFamily(wanted) ? wanted : QFontDatabase::systemFont(fallback).family();
}

} // namespace

Platform::Platform() {
    QCoreApplication::instance()->installEventFilter(this);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Platform::changed);
#endif
}

bool Platform::eventFilter(QObject* watched, QEvent* event) {
    if (watched == QCoreApplication::instance() &&
        (event->type() == QEvent::ApplicationPaletteChange || event->type() == QEvent::ApplicationFontChange))
        emit changed();
    return false;
}

bool Platform::dark() const {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    const QPalette palette = QGuiApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

qreal Platform::fontScale() {
    // Our text is drawn for a system font of 15 pixels, and is not made smaller than that.
    return std::clamp(QFontInfo(QGuiApplication::font()).pixelSize() / 15.0, 1.0, 3.0);
}

QString Platform::textFamily() {
    return familyOr(QStringLiteral("Inter"), QFontDatabase::GeneralFont);
}

QString Platform::codeFamily() {
    return familyOr(QStringLiteral("JetBrains Mono"), QFontDatabase::FixedFont);
}

QList<int> Platform::keysMeant(int key, int scanCode, int modifiers) const {
    const int usKey = usKeyAt(scanCode);
    const bool plainDigit = QChar::isDigit(usKey) && (modifiers & (Qt::ShiftModifier | Qt::GroupSwitchModifier)) == 0;
    const bool otherAlphabet = key < Qt::Key_Escape && QChar::script(key) > QChar::Script_Latin;
    return usKey != 0 && (plainDigit || otherAlphabet) ? QList{usKey, key} : QList{key};
}

bool Platform::matches(const QStringList& keys, int key, int modifiers) const {
    Qt::KeyboardModifiers held = Qt::KeyboardModifiers(modifiers) & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    // Shift is how some keyboards type a digit or a sign, and then is not part of the shortcut.
    if (key > Qt::Key_Space && key < Qt::Key_A)
        held &= ~Qt::ShiftModifier;
    return sequencesOf(keys).contains(QKeySequence(QKeyCombination(held, static_cast<Qt::Key>(key))));
}

QString Platform::keyText(const QStringList& keys) const {
    return sequencesOf(keys).value(0).toString(QKeySequence::NativeText);
}

QString Platform::allKeysText(const QStringList& keys) const {
    QStringList texts;
    for (const QString& key : keys)
        texts << keyText({key});
    texts.removeAll(QString());
    texts.removeDuplicates();
    return texts.join(u", ");
}

void Platform::announceChoice(QObject* item) const {
    QAccessibleEvent event(item, QAccessible::Focus);
    QAccessible::updateAccessibility(&event);
}

} // namespace hanoi
