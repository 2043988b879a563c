import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The few controls that are always in sight. All the others are one click away, under More.
Item {
    id: bar

    readonly property Command more: Command {
        text: qsTr("More")
        entries: Array.of(Commands.lesson.over, Commands.lesson.out, Commands.lesson.goTo, Commands.speed, Commands.lesson.predict)
            .concat(Array.from(Commands.lesson.subjects), [Commands.lesson.panes, Commands.present])
    }

    implicitHeight: Theme.controlHeight

    Row {
        id: steppers
        spacing: Theme.px(6)

        Button {
            command: Commands.lesson.back
        }

        Button {
            command: Commands.lesson.play
            widestText: App.playback.running ? qsTr("Play", "run the lesson") : qsTr("Pause")
        }

        Button {
            command: Commands.lesson.step
            primary: true
        }
    }

    Label {
        x: steppers.width + Theme.margin
        width: others.x - x - Theme.gap
        height: bar.height
        text: Learn.narrator.progress
        color: Theme.muted
        font.pixelSize: Math.round(15 * Theme.stage)
        fontSizeMode: Text.Fit
        minimumPixelSize: 9
        wrapMode: Text.Wrap
    }

    Row {
        id: others
        x: bar.width - width
        spacing: steppers.spacing

        Label {
            height: bar.height
            visible: Learn.lesson.predicting
            rightPadding: Theme.gap
            text: Learn.narrator.score || qsTr("Predicting")
            color: Theme.accent
            strong: true
            font.pixelSize: Math.round(Math.min(15 * Theme.stage, bar.width / 60))
        }

        // Present has no header to choose the disks in.
        DiskStepper {
            visible: Shell.presenting && !Learn.guide.active && !Learn.lesson.showsProgram
            disks: Learn.lesson.disks
            onChosen: disks => App.startTower(disks)
        }

        // One click starts the guided lesson. From then on the button names the stop, and offers the others.
        Button {
            visible: !Learn.lesson.showsProgram
            text: Learn.guide.active ? qsTr("%1 of %2: %3").arg(Learn.guide.stop + 1).arg(Learn.guide.titles.length).arg(Learn.guide.titles[Learn.guide.stop]) : Commands.lesson.guide.text
            symbol: Learn.guide.active ? "down" : "learn"
            command: Learn.guide.active ? null : Commands.lesson.toggleGuide
            dropdown: Learn.guide.active ? Commands.lesson.guide : null
            lit: Learn.guide.active
        }

        Button {
            visible: !Shell.presenting
            text: bar.more.text
            symbol: "down"
            dropdown: bar.more
        }

        PresentTools {
            visible: Shell.presenting
            menu: bar.more
        }
    }
}
