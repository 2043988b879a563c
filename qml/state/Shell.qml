pragma Singleton
import QtQuick
import Hanoi.Models

// What the window is showing, for the commands and buttons that change it.
QtObject {
    property bool started: false
    property bool presenting: false
    property bool fullScreen: false
    property bool mapEnlarged: false
    property bool reasonsUnfolded: false

    // The name of a file in dialogs/, or of the picture being exported.
    property string dialog: ""
    property string picture: ""

    readonly property BoardModel board: App.learning ? App.lesson.board : App.game.board
    readonly property bool boardTakesMoves: !App.learning || App.lesson.predicting
    readonly property int disks: App.learning ? App.lesson.disks : App.game.disks
    readonly property string puzzle: App.learning ? App.lesson.puzzle : App.game.puzzle

    signal boardWanted
    signal menuWanted
    signal menuClosed

    // Once, when the changes under way are done. Qt 6.4's checker does not know that callLater is a function.
    function later(action: var): void {
        Reflect.get(Qt, "callLater")(action);
    }

    // Esc undoes one thing at a time, and never resets or quits: remotes send it.
    function stepBack(): void {
        if (board.held > 0)
            board.putBack();
        else if (App.playback.running)
            App.playback.pause();
        else if (mapEnlarged)
            mapEnlarged = false;
        else if (App.notice.text !== "")
            App.notice.clear();
        else if (presenting)
            presenting = false;
        else
            fullScreen = false;
        boardWanted();
    }

    onDialogChanged: {
        App.playback.pause();
        board.putBack();
    }
}
