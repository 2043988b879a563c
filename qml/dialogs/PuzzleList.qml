pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// Puzzles, each a `name` and a `puzzle`, with the player's standing. Choosing one starts it.
List {
    id: list

    signal started(row: int)

    function start(row: int): void {
        Play.game.bringForward();
        App.startPuzzle(model[row].puzzle);
        started(row);
    }

    component Thumbnail: MiniBoard {
        Layout.preferredWidth: Theme.px(90)
        Layout.preferredHeight: Theme.px(40)
        Accessible.ignored: true
    }

    Layout.fillWidth: true
    Layout.fillHeight: true
    chosen: 0
    onWanted: row => chosen = row
    Keys.onReturnPressed: if (count > 0) start(chosen)
    Keys.onSpacePressed: if (count > 0) start(chosen)

    delegate: ListRow {
        id: row

        required property var modelData
        readonly property var entry: Journey.records.entry(modelData.puzzle)
        readonly property string facts: qsTr("%n disk(s), best possible %1", "", entry.disks).arg(entry.best)
        readonly property string standing: ["", qsTr("Solved with help"), qsTr("Solved"), qsTr("Perfect")][entry.standing]
        readonly property string record: entry.moves === "" ? "" : qsTr("%1, best time %2").arg(entry.moves).arg(entry.time)

        height: Theme.px(58)
        text: modelData.name
        Accessible.description: Array.of(facts, standing, record).filter(part => part !== "").join(". ")
        onClicked: list.start(index)

        contentItem: RowLayout {
            spacing: Theme.margin

            Thumbnail {
                position: row.entry.start
            }

            Glyph {
                Layout.margins: -Theme.gap
                name: "right"
            }

            Thumbnail {
                position: row.entry.goal
            }

            Column {
                Layout.fillWidth: true

                Caption {
                    text: row.text
                    strong: true
                }

                Caption {
                    text: row.facts
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                }
            }

            Column {
                Caption {
                    anchors.right: parent.right
                    text: row.standing
                    color: row.entry.standing === RecordBook.Perfect ? Theme.accent : Theme.ink
                    strong: row.entry.standing === RecordBook.Perfect
                }

                Caption {
                    anchors.right: parent.right
                    text: row.record
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                }
            }
        }
    }
}
