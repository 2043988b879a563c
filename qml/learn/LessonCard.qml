pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The lesson's board, under its caption and any proof that the guide is giving.
Card {
    id: card

    readonly property int tone: Learn.lesson.line.tone

    // There is room for the usual caption, so that the board keeps its size from step to step.
    readonly property real captionEnd: caption.y + Math.max(caption.height, caption.zoom * (caption.width < 760 * caption.zoom ? 64 : 44)) + Theme.gap

    Rectangle {
        objectName: "caption banner"
        x: caption.x - Theme.gap
        y: caption.y - Theme.gap
        width: card.width - 2 * x
        height: caption.height + 2 * Theme.gap
        visible: card.tone !== MessageLine.Plain
        radius: Theme.radius
        color: card.tone === MessageLine.Trouble ? Theme.warningTint : card.tone === MessageLine.Success ? Theme.tint : Theme.hover
    }

    MessageText {
        id: caption
        x: Theme.padding
        y: Theme.px(18)
        width: card.width - 2 * x - (offers.width > 0 ? offers.width + Theme.gap : 0)
        line: Learn.lesson.line
        zoom: Math.min(1.25 * Theme.stage, card.height / 290, card.width / 520)
    }

    Row {
        id: offers
        x: card.width - Theme.padding - width
        anchors.verticalCenter: caption.verticalCenter
        width: Learn.lesson.line.offers.length > 0 ? implicitWidth : 0
        spacing: Theme.gap

        Repeater {
            model: Learn.lesson.line.offers

            Button {
                required property int index
                required property string modelData

                text: modelData
                small: true
                onClicked: Learn.lesson.line.take(index)
            }
        }
    }

    Loader {
        id: proof
        x: Theme.padding
        y: card.captionEnd
        width: card.width - 2 * x
        active: Learn.guide.proof.length > 0
        visible: active
        source: "ProofSteps.qml"
    }

    Board {
        y: card.captionEnd + (proof.active ? proof.height + Theme.gap : 0)
        x: Theme.padding
        width: card.width - 2 * x
        height: card.height - y - Theme.px(10)
        zoom: Math.min(Theme.stage * 1.1, width / (150 * tags.length), height / 190)
        board: Learn.lesson.board
        litDisks: Learn.narrator.litDisks
        tags: Learn.narrator.roles
    }
}
