pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The base, the rods and the disks of a board, at any size.
Item {
    id: tower

    required property BoardModel board
    property int flightTime: 0
    property bool still: false
    property bool numbers: true
    property int litFrom: 1
    property int litDisks: board.disks

    // For each rod, whether to light it.
    property var litRods: []
    readonly property Repeater disks: disks

    // Whether to ring the disks that the selection or a hint concerns.
    property bool marks: false
    property int markedDisk: board.held > 0 ? board.held : board.hinted

    readonly property DiskStage stage: DiskStage {
        board: tower.board
        size: Qt.size(tower.width, base.y)
        still: tower.still
        flightTime: Theme.animated ? tower.flightTime : 0
        onFlightBegun: duration => {
            flight.duration = duration;
            flight.restart();
        }
    }

    NumberAnimation {
        id: flight
        target: tower.stage
        property: "progress"
        from: 0
        to: 1
        easing.type: Easing.InOutSine
    }

    Repeater {
        model: tower.stage.rodBoxes.length

        Rectangle {
            required property int index
            readonly property rect box: tower.stage.rodBoxes[index] ?? Qt.rect(0, 0, 0, 0)

            x: box.x
            y: box.y
            width: box.width
            height: box.height + base.height / 2
            radius: width / 2
            color: tower.litRods[index] ? Theme.accent : Theme.rod

            Sheen {
                visible: width >= 8
                radius: width / 2
                orientation: Gradient.Horizontal
            }
        }
    }

    Rectangle {
        id: base
        y: tower.height - height
        width: tower.width
        height: Math.max(3, Math.round(Math.min(tower.height / 24, tower.width / 50)))
        radius: height / 2
        color: Theme.base

        Sheen {
            visible: height >= 8
            radius: base.radius
            opacity: 0.7
        }
    }

    Repeater {
        id: disks
        model: tower.stage

        Disk {
            z: number === tower.board.held ? 3 : ring.a > 0 ? 2 : 1
            lit: number >= tower.litFrom && number <= tower.litDisks
            numbered: tower.numbers && box.height >= tower.stage.thinnestNumbered
            ring: !tower.marks ? "transparent"
                : number === tower.board.blocker ? Theme.warning
                : number === tower.markedDisk ? Theme.accent
                : number === tower.board.liftable ? Theme.faint : "transparent"
        }
    }
}
