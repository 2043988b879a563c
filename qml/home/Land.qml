import QtQuick
import Hanoi.Models
import Hanoi.State

// A chapter's ground, with low hills that rise into the chapter above.
Rectangle {
    id: land

    // Makes each land's hills different.
    required property real phase

    function skyline(): var {
        const steps = Array.from({"length": 81}, (_, step) => step / 80);
        const heightAt = x => 0.45 + 0.28 * Math.sin(9 * x + phase) + 0.14 * Math.sin(21 * x + 2 * phase);
        return steps.reduce((points, x) => points.concat(x, heightAt(x)), []).concat(1, 1, 0, 1);
    }

    Sketch {
        y: 1 - height
        width: land.width
        height: Theme.px(24)
        color: "transparent"
        fill: land.color
        figure: figureOf([land.skyline()], 1)
    }
}
