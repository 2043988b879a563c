pragma Singleton
import QtQuick
import Hanoi.Models

// What the window is showing, for the commands and buttons that change it.
QtObject {
    id: shell

    property bool started: false
    property bool presenting: false
    property bool blank: false
    property bool fullScreen: false
    property bool mapEnlarged: false

    // The large map would give the route away, so it closes with a game's panels, and while the class predicts.
    readonly property bool hasMap: App.map.available && (App.activity === Play.game ? Play.game.showsPanels : App.activity === Learn.lesson && !Learn.lesson.predicting)

    // The name of a file in dialogs/.
    property string dialog: ""

    // A view that takes the place of the activity's, such as the home view: its file, from the top of the qml folder.
    property string page: ""

    readonly property Connections app: Connections {
        target: App

        function onBoardNeeded(): void {
            shell.page = "";
        }
    }

    signal boardWanted
    signal menuWanted
    signal menuClosed

    // Once, when the changes under way are done. Qt 6.4's checker does not know that callLater is a function.
    function later(action: var): void {
        Reflect.get(Qt, "callLater")(action);
    }

    // Esc undoes one thing at a time, and never resets or quits: remotes send it.
    function stepBack(): void {
        if (App.activity.board.held > 0)
            App.activity.board.putBack();
        else if (App.playback.running)
            App.playback.pause();
        else if (mapEnlarged)
            mapEnlarged = false;
        else if (App.notice.text !== "")
            App.notice.clear();
        else if (page !== "")
            page = "";
        else if (App.activity !== Play.game || !Play.coach.dismiss())
            leaveFullScreen();
        boardWanted();
    }

    function leaveFullScreen(): void {
        if (presenting)
            presenting = false;
        else
            fullScreen = false;
    }

    function rest(): void {
        App.playback.pause();
        App.activity.board.putBack();
    }

    onHasMapChanged: if (!hasMap) mapEnlarged = false
    onDialogChanged: rest()
    onPageChanged: rest()
    onBlankChanged: rest()
}
