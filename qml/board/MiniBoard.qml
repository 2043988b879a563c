import QtQuick
import Hanoi
import Hanoi.Models

// A small still picture of a position.
Tower {
    id: mini

    required property string position
    property int rods: 3

    // A name such as "cyclic", or a list of moves.
    property string rules: "classic"

    board: BoardModel {
        rods: mini.rods
        rules: mini.rules
        position: mini.position
    }

    still: true
    Accessible.role: Accessible.Graphic
    Accessible.description: Array.from(board.contents, (disks, rod) => `${"ABCDEFGH"[rod]}: ${disks}`).join(". ")
}
