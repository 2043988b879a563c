pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// A message line with its buttons and, after a win, its stars.
Rectangle {
    id: bar

    required property MessageLine line
    property bool compact: false
    property real zoom: compact ? Theme.unit * 0.9 : Theme.stage
    property color plainColor: Theme.hover
    default property alias extras: buttons.data

    readonly property real inset: Theme.px(words.height > 2 * Theme.controlHeight ? 10 : 6)

    // Buttons too wide to sit beside the text go under it.
    readonly property bool stacked: buttons.width > width * 0.55

    // The width of all but the text, when that is beside the buttons.
    readonly property real trimmings: text.x + buttons.width + Theme.margin + Theme.px(10)
    readonly property real headlineWidth: words.headlineWidth

    // More than this scrolls.
    readonly property real tallestText: Theme.windowSize.height * 0.3

    implicitHeight: Math.max(Theme.controlHeight, text.height + (stacked ? buttons.height + Theme.gap : 0)) + 2 * inset
    radius: Theme.px(14)
    color: line.tone === MessageLine.Plain ? plainColor : line.tone === MessageLine.Trouble ? Theme.warningTint : Theme.tint

    data: [
        Loader {
            id: stars
            x: Theme.margin
            anchors.verticalCenter: text.verticalCenter
            active: bar.line.stars > 0
            Component.onCompleted: setSource("Stars.qml", {"earned": Qt.binding(() => bar.line.stars), "celebrates": true})
        },
        Scroller {
            id: text
            x: Theme.padding + (stars.active ? stars.width + Theme.gap : 0)
            y: bar.stacked ? bar.inset : Math.round((bar.height - height) / 2)
            width: bar.width - x - (bar.stacked ? 0 : buttons.width) - Theme.margin
            height: Math.min(implicitHeight, bar.tallestText)
            Accessible.name: qsTr("Message")

            MessageText {
                id: words
                width: parent.width
                line: bar.line
                centred: !bar.compact && buttons.width === 0 && !stars.active
                zoom: bar.zoom
            }
        },
        Grid {
            id: buttons
            x: bar.stacked ? Theme.padding : bar.width - width - Theme.px(12)
            y: bar.stacked ? bar.height - height - bar.inset : Math.round((bar.height - height) / 2)
            // Only the readings of an ambiguous list are too long for one row.
            columns: Array.from(bar.line.offers).join("").length * Theme.px(9) > bar.width ? 2 : 8
            spacing: Theme.px(6)

            // The main button is the first offer, and stands on the right, where it keeps its place.
            layoutDirection: bar.line.leads ? Qt.RightToLeft : Qt.LeftToRight

            Repeater {
                model: bar.line.offers

                Button {
                    required property int index
                    required property string modelData

                    text: modelData
                    primary: index === 0 && bar.line.leads
                    small: !bar.line.leads && bar.line.tone === MessageLine.Plain
                    onClicked: bar.line.take(index)
                }
            }
        }
    ]
}
