import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

Dialog {
    id: dialog
    title: qsTr("Challenges")
    idealWidth: Theme.px(800)
    onOpened: list.forceActiveFocus()
    onAboutToShow: {
        Journey.records.reload();
        list.model = Challenges.all;
    }

    PuzzleList {
        id: list
        Accessible.name: dialog.title
        chosen: Math.max(Challenges.chosen, 0)
        onStarted: row => {
            Challenges.chosen = row;
            dialog.close();
        }
    }
}
