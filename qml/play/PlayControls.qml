import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

RowLayout {
    spacing: Theme.gap

    Button {
        command: Commands.play.undo
    }

    Button {
        command: Commands.play.redo
    }

    Button {
        command: Commands.play.restart
    }

    Timeline {
        Layout.fillWidth: true
        enabled: Play.game.begun
        progress: Play.game.progress
        onScrubbed: fraction => Play.game.scrub(fraction)
        onStepped: forward => forward ? Play.game.redo() : Play.game.undo()

        Loader {
            anchors.fill: parent
            active: Play.settings.showPanels && Play.review.hasMistake

            sourceComponent: Sketch {
                figure: Play.review.marks
                margin: height / 2
                dotColor: Theme.warning
                dotRadius: Theme.px(6)
            }
        }
    }

    Button {
        command: Commands.play.solve
        widestText: App.playback.running ? qsTr("Solve") : qsTr("Pause")
    }

    SpeedButton {}

    Button {
        Layout.minimumWidth: Theme.px(84)
        command: Commands.play.hint
        primary: true
    }

    Loader {
        active: Shell.presenting
        visible: active
        source: "../PresentTools.qml"
    }
}
