import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// How far the goal was after each move. The timeline does by keyboard what a click does here.
Item {
    id: plot

    // Long figures would leave no room for the plot.
    readonly property bool labelled: Play.review.highest.length < 10

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Distance from the goal, between %1 and %2").arg(Play.review.lowest).arg(Play.review.highest)

    Caption {
        id: highest
        x: Theme.px(6)
        text: plot.labelled ? Play.review.highest : ""
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    Caption {
        anchors.right: highest.right
        anchors.bottom: parent.bottom
        text: plot.labelled ? Play.review.lowest : ""
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    Item {
        anchors.fill: curve
        anchors.margins: curve.margin

        Rectangle {
            width: parent.width
            height: 1
            color: Theme.line
        }

        Rectangle {
            y: parent.height
            width: parent.width
            height: 1
            color: Theme.line
        }

        Rectangle {
            x: Math.round(parent.width * Play.game.progress)
            width: 1
            height: parent.height
            color: Theme.muted
        }
    }

    Sketch {
        id: curve
        anchors.fill: parent
        anchors.leftMargin: highest.x + highest.width
        figure: Play.review.plot
        margin: Theme.gap
        color: Theme.accent
        lineWidth: 2.2 * Theme.unit
        dotColor: Theme.warning
        dotRadius: Theme.px(4.5)

        MouseArea {
            anchors.fill: parent
            anchors.leftMargin: curve.margin
            anchors.rightMargin: curve.margin
            cursorShape: Qt.PointingHandCursor
            onPressed: mouse => Play.game.scrub(mouse.x / width)
            onPositionChanged: mouse => Play.game.scrub(mouse.x / width)
        }
    }
}
