import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

Card {
    id: card

    Rectangle {
        anchors.fill: caption
        anchors.margins: -Theme.gap
        visible: Learn.lesson.line.tone !== MessageLine.Plain
        radius: Theme.radius
        color: Learn.lesson.line.tone === MessageLine.Trouble ? Theme.warningTint : Theme.tint
    }

    MessageText {
        id: caption
        x: Theme.padding
        y: Theme.px(18)
        width: card.width - 2 * x
        line: Learn.lesson.line
        zoom: Math.min(1.25 * Theme.stage, card.height / 260)
    }

    Board {
        // There is room for the usual caption, so that the board keeps its size from step to step.
        y: caption.y + Math.max(caption.height, caption.zoom * (caption.width < 560 * caption.zoom ? 62 : 44)) + Theme.gap
        x: Theme.padding
        width: card.width - 2 * x
        height: card.height - y - Theme.px(10)
        zoom: Math.min(Theme.stage * 1.1, width / 420, height / 190)
        board: Learn.lesson.board
        litDisks: Learn.narrator.litDisks
        tags: Learn.narrator.roles
    }
}
