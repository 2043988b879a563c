import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The game's message line. During a challenge it names it, and at the win it leads to the next.
MessageBar {
    id: bar

    readonly property var challenge: Challenges.all[Challenges.chosen]
    readonly property var next: Challenges.all[Challenges.chosen + 1]
    readonly property bool inChallenge: challenge?.puzzle === App.game.puzzle

    line: App.coach.line

    Label {
        height: Theme.controlHeight
        rightPadding: Theme.gap
        visible: bar.inChallenge && bar.line.offers.length === 0
        text: bar.challenge?.name ?? ""
        color: Theme.accent
        strong: true
    }

    Button {
        visible: bar.inChallenge && App.game.solved && bar.next !== undefined
        text: qsTr("Next challenge")
        onClicked: {
            App.startPuzzle(bar.next.puzzle);
            ++Challenges.chosen;
        }
    }
}
