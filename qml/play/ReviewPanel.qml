import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Panel {
    id: panel
    title: qsTr("Review")
    note: Play.review.summary
    noteColor: Play.review.perfect ? Theme.accent : Play.review.judged ? Theme.warning : Theme.muted

    Label {
        anchors.fill: parent
        anchors.margins: Theme.gap
        visible: !Play.game.begun
        text: qsTr("Make a move, and see here whether it brought you closer to the goal.")
        color: Theme.muted
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }

    ColumnLayout {
        anchors.fill: parent
        visible: Play.game.begun
        spacing: Theme.px(6)

        DistancePlot {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.max(implicitHeight, Math.round(panel.height * 0.26))
        }

        List {
            objectName: "review"
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: 0
            model: Play.review
            reuseItems: true
            chosen: Play.review.currentRow
            Accessible.name: qsTr("The game's moves")
            onWanted: row => Play.review.goAfter(row)
            Keys.onReturnPressed: Play.coach.showBetter(chosen)

            delegate: ReviewRow {}
        }

        Button {
            Layout.fillWidth: true
            // In a short window the moves need the room more, and the menu has this command too.
            visible: Play.review.hasMistake && panel.height > Theme.px(250)
            small: true
            command: Commands.play.backToMistake
        }
    }
}
