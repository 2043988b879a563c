import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

Window {
    id: window

    readonly property bool fillsScreen: Shell.presenting || Shell.fullScreen

    // What the screen has room for, after its panels and the window's own frame.
    readonly property real widest: Math.min(Screen.width, Screen.desktopAvailableWidth) - 10
    readonly property real tallest: Math.min(Screen.height - 40, Screen.desktopAvailableHeight) - 32

    function applyVisibility(): void {
        visibility = fillsScreen ? Window.FullScreen : App.preferences.maximized ? Window.Maximized : Window.Windowed;
    }

    function rememberSize(): void {
        if (fillsScreen || (visibility !== Window.Windowed && visibility !== Window.Maximized))
            return;
        App.preferences.maximized = visibility === Window.Maximized;
        if (visibility === Window.Windowed) {
            App.preferences.windowWidth = width;
            App.preferences.windowHeight = height;
        }
    }

    minimumWidth: Math.min(800 * Platform.fontScale, widest)
    minimumHeight: Math.min(560 * Platform.fontScale, tallest)
    color: Theme.window
    title: App.documents.name === "" ? qsTr("Hanoi") : qsTr("%1 – Hanoi").arg(App.documents.name)

    onFillsScreenChanged: applyVisibility()
    onWidthChanged: settled.restart()
    onHeightChanged: settled.restart()
    onClosing: rememberSize()
    Component.onCompleted: {
        width = Math.max(minimumWidth, Math.min(App.preferences.windowWidth, widest));
        height = Math.max(minimumHeight, Math.min(App.preferences.windowHeight, tallest));
        Theme.windowSize = Qt.binding(() => Qt.size(width, height));
        workspace.active = true;
        applyVisibility();
    }

    Connections {
        target: window
        enabled: !Shell.started

        function onFrameSwapped(): void {
            Shell.later(() => Shell.started = true);
        }
    }

    // A size counts once it has lasted, since the one for a full screen can come before the news of it.
    Timer {
        id: settled
        interval: 150
        onTriggered: window.rememberSize()
    }

    Binding {
        target: Theme
        property: "presenting"
        value: Shell.presenting
    }

    Binding {
        target: Play.game.clock
        property: "inSight"
        value: window.visibility !== Window.Minimized && window.visibility !== Window.Hidden && App.activity === Play.game && Shell.dialog === "" && Shell.page === ""
    }

    // Made once the window has its size, so that it is laid out only once.
    Loader {
        id: workspace
        width: window.width
        height: window.height
        active: false
        focus: true

        sourceComponent: Workspace {
            focus: true
        }
    }

    Loader {
        source: Shell.dialog === "" ? "" : `dialogs/${Shell.dialog}.qml`
    }
}
