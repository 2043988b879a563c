import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

Panel {
    id: panel

    // The place that the pointer or the arrow keys are at, and the position there.
    property point spot: Qt.point(-1, -1)
    readonly property bool probing: spot.y > -0.06 && spot.y < 1.06 && Math.abs(spot.x - 0.5) < spot.y / 2 + 0.06
    readonly property string probe: probing && App.map.corners ? App.map.positionAt(spot) : ""

    // The enlarged map hides the board, so it shows the current position while no other is pointed at.
    readonly property string previewed: probing ? probe : Shell.mapEnlarged ? App.activity.board.position : ""

    function nudge(right: int, down: int): void {
        const from = probing ? spot : App.map.spot.x < 0 ? Qt.point(0.5, 0) : App.map.spot;
        const stride = 1 / (Math.pow(2, Math.min(App.map.level, 5)) - 1);
        const y = Math.max(0, Math.min(from.y + down * stride, 1));
        spot = Qt.point(Math.max(0.5 - y / 2, Math.min(from.x + right * stride, 0.5 + y / 2)), y);
    }

    function startHere(): void {
        if (probe !== "")
            App.startPuzzle(App.map.puzzleFrom(probe));
    }

    title: qsTr("Map")
    note: App.map.available && (App.map.following || Shell.mapEnlarged) ? App.map.extent : ""

    tools: [
        Button {
            visible: !App.map.following
            text: qsTr("Follow")
            small: true
            onClicked: App.map.following = true
        },
        Button {
            text: qsTr("Zoom out")
            glyph: "minus"
            small: true
            quiet: true
            enabled: App.map.level < App.map.disks
            autoRepeat: true
            onClicked: App.map.zoom(-1, "")
        },
        Button {
            text: qsTr("Zoom in")
            glyph: "plus"
            small: true
            quiet: true
            enabled: App.map.level > 1
            autoRepeat: true
            onClicked: App.map.zoom(1, "")
        },
        Button {
            command: EnlargeMap {}
            text: Shell.mapEnlarged ? qsTr("Back to the board") : command.text
            glyph: Shell.mapEnlarged ? "" : "enlarge"
            small: true
            quiet: true
        }
    ]

    MapPicture {
        id: picture
        objectName: "map"
        visible: App.map.available
        width: parent.width
        height: legend.y - Theme.px(3)
        zoom: Shell.mapEnlarged ? Theme.stage * 1.3 : Theme.stage
        probe: panel.probe
        activeFocusOnTab: true
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Map of positions")
        Accessible.description: panel.probing ? `${panel.probe}. ${App.map.distanceFrom(panel.probe)}` : qsTr("The arrow keys explore it, + and - zoom, and Enter starts from a position.")

        Keys.onLeftPressed: panel.nudge(-1, 0)
        Keys.onRightPressed: panel.nudge(1, 0)
        Keys.onUpPressed: panel.nudge(0, -1)
        Keys.onDownPressed: panel.nudge(0, 1)
        Keys.onReturnPressed: panel.startHere()
        Keys.onPressed: event => {
            event.accepted = event.text === "+" || event.text === "-";
            if (event.accepted)
                App.map.zoom(event.text === "+" ? 1 : -1, panel.probe);
        }
        onActiveFocusChanged: if (!activeFocus) panel.spot = Qt.point(-1, -1)

        FocusRing {
            visible: picture.activeFocus
        }

        MouseArea {
            property int turned: 0

            // Each notch puts another position under a resting pointer, but the first is the one that was meant.
            property string aim: ""
            property point aimedFrom

            function follow(x: real, y: real): void {
                panel.spot = Qt.point((x - picture.triangle.x) / picture.triangle.width, (y - picture.triangle.y) / picture.triangle.height);
            }

            anchors.fill: parent
            hoverEnabled: true
            cursorShape: panel.probing ? Qt.PointingHandCursor : Qt.ArrowCursor
            onPositionChanged: mouse => follow(mouse.x, mouse.y)
            onEntered: follow(mouseX, mouseY)
            onExited: panel.spot = Qt.point(-1, -1)
            onClicked: mouse => {
                follow(mouse.x, mouse.y);
                panel.startHere();
            }
            onWheel: wheel => {
                // A touchpad sends a notch in many small parts.
                turned += wheel.angleDelta.y;
                if (aim === "" || App.map.spotOf(aim).x < 0 || Math.hypot(wheel.x - aimedFrom.x, wheel.y - aimedFrom.y) > Theme.px(4)) {
                    aim = panel.probe;
                    aimedFrom = Qt.point(wheel.x, wheel.y);
                }
                App.map.zoom(Math.trunc(turned / 120), aim);
                turned %= 120;
            }
        }

        // In the corner that the pointer is furthest from.
        Card {
            x: !panel.probing || panel.spot.x > 0.5 ? 0 : picture.width - width
            y: panel.probing && panel.spot.y < 0.45 && width > picture.width * 0.3 ? picture.height - height : 0
            width: Math.max(Theme.px(Shell.mapEnlarged ? 300 : 160), Math.min(distance.implicitWidth + 2 * Theme.gap, picture.width))
            height: preview.height + distance.height + 3 * Theme.gap
            visible: panel.previewed !== ""
            radius: Theme.radius
            border.color: Theme.faint

            MiniBoard {
                id: preview
                x: Theme.gap
                y: Theme.gap
                width: parent.width - 2 * x
                height: Theme.px(Shell.mapEnlarged ? 130 : 56)
                position: panel.previewed
                Accessible.name: panel.previewed
            }

            Label {
                id: distance
                x: Theme.gap
                y: preview.height + 2 * Theme.gap
                width: preview.width
                text: App.map.goal && App.map.pattern ? App.map.distanceFrom(panel.previewed) : ""
                font.pixelSize: Theme.smallSize
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
            }
        }
    }

    Label {
        anchors.fill: parent
        visible: !App.map.available
        text: qsTr("The map is for puzzles with three rods.")
        color: Theme.muted
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }

    MapLegend {
        id: legend
        visible: App.map.available
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
    }
}
