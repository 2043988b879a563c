import QtQuick
import Hanoi.Models
import Hanoi.State

// A small line drawing, which needs no font and is sharp at any size.
Sketch {
    property string name: ""

    function shapeOf(name: string): var {
        return {
            "minus": [[0, 5, 10, 5]],
            "plus": [[0, 5, 10, 5], [5, 0, 5, 10]],
            "cross": [[1, 1, 9, 9], [9, 1, 1, 9]],
            "tick": [[0, 5.5, 3.5, 9, 10, 1.5]],
            "down": [[1, 3, 5, 7, 9, 3]],
            "right": [[3, 1, 7, 5, 3, 9]],
            "enlarge": [[6, 0, 10, 0, 10, 4], [10, 0, 0, 10], [4, 10, 0, 10, 0, 6]]
        }[name] ?? [];
    }

    width: Theme.px(14)
    height: width
    margin: Theme.px(2)
    lineWidth: 1.7 * Theme.unit
    color: Theme.muted
    figure: figureOf(name === "" ? [] : shapeOf(name), 10)
}
