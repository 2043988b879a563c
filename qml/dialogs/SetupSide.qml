import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// The start or the goal of a puzzle being set up: a board on which any disk can be moved, and its text.
ColumnLayout {
    id: root

    required property string title
    required property SetupModel setup
    required property int side

    readonly property Field field: field
    readonly property string position: setup.positions[side]

    // The disk that the keys move.
    property int wantedDisk: 1
    readonly property int disk: Math.min(wantedDisk, setup.disks)
    readonly property int rod: "ABCDEFGH".indexOf(position[position.length - disk])

    signal accepted

    Layout.preferredWidth: 1
    spacing: Theme.px(6)

    Caption {
        text: root.title
        strong: true
    }

    BoardPicture {
        id: picture
        objectName: `setup board ${root.side}`
        Layout.fillWidth: true
        Layout.fillHeight: true
        activeFocusOnTab: true
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("%1, disk %2 on %3").arg(root.title).arg(root.disk).arg("ABCDEFGH"[root.rod] ?? "")
        flightTime: 160
        marks: activeFocus
        markedDisk: root.disk

        board: BoardModel {
            rods: root.setup.rods
            rules: root.setup.rules
            position: root.position
        }

        Keys.onUpPressed: root.wantedDisk = Math.max(root.disk - 1, 1)
        Keys.onDownPressed: root.wantedDisk = root.disk + 1
        Keys.onLeftPressed: root.setup.place(root.side, root.disk, root.rod - 1)
        Keys.onRightPressed: root.setup.place(root.side, root.disk, root.rod + 1)
        Keys.onReturnPressed: root.accepted()
        Keys.onPressed: event => {
            const index = event.text === "" ? -1 : "12345678abcdefgh".indexOf(event.text.toLowerCase());
            event.accepted = index >= 0 && index % 8 < root.setup.rods;
            if (event.accepted)
                root.setup.place(root.side, root.disk, index % 8);
        }

        MouseArea {
            anchors.fill: parent
            cursorShape: picture.board.held > 0 ? Qt.ClosedHandCursor : Qt.OpenHandCursor
            preventStealing: true

            // A press on an empty rod sends the chosen disk there, so that two clicks do as a drag does.
            onPressed: mouse => {
                const pressedDisk = picture.stage.diskAt(Qt.point(mouse.x, mouse.y));
                picture.forceActiveFocus();
                root.wantedDisk = pressedDisk || root.disk;
                picture.board.pull(pressedDisk);
                picture.stage.dragTo(Qt.point(mouse.x, mouse.y));
            }
            onPositionChanged: mouse => picture.stage.dragTo(Qt.point(mouse.x, mouse.y))
            onReleased: mouse => {
                root.setup.place(root.side, root.disk, picture.stage.rodAt(mouse.x));
                picture.board.putBack();
            }
            onCanceled: picture.board.putBack()
        }
    }

    Field {
        id: field
        Layout.fillWidth: true
        title: root.title
        text: root.setup.texts[root.side]
        wrong: root.setup.mistakeSide === root.side
        wrongAt: wrong ? root.setup.mistakeOffset : -1
        Accessible.description: wrong ? root.setup.mistake : ""
        onTextEdited: root.setup.type(root.side, text)
        onAccepted: root.accepted()
        onActiveFocusChanged: if (activeFocus) selectAll()
    }
}
