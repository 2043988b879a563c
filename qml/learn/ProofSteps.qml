pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The three parts of an induction, which fill in as the guide reaches them.
Row {
    id: proof

    readonly property int textSize: Math.max(11, Math.min(14.5 * Theme.stage, width / 44))

    spacing: Theme.gap

    Repeater {
        model: [qsTr("Base"), qsTr("Hypothesis"), qsTr("Step", "of an induction")]

        Rectangle {
            id: part

            required property int index
            required property string modelData
            readonly property string claim: Learn.guide.proof[index] ?? ""
            readonly property bool current: claim !== "" && index === Learn.guide.proof.length - 1

            width: Math.floor((proof.width - 2 * proof.spacing) * [0.26, 0.34, 0.4][index])
            height: Math.round(proof.textSize * 4.4)
            radius: Theme.radius
            color: current ? Theme.tint : claim === "" ? "transparent" : Theme.window
            border.color: current ? Theme.accent : Theme.line
            Accessible.role: Accessible.StaticText
            Accessible.name: claim === "" ? modelData : qsTr("%1: %2").arg(modelData).arg(claim)

            Caption {
                id: title
                x: Theme.px(10)
                y: Math.round(proof.textSize * 0.3)
                text: part.modelData
                color: part.current ? Theme.accent : Theme.muted
                strong: true
                font.pixelSize: Math.round(proof.textSize * 0.9)
            }

            Caption {
                x: title.x
                y: title.y + title.height
                width: part.width - 2 * x
                height: part.height - y - title.y
                text: part.claim
                font.pixelSize: proof.textSize
                fontSizeMode: Text.Fit
                minimumPixelSize: 9
                wrapMode: Text.Wrap
            }
        }
    }
}
