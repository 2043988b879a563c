import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// Where to go next: the game in play, the other ways to play, and the journey.
FocusScope {
    id: home

    readonly property HomeCommands commands: Commands.game.home
    readonly property int stars: path.stars.reduce((sum, stars) => sum + stars, 0)

    function enter(): void {
        path.showNextStop();
        if (commands.atJourney)
            path.goTo(path.current);
        else
            menu.enter();
    }

    Accessible.role: Accessible.Grouping
    Accessible.name: commands.home.text
    Component.onCompleted: enter()

    // Orca loses the first focus among the many events of a new view, so it is told again once they have passed.
    SequentialAnimation {
        running: true

        PauseAnimation {
            duration: 400
        }

        ScriptAction {
            script: if (home.activeFocus) Platform.announceChoice(home)
        }

        PauseAnimation {
            duration: 400
        }

        ScriptAction {
            script: if (home.activeFocus) Platform.announceChoice(home.Window.activeFocusItem)
        }
    }

    Connections {
        target: home.commands

        function onOpened(): void {
            home.enter();
        }
    }

    Connections {
        target: Journey.players

        function onSwitched(): void {
            path.showNextStop();
        }
    }

    Connections {
        target: Shell

        function onBoardWanted(): void {
            if (Shell.dialog === "")
                home.forceActiveFocus();
        }
    }

    HomeMenu {
        id: menu
        width: Math.round(Math.max(Theme.px(270), Math.min(home.width * 0.27, Theme.px(380))))
        height: home.height - Theme.px(4)
        Keys.onRightPressed: path.goTo(path.current)
    }

    Card {
        id: journey
        anchors.fill: parent
        anchors.leftMargin: menu.width + Theme.margin

        RowLayout {
            id: heading
            x: Theme.padding
            width: parent.width - 2 * x
            height: Theme.px(home.height < Theme.px(520) ? 48 : 60)
            spacing: Theme.gap

            Caption {
                Layout.fillWidth: true
                text: qsTr("Journey")
                font.pixelSize: Theme.px(24)
                font.weight: Font.Bold
            }

            Button {
                Layout.rightMargin: Theme.gap
                visible: Journey.players.several
                text: Journey.players.name
                dropdown: home.commands.choosePlayer
                Accessible.name: qsTr("Player: %1").arg(text)
            }

            Stars {
                most: 1
                earned: 1
                size: Theme.px(26)
            }

            Label {
                text: home.stars
                strong: true
                font.pixelSize: Theme.px(20)
                Accessible.name: qsTr("%n star(s) of %1", "", home.stars).arg(3 * path.stars.length)
            }

            Caption {
                text: `/ ${3 * path.stars.length}`
                color: Theme.muted
            }
        }

        JourneyPath {
            id: path
            anchors.fill: parent
            anchors.topMargin: heading.height
            onExited: menu.forceActiveFocus(Qt.TabFocusReason)
        }

        // Qt clips only to rectangles, so this frame gives the lands the card's round corners.
        Rectangle {
            anchors.fill: parent
            anchors.margins: -border.width
            radius: journey.radius + border.width
            color: "transparent"
            border.color: Theme.window
            border.width: Theme.px(7)
        }

        Card {
            anchors.fill: parent
            color: "transparent"
        }
    }
}
