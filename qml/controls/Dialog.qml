import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Hanoi
import Hanoi.Models
import Hanoi.State

T.Popup {
    id: dialog

    required property string title
    property real idealWidth: Theme.px(640)
    property real idealHeight: Theme.px(640)
    default property alias contents: body.data

    parent: T.Overlay.overlay
    x: Math.round((Theme.windowSize.width - width) / 2)
    y: Math.round((Theme.windowSize.height - height) / 2)
    width: Math.min(idealWidth, Theme.windowSize.width - 2 * Theme.margin)
    height: Math.min(idealHeight, Theme.windowSize.height - 2 * Theme.margin)
    padding: Theme.padding
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape
    Component.onCompleted: {
        // What a screen reader finds is the item that the popup makes for itself.
        background.parent.Accessible.role = Accessible.Dialog;
        background.parent.Accessible.name = title;
        open();
    }
    onClosed: {
        Shell.dialog = "";
        Shell.boardWanted();
    }

    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }

    background: Card {}

    contentData: ColumnLayout {
        anchors.fill: parent
        spacing: Theme.px(12)

        RowLayout {
            Caption {
                Layout.fillWidth: true
                text: dialog.title
                strong: true
                font.pixelSize: Theme.px(21)
            }

            Button {
                text: qsTr("Close")
                glyph: "cross"
                quiet: true
                small: true
                onClicked: dialog.close()
            }
        }

        ColumnLayout {
            id: body
            spacing: Theme.px(12)
        }

        // The window's own notice is behind the dialog, so news that comes meanwhile is shown here.
        Loader {
            id: news
            Layout.fillWidth: true
            active: false
            visible: active
            source: "../Notice.qml"
        }

        Connections {
            target: App.notice

            function onChanged(): void {
                news.active = App.notice.text !== "";
            }
        }
    }
}
