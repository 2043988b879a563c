pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// The player's records. Choosing one starts its puzzle.
Dialog {
    id: dialog

    function start(row: int): void {
        Play.game.bringForward();
        if (list.model[row].stop === undefined)
            App.startPuzzle(list.model[row].board.puzzle);
        else
            Journey.startStop(list.model[row].stop);
        close();
    }

    title: qsTr("Records")
    idealWidth: Theme.px(800)
    idealHeight: Theme.px(520)
    onOpened: list.forceActiveFocus()
    onAboutToShow: {
        Journey.records.reload();
        list.model = Journey.records.rows();
    }

    Label {
        Layout.fillWidth: true
        text: qsTr("Your fewest moves and best time in games won without help.")
        color: Theme.muted
        wrapMode: Text.Wrap
    }

    List {
        id: list
        Layout.fillWidth: true
        Layout.fillHeight: true
        chosen: 0
        Accessible.name: dialog.title
        onWanted: row => chosen = row
        Keys.onReturnPressed: if (count > 0) dialog.start(chosen)
        Keys.onSpacePressed: if (count > 0) dialog.start(chosen)

        delegate: ListRow {
            id: row

            required property var modelData
            readonly property string standing: modelData.perfect ? qsTr("Perfect") : qsTr("Solved")

            height: Theme.px(58)
            text: modelData.name
            Accessible.description: Array.of(modelData.facts, standing, modelData.record).join(". ")
            onClicked: dialog.start(index)

            contentItem: RowLayout {
                spacing: Theme.margin

                PuzzlePicture {
                    Layout.preferredWidth: Theme.px(90)
                    Layout.preferredHeight: Theme.px(44)
                    board: row.modelData.board
                }

                Column {
                    Layout.fillWidth: true

                    Caption {
                        text: row.text
                        strong: true
                    }

                    Caption {
                        width: parent.width
                        text: row.modelData.facts
                        color: Theme.muted
                        font.pixelSize: Theme.smallSize
                        elide: Text.ElideRight
                    }
                }

                Column {
                    Caption {
                        anchors.right: parent.right
                        text: row.standing
                        color: row.modelData.perfect ? Theme.accent : Theme.ink
                        strong: row.modelData.perfect
                    }

                    Caption {
                        anchors.right: parent.right
                        text: row.modelData.record
                        color: Theme.muted
                        font.pixelSize: Theme.smallSize
                    }
                }
            }
        }

        Label {
            anchors.centerIn: parent
            visible: list.count === 0
            text: qsTr("No records yet.")
        }
    }
}
