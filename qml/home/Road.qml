import QtQuick
import Hanoi.Models
import Hanoi.State

// A chapter's part of the road: down one side, through the stops, and out at the bottom of the other side.
Item {
    id: road

    required property var stops
    required property real entryX
    property real entryY: -overlap

    // Below zero where the road ends at the last stop.
    required property real exitX

    // For each stretch, from the way in to the way out, whether the player has come along it.
    required property var travelled

    // Each chapter's road begins above its hills, where the last one ends.
    readonly property int overlap: Theme.px(26)
    readonly property int breadth: Theme.px(13)

    readonly property var stretches: {
        const [first, last] = [stops[0], stops[stops.length - 1]];
        const wayIn = curve(Qt.point(entryX, entryY), Qt.point(entryX, first.y), Qt.point(entryX, first.y), first);
        const between = stops.slice(1).map((to, index) => {
            const from = stops[index];
            const middle = (from.x + to.x) / 2;
            return curve(from, Qt.point(middle, from.y), Qt.point(middle, to.y), to);
        });
        const exit = Qt.point(exitX, height - overlap);
        return Array.of(wayIn).concat(between, exitX < 0 ? [] : [curve(last, Qt.point(exitX, last.y), Qt.point(exitX, last.y), exit)]);
    }

    // The points of a cubic Bézier curve, as a Sketch of the road wants them.
    function curve(a: point, b: point, c: point, d: point): var {
        const blend = (t, axis) => (1 - t) ** 3 * a[axis] + 3 * (1 - t) ** 2 * t * b[axis] + 3 * (1 - t) * t * t * c[axis] + t ** 3 * d[axis];
        return Array.from({"length": 25}, (_, step) => step / 24)
            .reduce((points, t) => points.concat(blend(t, "x") / width, (blend(t, "y") - paving.y) / paving.height), []);
    }

    Sketch {
        id: paving
        y: -2 * road.overlap
        width: road.width
        height: road.height - y
        color: Theme.dark ? Theme.base : Theme.card
        lineWidth: road.breadth
        figure: figureOf(road.stretches, 1)
    }

    Sketch {
        anchors.fill: paving
        color: Theme.dark ? Theme.muted : Theme.faint
        lineWidth: Theme.px(2)
        dashed: true
        figure: figureOf(road.stretches, 1)
    }

    Sketch {
        anchors.fill: paving
        visible: road.travelled.includes(true)
        color: Qt.lighter(Theme.gold, Theme.dark ? 0.9 : 1.12)
        lineWidth: road.breadth
        figure: figureOf(road.stretches.filter((_, index) => road.travelled[index]), 1)
    }
}
