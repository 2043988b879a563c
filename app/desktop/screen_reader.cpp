#include "app/desktop/screen_reader.h"

#include <QAccessible>
#include <QQuickItem>

namespace hanoi {
namespace {

/// Reaches a function that QQuickItem keeps protected.
struct ItemInsides : QQuickItem {
    using QQuickItem::isComponentComplete;
};

bool namesNewItem(const QAccessibleEvent& event) {
    const auto* item = qobject_cast<QQuickItem*>(event.object());
    return (event.type() == QAccessible::NameChanged || event.type() == QAccessible::DescriptionChanged) &&
           item != nullptr && !(item->*&ItemInsides::isComponentComplete)();
}

void filterEvent(QAccessibleEvent* event) {
    if (namesNewItem(*event))
        return;
    // Qt sends an event to the screen reader only while there is no handler.
    QAccessible::installUpdateHandler(nullptr);
    QAccessible::updateAccessibility(event);
    QAccessible::installUpdateHandler(filterEvent);
}

} // namespace

void quietenNewItems() {
    QAccessible::installUpdateHandler(filterEvent);
}

} // namespace hanoi
