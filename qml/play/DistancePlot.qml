import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// How far the goal was after each move. The timeline does by keyboard what a click does here.
Item {
    id: plot

    component AxisLabel: Caption {
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    implicitHeight: 4 * highest.height
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Distance from the goal, between %1 and %2").arg(Play.review.lowest).arg(Play.review.highest)

    AxisLabel {
        id: highest
        x: curve.x - width
        y: curve.margin - height / 2
        text: Play.review.highest
    }

    AxisLabel {
        id: lowest
        objectName: "plot bottom"
        x: curve.x - width
        y: curve.height - curve.margin - height / 2
        // With many disks, both ends round to the same figure.
        text: Play.review.lowest === Play.review.highest ? qsTr("%1 fewer").arg(Play.review.spread) : Play.review.lowest
    }

    AxisLabel {
        x: curve.x + curve.margin - width / 2
        anchors.bottom: parent.bottom
        text: "0"
    }

    AxisLabel {
        anchors.horizontalCenter: curve.horizontalCenter
        anchors.bottom: parent.bottom
        text: qsTr("moves")
    }

    AxisLabel {
        objectName: "plot length"
        x: plot.width - curve.margin - width
        anchors.bottom: parent.bottom
        text: Play.review.length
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
        anchors.leftMargin: Theme.px(6) + Math.max(highest.width, lowest.width)
        anchors.bottomMargin: highest.height - Theme.px(4)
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
