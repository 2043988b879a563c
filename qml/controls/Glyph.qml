import QtQuick
import Hanoi.Models
import Hanoi.State

// A small line drawing, which needs no font and is sharp at any size.
Sketch {
    property string name: ""

    // The points of part of a circle, clockwise between two angles in degrees.
    function arc(x: real, y: real, radius: real, from: real, to: real): var {
        const angles = Array.from({"length": 21}, (_, step) => (from + (to - from) * step / 20) * Math.PI / 180);
        return angles.reduce((points, angle) => points.concat(x + radius * Math.cos(angle), y + radius * Math.sin(angle)), []);
    }

    function mirrored(lines: var): var {
        return lines.map(line => line.map((value, index) => index % 2 === 0 ? 10 - value : value));
    }

    // Lines of x, y, x, y… on a grid of ten.
    function shapeOf(name: string): var {
        const speaker = [0, 3.3, 2.2, 3.3, 5, 0.8, 5, 9.2, 2.2, 6.7, 0, 6.7, 0, 3.3];
        switch (name) {
        case "minus": return [[0, 5, 10, 5]];
        case "plus": return [[0, 5, 10, 5], [5, 0, 5, 10]];
        case "cross": return [[1, 1, 9, 9], [9, 1, 1, 9]];
        case "tick": return [[0, 5.5, 3.5, 9, 10, 1.5]];
        case "down": return [[1, 3, 5, 7, 9, 3]];
        case "right": return [[3, 1, 7, 5, 3, 9]];
        case "left": return mirrored(shapeOf("right"));
        case "enlarge": return [[6, 0, 10, 0, 10, 4], [10, 0, 0, 10], [4, 10, 0, 10, 0, 6]];
        case "undo": return [[3, 0.5, 0, 3.5, 3, 6.5], Array.of(0, 3.5).concat(arc(6.8, 6.6, 3.1, -90, 90), 3.5, 9.7)];
        case "redo": return mirrored(shapeOf("undo"));
        case "restart": return [arc(5, 5, 4.7, -150, 160), [0.4, 0, 0.6, 3.1, 3.7, 2.9]];
        case "play": return [[1.5, 0.3, 9.5, 5, 1.5, 9.7, 1.5, 0.3]];
        case "pause": return [[2.7, 0.5, 2.7, 9.5], [7.3, 0.5, 7.3, 9.5]];
        case "stop": return [[1.2, 1.2, 8.8, 1.2, 8.8, 8.8, 1.2, 8.8, 1.2, 1.2]];
        case "hint": return [Array.of(3.4, 7.8).concat(arc(5, 3.4, 3.5, 130, 410), 6.6, 7.8, 3.4, 7.8), [3.9, 10.2, 6.1, 10.2]];
        case "nudge": return [arc(5, 5, 5, 0, 360), arc(5, 5, 1.8, 0, 360)];
        case "home": return [[0, 4.8, 5, 0, 10, 4.8], [1.4, 3.7, 1.4, 10, 8.6, 10, 8.6, 3.7]];
        case "sound": return [speaker, arc(5, 5, 2.5, -40, 40), arc(5, 5, 5, -50, 50)];
        case "muted": return [speaker, [7.2, 3.5, 10.2, 6.5], [10.2, 3.5, 7.2, 6.5]];
        case "learn": return [[5, 2, 3, 0.8, 0, 0.8, 0, 8.2, 3, 8.2, 5, 9.4, 7, 8.2, 10, 8.2, 10, 0.8, 7, 0.8, 5, 2, 5, 9.4]];
        case "tower": return [[3.5, 2, 6.5, 2], [1.8, 5.3, 8.2, 5.3], [0, 8.6, 10, 8.6]];
        case "map": return [[5, 0, 10, 9.4, 0, 9.4, 5, 0], [2.5, 4.7, 7.5, 4.7, 5, 9.4, 2.5, 4.7]];
        case "shuffle": return [[0, 2, 2.5, 2, 6.5, 8, 10, 8], [0, 8, 2.5, 8, 6.5, 2, 10, 2], [8.2, 0.2, 10, 2, 8.2, 3.8], [8.2, 6.2, 10, 8, 8.2, 9.8]];
        default: return [];
        }
    }

    width: Theme.px(14)
    height: width
    margin: Theme.px(2)
    lineWidth: 1.7 * Theme.unit
    color: Theme.muted
    figure: figureOf(shapeOf(name), 10)
}
