import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The game's message line. During a challenge it names it, and at the win it leads to the next.
MessageBar {
    id: bar

    readonly property var challenge: Challenges.all[Challenges.chosen]
    readonly property var next: Challenges.all[Challenges.chosen + 1]
    readonly property bool inChallenge: challenge?.puzzle === Play.game.puzzle

    line: Play.game.line

    Label {
        width: Math.min(implicitWidth, bar.width * 0.3)
        height: Theme.controlHeight
        rightPadding: Theme.gap
        visible: bar.inChallenge && bar.line.offers.length === 0
        text: qsTr("Challenge: %1").arg(bar.challenge?.name ?? "")
        color: Theme.accent
        strong: true
        font.pixelSize: Theme.smallSize
        horizontalAlignment: Text.AlignRight
        wrapMode: Text.Wrap
    }

    Button {
        visible: bar.inChallenge && Play.game.solved && bar.next !== undefined
        text: qsTr("Next challenge")
        onClicked: {
            App.startPuzzle(bar.next.puzzle);
            ++Challenges.chosen;
        }
    }
}
