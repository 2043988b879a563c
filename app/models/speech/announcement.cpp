#include "speech/announcement.h"

#include <QAccessibleObject>
#include <QTimer>
#include <QWindow>

namespace hanoi {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void announce(QWindow* window, const QString& text) {
    QAccessibleAnnouncementEvent event(window, text);
    QAccessible::updateAccessibility(&event);
}

#else

namespace {

/// Older Qt has no announcements, and Orca ignores a new name on an item without focus. It does read a notification
/// whenever one shows. This one belongs to a window, but is not among the items that can be browsed there.
class Notification : public QAccessibleObject {
public:
    using QAccessibleObject::QAccessibleObject;

    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::Notification; }
    [[nodiscard]] QAccessible::State state() const override { return {}; }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

    [[nodiscard]] QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(object()->parent());
    }

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? object()->objectName() : QString();
    }
};

} // namespace

void announce(QWindow* window, const QString& text) {
    if (!QAccessible::isActive())
        return;
    // A screen reader asks for the text some time later, so each announcement has an object that lasts a while.
    auto* words = new QObject(window);
    words->setObjectName(text);
    QTimer::singleShot(std::chrono::seconds(30), words, &QObject::deleteLater);
    auto* notification = new Notification(words);
    QAccessible::registerAccessibleInterface(notification);
    QAccessibleEvent shown(notification, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&shown);
}

#endif

} // namespace hanoi
