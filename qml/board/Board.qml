pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The board that is played on: the picture, what the selection and a hint add to it, and the pointer.
BoardPicture {
    id: root

    readonly property BoardNotes notes: BoardNotes {
        stage: root.stage
        labelHeight: Theme.px(19)
    }

    objectName: "board"
    activeFocusOnTab: true
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Board")
    litRods: board.classic || board.held === 0 ? [] : Array.from(notes.landings, landing => landing.width > 0)
    marks: !App.playback.running
    flightTime: App.playback.flightTime

    // Tab shows that it has arrived by choosing a rod.
    Keys.onReleased: event => {
        if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab)
            board.chooseByKey(0);
    }
    onActiveFocusChanged: if (!activeFocus && board.chosenByKey) board.chosenRod = -1

    Connections {
        target: Shell

        function onBoardWanted(): void {
            if (Shell.dialog === "")
                root.forceActiveFocus();
        }
    }

    Repeater {
        model: root.board.rods

        Rectangle {
            id: column

            required property int index
            readonly property bool chosenByKey: root.board.chosenRod === index && root.board.chosenByKey

            objectName: `rod ${"ABCDEFGH"[index]}`
            x: Math.round(index * root.width / root.board.rods)
            z: -1
            width: Math.round(root.width / root.board.rods)
            height: root.height
            radius: Theme.px(12)
            color: root.board.chosenRod === index ? Qt.alpha(Theme.hover, 0.45) : "transparent"
            border.color: Theme.accent
            border.width: chosenByKey ? Theme.px(2) : 0
            Accessible.role: Accessible.Button
            Accessible.name: qsTr("Rod %1").arg("ABCDEFGH"[index])
            Accessible.description: root.board.contents[index] ?? ""
            Accessible.onPressAction: if (App.activity.takesMoves) root.board.activate(index)
            onChosenByKeyChanged: if (chosenByKey) Platform.announceChoice(column)
        }
    }

    // Behind the real disks, whose colours they would muddy. Dashes are slow to draw, so the first frame has none.
    Repeater {
        model: Shell.started ? root.notes.ghosts : []

        Ghost {
            required property var modelData

            objectName: `ghost ${modelData.disk}`
            x: modelData.box.x
            y: modelData.box.y
            z: -1
            width: modelData.box.width
            height: modelData.box.height
            color: Qt.alpha(Theme.accent, 0.85)
            fill: Qt.alpha(Theme.diskColor(modelData.disk), 0.2)
        }
    }

    // Where a disk may land. These cover any ghost, and so wait while Why? is explaining with ghosts.
    Repeater {
        model: root.board.rods

        Rectangle {
            required property int index
            readonly property rect box: root.notes.landings[index]

            objectName: "landing"
            x: box.x
            y: box.y
            z: -1
            width: box.width
            height: box.height
            visible: width > 0 && !(root.board.held > 0 && arrow.visible && root.notes.ghosts.length > 0)
            radius: height * 0.42
            color: Theme.tint
            border.color: Theme.accent
            border.width: Math.max(1, Math.round(height / 36))
        }
    }

    // Behind the disks, so that it never crosses the number of one that is held.
    Arrow {
        id: arrow

        readonly property rect span: root.notes.arrowSpan

        x: span.x - margin
        y: span.y - margin
        z: -1
        width: visible ? span.width + 2 * margin : 0
        height: span.height + 2 * margin
        visible: span.width > 0
        margin: Math.round(12 * root.zoom)
        goesRight: root.notes.arrowGoesRight
        color: Theme.accent
    }

    BoardMarks {
        anchors.fill: parent
        notes: root.notes
    }

    DiskWeight {
        stage: root.stage
        disks: root.diskItems
        held: root.board.held
    }

    MouseArea {
        property point origin
        property real furthest: 0

        // The press picked the disk up, so a release on the spot leaves it held.
        property bool lifted: false

        anchors.fill: parent
        enabled: App.activity.takesMoves
        hoverEnabled: true
        preventStealing: true
        cursorShape: !enabled ? Qt.ArrowCursor : root.board.held > 0 ? Qt.ClosedHandCursor : root.board.liftable > 0 ? Qt.OpenHandCursor : Qt.ArrowCursor

        onPressed: mouse => {
            Shell.boardWanted();
            const rod = root.stage.rodAt(mouse.x);
            origin = Qt.point(mouse.x, mouse.y);
            furthest = 0;
            lifted = root.board.held === 0;
            root.board.chosenRod = rod;
            if (lifted)
                root.board.activate(rod);
        }
        onPositionChanged: mouse => {
            furthest = Math.max(furthest, Math.hypot(mouse.x - origin.x, mouse.y - origin.y));
            if (pressed && furthest > Theme.px(6))
                root.stage.dragTo(Qt.point(mouse.x, mouse.y));
            root.board.chosenRod = root.stage.rodAt(mouse.x);
        }
        onReleased: mouse => {
            const rod = root.stage.rodAt(mouse.x);
            const left = rod !== root.stage.rodAt(origin.x) || furthest > Theme.px(24);
            if (root.board.held > 0 && (left || !lifted))
                root.board.activate(rod);
            else
                root.stage.letGo();
            if (!containsMouse)
                root.board.chosenRod = -1;
        }
        onEntered: root.board.chosenRod = root.stage.rodAt(mouseX)
        onExited: if (!pressed) root.board.chosenRod = -1
        onCanceled: root.board.putBack()
    }
}
