pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Hanoi
import Hanoi.Models
import Hanoi.State

// One of a few boards, each drawn small. It is one Tab stop, and the arrow keys choose.
Item {
    id: group

    required property string title

    // Each has a `value`, a `text`, its `rods`, and the `rules` to draw as arrows or "" for none.
    required property var options
    required property int current
    readonly property int place: options.findIndex(option => option.value === current)

    signal chosen(value: int)

    Layout.fillWidth: true
    implicitHeight: Theme.px(76)
    activeFocusOnTab: true
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("%1: %2").arg(title).arg(options[place]?.text ?? "")
    Keys.onLeftPressed: chosen(options[Math.max(place - 1, 0)].value)
    Keys.onRightPressed: chosen(options[Math.min(place + 1, options.length - 1)].value)

    Repeater {
        model: group.options.length

        T.AbstractButton {
            id: tile

            required property int index
            readonly property var option: group.options[index] ?? group.options[0]
            readonly property bool current: index === group.place
            readonly property real pitch: (group.width + Theme.px(5)) / group.options.length

            x: Math.round(index * pitch)
            width: Math.round(pitch) - Theme.px(5)
            height: group.height
            text: option.text
            hoverEnabled: true
            focusPolicy: Qt.NoFocus
            Accessible.role: Accessible.RadioButton
            Accessible.name: text
            Accessible.checkable: true
            Accessible.checked: current
            onClicked: group.chosen(option.value)

            background: Rectangle {
                radius: Theme.radius
                color: tile.current ? Theme.tint : tile.hovered ? Theme.hover : Theme.card
                border.color: tile.current ? Theme.accent : Theme.line
                border.width: tile.current ? Theme.px(2) : 1
            }

            Item {
                id: rods
                anchors.horizontalCenter: parent.horizontalCenter
                y: Theme.px(arrows.visible ? 9 : 16)
                width: Math.min(tile.width - Theme.px(14), Theme.px(92))
                height: Theme.px(arrows.visible ? 19 : 28)

                Repeater {
                    model: tile.option.rods

                    Rectangle {
                        required property int index

                        x: Math.round((index + 0.5) * rods.width / tile.option.rods - width / 2)
                        width: Theme.px(tile.option.rods > 5 ? 2 : 3)
                        height: rods.height
                        radius: width / 2
                        color: Theme.rod
                    }
                }

                Rectangle {
                    anchors.bottom: parent.bottom
                    width: parent.width
                    height: Theme.px(3)
                    radius: height / 2
                    color: Theme.base
                }
            }

            AllowedMoves {
                id: arrows
                x: rods.x
                y: rods.y + rods.height + Theme.px(2)
                width: rods.width
                height: Theme.px(22)
                visible: tile.option.rules !== ""
                color: tile.current ? Theme.accent : Theme.muted
                lineWidth: 1.15 * Theme.unit

                board: BoardModel {
                    rods: tile.option.rods
                    rules: tile.option.rules
                }
            }

            Caption {
                x: Theme.px(3)
                y: tile.height - height - Theme.px(5)
                width: tile.width - 2 * x
                text: tile.text
                color: tile.current ? Theme.accent : Theme.ink
                font.pixelSize: Theme.smallSize
                font.weight: Font.Medium
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 10
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }

    FocusRing {
        visible: group.activeFocus
    }
}
