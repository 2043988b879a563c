pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.State

// One of a few options. It is one Tab stop, and the arrow keys choose.
Rectangle {
    id: control

    required property string title
    required property var options
    required property int current
    property bool small: false
    property int padding: Theme.px(small ? 10 : 14)

    readonly property int inset: Theme.px(3)

    signal chosen(index: int)

    implicitWidth: row.width + 2 * inset
    implicitHeight: small ? Theme.px(30) : Theme.controlHeight
    radius: Theme.radius
    color: Theme.well
    activeFocusOnTab: true
    Accessible.role: Accessible.Grouping
    Accessible.name: title
    Accessible.description: options[current] ?? ""
    Keys.onLeftPressed: chosen(Math.max(current - 1, 0))
    Keys.onRightPressed: chosen(Math.min(current + 1, options.length - 1))

    Row {
        id: row
        anchors.centerIn: parent

        Repeater {
            model: control.options

            T.AbstractButton {
                id: option

                required property int index
                required property string modelData
                readonly property bool current: index === control.current

                width: Math.ceil(implicitContentWidth) + 2 * control.padding
                height: control.height - 2 * control.inset
                text: modelData
                hoverEnabled: true
                focusPolicy: Qt.NoFocus
                Accessible.role: Accessible.RadioButton
                Accessible.name: text
                Accessible.checkable: true
                Accessible.checked: current
                onClicked: {
                    control.chosen(index);
                    Shell.boardWanted();
                }

                background: Rectangle {
                    visible: option.current
                    radius: Theme.radius - control.inset / 2
                    color: Theme.card
                }

                contentItem: Caption {
                    text: option.text
                    color: option.current || option.hovered ? Theme.ink : Theme.muted
                    font.pixelSize: control.small ? Theme.smallSize : Theme.textSize
                    font.weight: Font.Medium
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }

    FocusRing {
        visible: control.activeFocus
    }
}
