pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The loop's variables, and its counter in binary with the bit that names the disk.
Panel {
    id: panel

    readonly property int textSize: Math.min(16 * Theme.stage, width / 26)

    implicitHeight: chrome + column.implicitHeight
    title: qsTr("Variables")

    Scroller {
        id: column
        anchors.fill: parent
        anchors.leftMargin: Theme.px(6)
        spacing: Theme.px(6)
        Accessible.name: panel.title

        Flow {
            id: bits

            readonly property int size: Learn.lesson.disks > 16 ? Math.max(12, panel.textSize * 0.85) : panel.textSize * 1.2

            width: parent.width
            spacing: Learn.lesson.disks > 16 ? 0 : Theme.px(3)
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("m in binary: %1").arg(Learn.stack.binary)

            Repeater {
                model: Learn.lesson.disks

                Rectangle {
                    id: bit

                    required property int index
                    readonly property bool lowest: Learn.lesson.disks - index === Learn.stack.lowestBit

                    width: Math.floor(Math.min(bits.size * 1.4, bits.width / Math.min(Learn.lesson.disks, 32) - bits.spacing))
                    height: Math.round(bits.size * 1.5)
                    radius: Theme.px(4)
                    color: lowest ? Theme.diskColor(Learn.stack.lowestBit) : Theme.window

                    Caption {
                        anchors.centerIn: parent
                        text: Learn.stack.binary[bit.index] ?? ""
                        color: bit.lowest ? Theme.diskInk : Theme.ink
                        code: true
                        strong: bit.lowest
                        font.pixelSize: bits.size
                    }
                }
            }
        }

        Label {
            width: parent.width
            text: Learn.stack.variables
            font.pixelSize: panel.textSize
            wrapMode: Text.Wrap
        }

        Label {
            width: parent.width
            text: Learn.stack.lowestBit > 0 ? qsTr("The lowest 1 is in place %1 from the right: disk %1.").arg(Learn.stack.lowestBit) : qsTr("In binary, the lowest 1 of m names the disk.")
            color: Theme.muted
            font.pixelSize: Math.round(panel.textSize * 0.88)
            wrapMode: Text.Wrap
        }
    }
}
