pragma Singleton
import QtQuick
import Hanoi.Models
import Hanoi.State

// The menu bar's tree, with the commands that both views share. A key runs the first command in it that has that key.
QtObject {
    id: root

    readonly property Command speed: SpeedMenu {}
    readonly property GameCommands game: GameCommands {}
    readonly property PlayCommands play: PlayCommands {
        speed: root.speed
    }
    readonly property LessonCommands lesson: LessonCommands {
        speed: root.speed
    }

    function withKeys(): var {
        return Array.of(currentViewMenu, editMenu, game.gameMenu, viewMenu, helpMenu).reduce((all, menu) => all.concat(menu.withKeys()), []);
    }

    function run(key: int, modifiers: int): bool {
        const command = withKeys().find(candidate => Platform.matches(candidate.keys, key, modifiers));
        if (command?.enabled)
            command.triggered();
        return command !== undefined;
    }

    readonly property Command currentViewMenu: App.learning ? root.lesson.menu : root.play.menu

    readonly property Command editMenu: Command {
        text: qsTr("&Edit")
        entries: [root.play.undo, root.play.redo, root.play.restart, root.lesson.undo, root.lesson.redo, root.copy,
            root.paste, root.cancel]
    }

    readonly property Command viewMenu: Command {
        text: qsTr("&View")
        entries: [root.showPlay, root.showLearn, root.play.panels, root.toGo, root.lesson.panes, root.enlargeMap, root.present,
            root.textSize, root.fullScreen, root.theme, root.reducedMotion]
    }

    readonly property Command helpMenu: Command {
        text: qsTr("&Help")
        entries: [
            Command {
                text: qsTr("Rules, panels and keys")
                keys: ["F1"]
                onTriggered: Shell.dialog = "HelpDialog"
            },
            Command {
                text: qsTr("Open the menus")
                keys: ["F10"]
                onTriggered: Shell.menuWanted()
            }
        ]
    }

    readonly property Command copy: Command {
        text: qsTr("Copy the puzzle")
        keys: ["StandardKey.Copy"]
        startsGroup: true
        onTriggered: App.documents.copy(Shell.puzzle, qsTr("Copied the puzzle: %1").arg(Shell.puzzle))
    }

    readonly property Command paste: Command {
        text: qsTr("Paste a puzzle or move list")
        keys: ["StandardKey.Paste"]
        onTriggered: App.documents.paste()
    }

    readonly property Command cancel: Command {
        text: qsTr("Stop or put back")
        keys: ["Esc"]
        startsGroup: true
        onTriggered: Shell.stepBack()
    }

    readonly property Command showPlay: Command {
        text: qsTr("Play", "the view")
        keys: ["Ctrl+1"]
        checkable: true
        checked: !App.learning
        onTriggered: App.learning = false
    }

    readonly property Command showLearn: Command {
        text: qsTr("Learn")
        keys: ["Ctrl+2"]
        checkable: true
        checked: App.learning
        onTriggered: App.learning = true
    }

    readonly property Command toGo: Setting {
        name: "showToGo"
        text: qsTr("Moves to go")
        shown: !App.learning
    }

    readonly property Command enlargeMap: Command {
        text: qsTr("Enlarge the map")
        keys: ["Shift+M"]
        checkable: true
        checked: Shell.mapEnlarged
        onTriggered: {
            if (!App.learning)
                App.preferences.showPanels = true;
            Shell.mapEnlarged = !checked;
        }
    }

    // A remote's F5 never leaves Present: its Esc does.
    readonly property Command present: Command {
        text: qsTr("Present")
        tip: qsTr("Full screen, with large type")
        keys: ["F5", "Shift+F5"]
        startsGroup: true
        onTriggered: Shell.presenting = true
    }

    readonly property Command largerText: Command {
        text: qsTr("Larger text")
        keys: ["Ctrl++", "Ctrl+="]
        enabled: App.preferences.presentPercent < 160
        onTriggered: App.preferences.presentPercent += 10
    }

    readonly property Command smallerText: Command {
        text: qsTr("Smaller text")
        keys: ["Ctrl+-"]
        enabled: App.preferences.presentPercent > 70
        onTriggered: App.preferences.presentPercent -= 10
    }

    readonly property Command textSize: Command {
        text: qsTr("Text size in Present")
        entries: [root.largerText, root.smallerText]
    }

    readonly property Command fullScreen: Command {
        text: qsTr("Full screen")
        keys: ["F11"]
        checkable: true
        checked: Shell.fullScreen || Shell.presenting
        onTriggered: {
            Shell.fullScreen = !checked;
            Shell.presenting = false;
        }
    }

    readonly property Command theme: Command {
        readonly property list<string> names: ["system", "light", "dark"]

        text: qsTr("Theme")
        startsGroup: true
        choices: [qsTr("As the system"), qsTr("Light"), qsTr("Dark")]
        current: names.indexOf(App.preferences.theme)
        onChosen: index => App.preferences.theme = names[index]
    }

    readonly property Command reducedMotion: Setting {
        name: "reducedMotion"
        text: qsTr("Reduced motion")
    }
}
