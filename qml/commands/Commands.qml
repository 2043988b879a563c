pragma Singleton
import QtQuick
import Hanoi.Models
import Hanoi.State

// The menu bar's tree, with the commands that all activities share. A key runs the first command in it that has that key.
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
    readonly property DrillCommands drill: DrillCommands {}
    readonly property ActivityCommands current: ({"play": play, "learn": lesson, "drill": drill})[App.activity.name]

    // The activity's keys rest while a page covers it.
    function withKeys(): var {
        const shared = Array.of(game.gameMenu, viewMenu, helpMenu);
        const menus = Shell.page === "" ? Array.of(blank, current.menu, editMenu) : Array.of(paste, cancel);
        return menus.concat(shared).filter(menu => menu.shown).reduce((all, menu) => all.concat(menu.withKeys()), []);
    }

    function run(event: var): bool {
        const command = Array.from(Platform.keysMeant(event.key, event.nativeScanCode, event.modifiers))
            .map(key => withKeys().find(candidate => Platform.matches(candidate.keys, key, event.modifiers))).find(Boolean);
        if (command?.enabled && (command.repeats || !event.isAutoRepeat))
            command.triggered();
        return command !== undefined;
    }

    readonly property Command currentViewMenu: current.menu

    readonly property Command editMenu: Command {
        text: qsTr("&Edit")
        entries: Array.from(root.current.editEntries).concat([root.mainOffer, root.copy, root.paste, root.cancel])
    }

    readonly property Command viewMenu: Command {
        text: qsTr("&View")
        entries: Array.of(root.showPlay, root.showLearn).concat(Array.from(root.current.viewEntries),
            [root.present, root.textSize, root.fullScreen, root.theme, root.reducedMotion, root.mute])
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

    readonly property Command mainOffer: Command {
        text: App.activity.line.offers[0] ?? ""
        keys: ["Return", "Enter"]
        shown: App.activity.line.leads
        onTriggered: App.activity.line.take(0)
    }

    readonly property Command copy: Command {
        text: qsTr("Copy the puzzle")
        keys: ["StandardKey.Copy"]
        startsGroup: true
        onTriggered: App.desk.copy(App.activity.puzzle, qsTr("Copied the puzzle: %1").arg(App.activity.puzzle))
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
        icon: "tower"
        checkable: true
        checked: App.activity === Play.game
        onTriggered: Play.game.bringForward()
    }

    readonly property Command showLearn: Command {
        text: qsTr("Learn")
        keys: ["Ctrl+2"]
        icon: "learn"
        checkable: true
        checked: App.activity === Learn.lesson
        onTriggered: Learn.lesson.bringForward()
    }

    // A presenter's remote sends one of these keys. B is also a rod, which the class needs while it predicts.
    readonly property Command blank: Command {
        text: qsTr("Blank the screen")
        keys: ["B", "."]
        shown: Shell.presenting && App.activity === Learn.lesson && !Learn.lesson.asking
        onTriggered: Shell.blank = true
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
        group: App.preferences
        name: "reducedMotion"
        text: qsTr("Reduced motion")
    }

    readonly property Command mute: Setting {
        group: App.preferences
        name: "muted"
        text: qsTr("Mute")
        keys: ["Ctrl+M"]
        icon: checked ? "muted" : "sound"
    }
}
