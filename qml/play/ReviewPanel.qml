import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Panel {
    id: panel
    title: qsTr("Review")
    note: App.review.summary
    noteColor: App.review.hasMistake ? Theme.warning : Theme.accent

    Label {
        anchors.fill: parent
        anchors.margins: Theme.gap
        visible: !App.game.begun
        text: qsTr("Make a move, and see here whether it brought you closer to the goal.")
        color: Theme.muted
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }

    ColumnLayout {
        anchors.fill: parent
        visible: App.game.begun
        spacing: Theme.px(6)

        DistancePlot {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.round(panel.height * 0.23)
        }

        List {
            objectName: "review"
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: 0
            model: App.review
            reuseItems: true
            chosen: App.review.currentRow
            Accessible.name: qsTr("The game's moves")
            onWanted: row => App.review.goAfter(row)
            Keys.onReturnPressed: App.review.showBetter(chosen)

            delegate: ReviewRow {}
        }

        Button {
            Layout.fillWidth: true
            visible: App.review.hasMistake
            small: true
            command: Commands.play.backToMistake
        }
    }
}
