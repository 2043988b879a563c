import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

ColumnLayout {
    spacing: Theme.px(12)

    RowLayout {
        spacing: Theme.px(12)

        GameCard {
            Layout.fillWidth: true
            Layout.fillHeight: true
        }

        Loader {
            Layout.preferredWidth: Math.max(Theme.px(290), Math.round(Theme.windowSize.width * 0.27))
            Layout.fillHeight: true
            active: App.preferences.showPanels
            visible: active
            source: "SidePanels.qml"
        }
    }

    RowLayout {
        Layout.fillHeight: false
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
            enabled: App.game.begun
            progress: App.game.progress
            onScrubbed: fraction => App.game.scrub(fraction)
            onStepped: forward => forward ? App.game.redo() : App.game.undo()

            Loader {
                anchors.fill: parent
                active: App.preferences.showPanels && App.review.hasMistake

                sourceComponent: Sketch {
                    figure: App.review.marks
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
}
