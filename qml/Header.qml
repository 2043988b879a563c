import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The menus, and on the right the buttons that the activity asks for.
Item {
    id: header

    readonly property ActivityCommands commands: Commands.current

    implicitHeight: Theme.controlHeight

    MenuBar {
        anchors.verticalCenter: parent.verticalCenter
    }

    Button {
        anchors.right: parent.right
        visible: Shell.page !== ""
        command: Commands.game.lists.check
    }

    Row {
        anchors.right: parent.right
        visible: Shell.page === ""
        spacing: Theme.gap

        Button {
            visible: command.shown
            command: Commands.play.closeList
        }

        DiskStepper {
            visible: header.commands.choosesDisks
            disks: App.activity.disks
            onChosen: disks => App.startTower(disks)
        }

        Button {
            visible: header.commands.choosesPuzzle
            command: Commands.game.setUp
            glyph: header.width < Theme.px(940) ? "shuffle" : ""
        }

        Button {
            command: header.commands === Commands.play ? Commands.showLearn : Commands.showPlay
            lit: false
        }
    }
}
