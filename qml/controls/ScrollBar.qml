import QtQuick
import QtQuick.Templates as T
import Hanoi.State

T.ScrollBar {
    id: bar
    implicitWidth: Theme.px(10)
    padding: Theme.px(2)
    minimumSize: 0.08
    visible: size < 0.999
    Accessible.name: qsTr("Scroll bar")

    contentItem: Rectangle {
        radius: width / 2
        color: bar.pressed ? Theme.muted : Theme.faint
    }
}
