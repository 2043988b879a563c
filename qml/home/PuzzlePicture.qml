import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// A small picture of a puzzle, with a flag on the rod that a tower has to reach, and arrows for the allowed moves.
Item {
    id: picture

    // As PuzzleCard::picture() gives it.
    required property var board
    property bool showsGoal: false

    MiniBoard {
        id: mini
        y: Math.round(flag.height * 0.7)
        width: picture.width
        height: picture.height - y - arrows.height
        numbers: picture.width > Theme.px(180)
        rods: picture.board.rods
        rules: picture.board.rules
        position: picture.showsGoal ? picture.board.goal : picture.board.start
        Accessible.ignored: true
    }

    AllowedMoves {
        id: arrows
        y: picture.height - height + Theme.px(3)
        width: visible ? picture.width : 0
        height: mini.board.restricted ? Math.round(picture.height * 0.24) : 0
        visible: mini.board.restricted
        board: mini.board
        color: Theme.rod
        lineWidth: Math.max(1, picture.width / 110)
    }

    Sketch {
        id: flag

        readonly property rect rod: mini.stage.rodBoxes[picture.board.goalRod] ?? Qt.rect(0, 0, 0, 0)

        x: rod.x
        y: mini.y + rod.y - Math.round(height * 0.7)
        width: Math.round(Math.min(picture.width / 8, picture.height / 4.5, Theme.px(18)))
        height: width
        visible: picture.board.goalRod >= 0
        color: "transparent"
        fill: Theme.accent
        figure: figureOf([[0, 0, 10, 4.5, 0, 9]], 10)
    }
}
