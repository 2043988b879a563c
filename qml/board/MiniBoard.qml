import QtQuick
import Hanoi
import Hanoi.Models

// A small still picture of a position.
Tower {
    id: mini

    required property string position

    board: BoardModel {
        position: mini.position
    }

    still: true
    Accessible.role: Accessible.Graphic
    Accessible.description: Array.from(board.contents, (disks, rod) => `${"ABC"[rod]}: ${disks}`).join(". ")
}
