import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.Models
import Hanoi.State

T.MenuBar {
    id: bar

    // Once no menu is open, the keyboard goes back to the board.
    function release(): void {
        if (!Array.from({"length": count}, (_, index) => menuAt(index)).some(menu => menu.visible))
            Shell.boardWanted();
    }

    implicitWidth: implicitContentWidth
    implicitHeight: Theme.px(32)
    Accessible.name: qsTr("Menus")

    contentItem: Row {
        Repeater {
            model: bar.contentModel
        }
    }

    delegate: T.MenuBarItem {
        id: item
        implicitWidth: implicitContentWidth + 2 * Theme.px(10)
        implicitHeight: Theme.px(32)
        hoverEnabled: true
        focusPolicy: Qt.NoFocus
        Accessible.name: text.replace("&", "")

        // Qt takes a menu that closes under the pointer for one still in use, and would open the next on hover.
        Connections {
            target: item.menu

            function onAboutToHide(): void {
                item.enabled = false;
            }

            // Orca passes over the open menu itself, so it is given the title.
            function onOpened(): void {
                Platform.announceChoice(item);
            }

            function onClosed(): void {
                item.enabled = true;
            }
        }

        background: Rectangle {
            visible: item.hovered || (item.menu?.visible ?? false)
            radius: Theme.px(7)
            color: Theme.well
        }

        contentItem: Caption {
            text: item.text.replace("&", "")
            color: item.background.visible ? Theme.ink : Theme.muted
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Menu {
        command: Commands.game.gameMenu
    }

    Menu {
        command: Commands.editMenu
    }

    Menu {
        command: Commands.currentViewMenu
    }

    Menu {
        command: Commands.viewMenu
    }

    Menu {
        command: Commands.helpMenu
    }

    Connections {
        target: Shell

        function onMenuClosed(): void {
            Shell.later(bar.release);
        }

        function onMenuWanted(): void {
            (bar.itemAt(0) as T.MenuBarItem).triggered();
        }
    }
}
