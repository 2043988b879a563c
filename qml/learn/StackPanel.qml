pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

Panel {
    id: panel

    // A call for each disk, and one for none.
    readonly property int deepest: Math.max(Learn.lesson.disks + 1, Learn.stack.depth)
    readonly property real wantedSize: Math.min(16 * Theme.stage, width / 26)

    // The rows close up, and then the text shrinks, to keep the whole stack in sight. One row also has its variables.
    readonly property real share: frames.height / (deepest + Math.max(1, sample.lineCount)) - frames.spacing
    readonly property int textSize: Math.max(11, Math.min(wantedSize, Math.max(share / 1.35, wantedSize * 0.75)))
    readonly property int rowHeight: Math.max(textSize * 1.35, Math.min(share, textSize * 2.1))

    implicitHeight: chrome + (Learn.lesson.disks + 2) * (wantedSize * 1.5 + frames.spacing)
    title: qsTr("Call stack")
    note: qsTr("depth %1").arg(Learn.stack.depth)

    // The row's own text can't tell how many lines the variables take, since its size depends on that.
    Caption {
        id: sample
        width: frames.width - panel.wantedSize * 3
        visible: false
        text: Learn.stack.variables
        font.pixelSize: Math.max(11, Math.round(panel.wantedSize * 0.9))
        wrapMode: Text.Wrap
        maximumLineCount: 4
    }

    Label {
        anchors.fill: parent
        visible: Learn.stack.depth === 0
        text: Learn.lesson.atStart ? qsTr("No call has been made yet.") : qsTr("No call is running.")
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
            required property string variables
            required property int disk

            height: panel.rowHeight + (values.visible ? values.height : 0)
            text: `${call}, ${status}`
            restColor: Theme.window
            Accessible.description: variables

            Rectangle {
                id: dot
                x: frame.leftPadding
                y: Math.round((panel.rowHeight - height) / 2)
                width: Math.round(panel.textSize * 0.8)
                height: width
                radius: width / 2
                color: Theme.diskColor(frame.disk)
            }

            Caption {
                id: name
                x: dot.x + dot.width + Theme.px(10)
                width: Math.min(implicitWidth, (frame.width - x) * 0.72)
                height: panel.rowHeight
                text: frame.call
                code: true
                font.pixelSize: panel.textSize
                elide: Text.ElideRight
            }

            Caption {
                x: name.x + name.width + Theme.gap
                width: frame.width - frame.rightPadding - x
                height: panel.rowHeight
                text: frame.status
                color: frame.chosen ? Theme.accent : Theme.muted
                font.pixelSize: Math.round(panel.textSize * 0.86)
                horizontalAlignment: Text.AlignRight
                elide: Text.ElideLeft
            }

            Caption {
                id: values
                x: name.x
                y: panel.rowHeight - Math.round((panel.rowHeight - panel.textSize * 1.35) / 2)
                width: frame.width - x - Theme.px(4)
                visible: frame.chosen && frame.variables !== ""
                text: frame.chosen ? frame.variables : ""
                color: Theme.accent
                font.pixelSize: Math.max(11, Math.round(panel.textSize * 0.9))
                wrapMode: Text.Wrap
                maximumLineCount: 4
                elide: Text.ElideRight
            }
        }
    }
}
