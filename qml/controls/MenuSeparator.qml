import QtQuick
import QtQuick.Templates as T
import Hanoi.State

T.MenuSeparator {
    implicitHeight: 1 + 2 * padding
    padding: Theme.px(5)

    contentItem: Rectangle {
        color: Theme.line
    }
}
