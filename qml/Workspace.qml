import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// The header and the view under it. Keys that the focused control leaves alone arrive here, and become commands.
FocusScope {
    id: workspace

    readonly property var views: ({"play": "play/PlayView.qml", "learn": "learn/LearnView.qml", "drill": "drill/DrillView.qml"})

    Keys.onPressed: event => event.accepted = Commands.run(event)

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
            source: Shell.page !== "" ? Shell.page : Shell.mapEnlarged ? "map/MapView.qml" : workspace.views[App.activity.name]
            focus: true
            onLoaded: Shell.boardWanted()
        }
    }

    // Good news floats over the header, so that the board does not jump when it comes and goes.
    Loader {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.px(4)
        width: Math.min(implicitWidth, parent.width - 2 * Theme.margin)
        active: App.notice.tone === MessageLine.Success && Shell.dialog === ""
        source: "Notice.qml"
    }

    Loader {
        anchors.fill: parent
        active: Shell.blank
        source: "BlankScreen.qml"
    }

    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            if (drop.hasUrls)
                App.documents.openUrls(drop.urls);
            else if (drop.hasText)
                App.documents.takeText(drop.text);
            drop.accept(Qt.CopyAction);
        }
    }
}
