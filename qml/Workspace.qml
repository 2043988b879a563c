import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// The header and the view under it. Keys that the focused control leaves alone arrive here, and become commands.
FocusScope {
    Keys.onPressed: event => event.accepted = Commands.run(event.key, event.modifiers)

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: Theme.px(10)
        spacing: Theme.px(12)

        Deferred {
            Layout.minimumHeight: Theme.controlHeight
            z: 1
            source: "Header.qml"
            visible: !Shell.presenting
        }

        Loader {
            Layout.fillWidth: true
            active: App.notice.text !== "" && App.notice.tone !== MessageLine.Success
            visible: active
            source: "Notice.qml"
        }

        Loader {
            Layout.fillWidth: true
            Layout.fillHeight: true
            source: Shell.mapEnlarged ? "map/MapView.qml" : App.learning ? "learn/LearnView.qml" : "play/PlayView.qml"
            focus: true
            onLoaded: Shell.boardWanted()
        }
    }

    // Good news floats over the header, so that the board does not jump when it comes and goes.
    Loader {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.px(4)
        width: Theme.px(440)
        active: App.notice.tone === MessageLine.Success
        source: "Notice.qml"
    }

    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            if (drop.hasUrls)
                App.documents.openUrl(drop.urls[0]);
            else if (drop.hasText)
                App.documents.takeText(drop.text);
            drop.accept(Qt.CopyAction);
        }
    }
}
