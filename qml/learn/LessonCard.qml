import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The lesson's board under its caption. Unlike a BoardCard it has no title, since the panes leave little room.
Card {
    id: card

    readonly property real usualZoom: zoomAt(1)
    readonly property real wantedZoom: zoomAt(Theme.enlargement)

    function zoomAt(enlargement: real): real {
        return Math.max(0.8 * Theme.unit, Math.min(1.5 * Theme.stage, enlargement * Math.min(height / 260, width / 500)));
    }

    // Measures an enlarged caption, which shrinks again if it would have to scroll.
    Loader {
        id: sample
        width: caption.width - caption.trimmings
        visible: false
        active: card.wantedZoom > card.usualZoom
        Component.onCompleted: setSource("../controls/MessageText.qml", {"line": caption.line, "zoom": Qt.binding(() => card.wantedZoom)})
    }

    MessageBar {
        id: caption
        objectName: "caption banner"
        x: Theme.px(6)
        y: x
        width: card.width - 2 * x
        line: Learn.lesson.line
        compact: true
        plainColor: "transparent"
        zoom: Math.min(card.wantedZoom, Math.max(card.usualZoom, 0.95 * card.wantedZoom * tallestText / sample.height))
    }

    Board {
        id: board

        // There is room for the usual caption, so that the board keeps its size from step to step.
        y: caption.y + Math.round(Math.max(caption.height, 2 * caption.inset + card.wantedZoom * (caption.width < 800 * card.wantedZoom ? 64 : 46)))
        x: Theme.padding
        width: card.width - 2 * x
        height: card.height - y - Theme.px(10)
        zoom: Math.min(Theme.stage * 1.1, width / (150 * tags.length), height / 190)
        board: Learn.lesson.board
        litFrom: Learn.narrator.litFrom
        litDisks: Learn.narrator.litDisks
        tags: Learn.narrator.roles

        PieceBox {
            anchors.fill: parent
            disks: board.diskItems
            zoom: board.zoom
        }
    }
}
