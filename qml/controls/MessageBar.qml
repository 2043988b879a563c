pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// A message line with its buttons, and the reasons that "Why?" unfolds.
Rectangle {
    id: bar

    required property MessageLine line
    property bool compact: false
    property color plainColor: Theme.hover
    default property alias extras: buttons.data

    readonly property bool showsReasons: Shell.reasonsUnfolded && line.reasons.length > 0
    readonly property real inset: Theme.px(compact ? 6 : 11)

    // Buttons too wide to sit beside the text go under it.
    readonly property bool stacked: buttons.width > width * 0.55

    function announce(): void {
        words.announce();
    }

    implicitHeight: Math.max(Theme.controlHeight, text.height + (stacked ? buttons.height + Theme.gap : 0)) + 2 * inset
    radius: Theme.px(11)
    color: line.tone === MessageLine.Plain ? plainColor : line.tone === MessageLine.Trouble ? Theme.warningTint : Theme.tint

    data: [
        Scroller {
            id: text
            x: Theme.padding
            y: bar.stacked ? bar.inset : Math.round((bar.height - height) / 2)
            width: bar.width - x - (bar.stacked ? 0 : buttons.width) - Theme.margin
            height: Math.min(implicitHeight, Theme.windowSize.height * (bar.showsReasons && Theme.windowSize.height < 650 * Theme.unit ? 0.2 : 0.3))
            spacing: Theme.px(4)
            Accessible.name: qsTr("Message")

            MessageText {
                id: words
                width: parent.width
                line: bar.line
                showsDetail: !bar.showsReasons
                zoom: bar.compact ? Theme.unit * 0.9 : Theme.stage
            }

            Repeater {
                model: bar.showsReasons ? bar.line.reasons : []

                Label {
                    required property int index
                    required property string modelData

                    width: words.width
                    text: `${index + 1}.  ${modelData}`
                    font.pixelSize: Math.round(14.5 * Theme.stage)
                    wrapMode: Text.Wrap
                }
            }
        },
        Grid {
            id: buttons
            x: bar.stacked ? Theme.padding : bar.width - width - Theme.gap
            y: bar.stacked ? bar.height - height - bar.inset : Math.round((bar.height - height) / 2)
            // Only the readings of an ambiguous list are too long for one row.
            columns: Array.from(bar.line.offers).join("").length * Theme.px(9) > bar.width ? 2 : 8
            spacing: Theme.gap

            Button {
                visible: bar.line.reasons.length > 0
                text: qsTr("Why?")
                lit: Shell.reasonsUnfolded
                onClicked: Shell.reasonsUnfolded = !Shell.reasonsUnfolded
            }

            Repeater {
                model: bar.line.offers

                Button {
                    required property int index
                    required property string modelData

                    text: modelData
                    primary: bar.line.offers.length === 1 && bar.line.tone !== MessageLine.Trouble
                    onClicked: bar.line.take(index)
                }
            }
        }
    ]
}
