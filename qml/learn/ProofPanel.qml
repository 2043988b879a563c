pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The three parts of an induction, which fill in as the guide reaches them.
Panel {
    id: panel

    readonly property real wantedSize: Math.min(19 * Theme.stage, width / 27)
    readonly property int partHeight: Math.min((height - chrome - 2 * parts.spacing) / 3, wantedSize * 5)

    implicitHeight: chrome + 3 * wantedSize * 3
    title: Learn.guide.proof[0] ?? ""

    Column {
        id: parts
        width: parent.width
        spacing: Theme.px(5)

        Repeater {
            model: [qsTr("Base"), qsTr("Hypothesis"), qsTr("Step", "of an induction")]

            Rectangle {
                id: part

                required property int index
                required property string modelData
                readonly property string claim: Learn.guide.proof[index + 1] ?? ""
                readonly property bool current: index + 2 === Learn.guide.proof.length

                width: parts.width
                height: panel.partHeight
                radius: Theme.radius
                color: current ? Theme.tint : claim === "" ? "transparent" : Theme.window
                border.color: current ? Theme.accent : Theme.line
                Accessible.role: Accessible.StaticText
                Accessible.name: claim === "" ? modelData : qsTr("%1: %2").arg(modelData).arg(claim)

                Caption {
                    id: name
                    x: Theme.px(12)
                    width: Math.round(panel.wantedSize * 5.8)
                    height: part.height
                    text: part.modelData
                    color: part.current ? Theme.accent : Theme.muted
                    strong: true
                    font.pixelSize: Math.round(panel.wantedSize * 0.85)
                }

                Caption {
                    x: name.x + name.width
                    width: part.width - x - Theme.gap
                    height: part.height
                    text: part.claim
                    font.pixelSize: Math.round(panel.wantedSize)
                    fontSizeMode: Text.Fit
                    minimumPixelSize: 9
                    wrapMode: Text.Wrap
                }
            }
        }
    }
}
