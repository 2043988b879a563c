import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// The puzzle that the table's lists are judged against.
RowLayout {
    id: row

    readonly property bool given: Lists.against > 0

    spacing: Theme.margin

    Segmented {
        title: qsTr("Puzzle")
        options: [qsTr("Puzzle from each list"), Lists.puzzle.length > 28 ? qsTr("One puzzle for all") : Lists.puzzle, qsTr("The same, to any rod")]
        padding: Theme.px(10)
        current: Lists.against
        onChosen: index => Lists.against = index
    }

    DiskStepper {
        visible: row.given
        disks: Lists.disks
        onChosen: disks => Lists.disks = disks
    }

    Label {
        Layout.fillWidth: true
        visible: !row.given && Lists.table.puzzlesDiffer
        text: qsTr("The puzzles differ, so a list that stops early may pass. Choose one to mark a class.")
        color: Theme.warning
        font.pixelSize: Theme.smallSize
        wrapMode: Text.Wrap
    }
}
