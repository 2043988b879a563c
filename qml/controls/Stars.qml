pragma ComponentBehavior: Bound
import QtQuick
import Hanoi.Models
import Hanoi.State

// A row of stars, of which the first `earned` are gold.
Row {
    id: stars

    required property int earned
    property int most: 3
    property real size: Theme.px(34)

    // A win's stars pop up one after another. Others are left to whatever holds them to name for screen readers.
    property bool celebrates: false

    readonly property real outline: Math.max(1, size / 18)

    spacing: Math.round(size / 12)
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("%n star(s) of 3", "", earned)
    Accessible.ignored: !celebrates

    Repeater {
        model: stars.most

        Sketch {
            id: star

            required property int index
            readonly property bool lit: index < stars.earned

            width: stars.size
            height: stars.size
            margin: stars.outline
            lineWidth: stars.outline
            // An empty star is only an outline, so that it differs in more than its colour.
            color: lit ? Qt.darker(Theme.gold, Theme.dark ? 1 : 1.15) : Theme.faint
            fill: lit ? Theme.gold : "transparent"
            figure: figureOf([[50, 2, 65, 33, 100, 38, 75, 63, 81, 97, 50, 81, 19, 97, 25, 63, 0, 38, 35, 33]], 100)

            SequentialAnimation on scale {
                running: stars.celebrates && Theme.animated

                PropertyAction {
                    value: 0
                }

                PauseAnimation {
                    duration: 250 + 160 * star.index
                }

                NumberAnimation {
                    to: 1
                    duration: 320
                    easing.type: Easing.OutBack
                    easing.overshoot: 3
                }
            }
        }
    }
}
