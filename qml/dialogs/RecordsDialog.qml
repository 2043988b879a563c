import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Dialog {
    id: dialog
    title: qsTr("Records")
    idealWidth: Theme.px(800)
    idealHeight: Theme.px(520)
    onOpened: list.forceActiveFocus()
    onAboutToShow: {
        Journey.records.reload();
        const classics = Journey.records.classicPuzzles().map(puzzle => ({
            "name": qsTr("Tower of %1").arg(Journey.records.entry(puzzle).disks),
            "puzzle": puzzle
        }));
        list.model = classics.concat(Challenges.all.filter(challenge => Journey.records.entry(challenge.puzzle).moves !== "" && !classics.some(classic => classic.puzzle === challenge.puzzle)));
    }

    Label {
        Layout.fillWidth: true
        text: qsTr("Your fewest moves and best time in games won without a hint, the solver, the map or the review.")
        color: Theme.muted
        wrapMode: Text.Wrap
    }

    PuzzleList {
        id: list
        Accessible.name: dialog.title
        onStarted: dialog.close()

        Label {
            anchors.centerIn: parent
            visible: list.count === 0
            text: qsTr("No records yet.")
        }
    }
}
