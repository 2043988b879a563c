import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// Five buttons at first. The others come when there is a use for them, in the middle, so that none of the five moves.
RowLayout {
    id: bar

    readonly property bool hasHistory: Play.game.begun && (!Play.game.rated || Play.game.canRedo || Play.game.solved || Play.game.solverMoved)

    spacing: Theme.gap

    Button {
        command: Commands.play.undo
    }

    Button {
        command: Commands.play.restart
    }

    Button {
        visible: Play.game.canRedo
        command: Commands.play.redo
        glyph: "redo"
    }

    Item {
        Layout.fillWidth: true
        implicitHeight: Theme.controlHeight

        Timeline {
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width
            visible: bar.hasHistory
            progress: Play.game.progress
            onScrubbed: fraction => Play.game.scrub(fraction)
            onStepped: forward => forward ? Play.game.redo() : Play.game.undo()

            Loader {
                anchors.fill: parent
                active: Play.game.showsPanels && Play.review.hasMistake

                sourceComponent: Sketch {
                    figure: Play.review.marks
                    margin: height / 2
                    dotColor: Theme.warning
                    dotRadius: Theme.px(6)
                }
            }
        }
    }

    Button {
        visible: bar.hasHistory || Play.game.showsPanels
        command: Commands.play.panels
        glyph: "map"
    }

    SpeedButton {
        visible: App.playback.running || (Play.game.solverMoved && !Play.game.solved)
    }

    Button {
        command: Commands.play.solve
        widestText: App.playback.running ? qsTr("Solve") : qsTr("Pause")
    }

    Button {
        command: Commands.play.hint
    }

    Button {
        command: Commands.play.nudge
        primary: !Play.game.line.leads && enabled
    }

    Loader {
        active: Shell.presenting
        visible: active
        source: "../PresentTools.qml"
    }
}
