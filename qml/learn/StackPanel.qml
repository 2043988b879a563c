pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Panel {
    id: panel

    readonly property int textSize: Math.min(16 * Theme.stage, width / 24, Math.max(14 * Theme.unit, 11 * Theme.stage, (frames.height / Math.min(Learn.lesson.disks, 5) - frames.spacing) / 1.35))

    // Rows close up to keep a whole stack of the lesson's depth in sight.
    readonly property int rowHeight: Math.max(textSize * 1.35, Math.min(frames.height / Learn.lesson.disks - frames.spacing, textSize * 2.2))

    title: qsTr("Call stack")
    note: qsTr("depth %1").arg(Learn.stack.depth)

    Label {
        anchors.fill: parent
        visible: Learn.stack.depth === 0
        text: qsTr("No call has been made yet.")
        color: Theme.muted
        horizontalAlignment: Text.AlignHCenter
    }

    List {
        id: frames
        anchors.fill: parent
        spacing: Theme.px(2)
        model: Learn.stack
        chosen: Learn.stack.shown
        Accessible.name: qsTr("Frames")
        onWanted: row => Learn.lesson.showFrame(row)

        delegate: ListRow {
            id: frame

            required property string call
            required property string status
            required property int disks

            height: panel.rowHeight
            text: `${call}, ${status}`
            restColor: Theme.window

            contentItem: RowLayout {
                spacing: Theme.px(10)

                Rectangle {
                    implicitWidth: Math.round(panel.textSize * 0.8)
                    implicitHeight: implicitWidth
                    radius: width / 2
                    color: Theme.diskColor(frame.disks)
                }

                Caption {
                    text: frame.call
                    code: true
                    font.pixelSize: panel.textSize
                }

                Caption {
                    Layout.fillWidth: true
                    text: frame.status
                    color: frame.chosen ? Theme.accent : Theme.muted
                    font.pixelSize: Math.round(panel.textSize * 0.86)
                    horizontalAlignment: Text.AlignRight
                    elide: Text.ElideLeft
                }
            }
        }
    }
}
