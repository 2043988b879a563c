import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

Item {
    id: header

    // What does not fit is still in the Game menu.
    readonly property real spare: width - menus.width - views.width - stepper.width - 4 * Theme.gap
    readonly property bool fitsSetUp: spare >= setUp.width
    readonly property bool fitsScramble: spare >= setUp.width + scramble.width + Theme.gap

    implicitHeight: Theme.controlHeight

    MenuBar {
        id: menus
        anchors.verticalCenter: parent.verticalCenter
    }

    Segmented {
        id: views
        x: Math.max(menus.width + Theme.gap, Math.min(Math.round((header.width - width) / 2), tools.x - width - Theme.gap))
        title: qsTr("Play or learn")
        options: [qsTr("Play", "the view"), qsTr("Learn")]
        current: App.activity === Learn.lesson ? 1 : 0
        padding: Theme.px(header.width > Theme.px(1000) ? 28 : 14)
        onChosen: index => (index === 1 ? Learn.lesson : Play.game).bringForward()
    }

    Row {
        id: tools
        anchors.right: parent.right
        spacing: Theme.gap

        DiskStepper {
            id: stepper
            disks: App.activity.disks
            onChosen: disks => App.startTower(disks)
        }

        Row {
            id: scramble
            visible: header.fitsScramble
            spacing: Theme.px(2)

            Button {
                command: Commands.game.scramble
            }

            Button {
                text: qsTr("Scramble options")
                glyph: "down"
                dropdown: Commands.game.scrambleOptions
            }
        }

        Button {
            id: setUp
            visible: header.fitsSetUp
            command: Commands.game.setUp
        }
    }
}
