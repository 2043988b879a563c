pragma ComponentBehavior: Bound
import QtQuick
import Hanoi.Models
import Hanoi.State

// The stars of a win, which pop up one after another.
Row {
    id: row

    property int count: 0

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("%n star(s) of 3", "", count)

    Repeater {
        model: 3

        Sketch {
            id: star

            required property int index

            width: Theme.px(34)
            height: width
            margin: Theme.px(2)
            color: fill
            fill: index < row.count ? Theme.gold : Qt.alpha(Theme.faint, 0.45)
            lineWidth: 0.1
            figure: figureOf([[50, 2, 64, 34, 99, 38, 73, 62, 80, 96, 50, 79, 20, 96, 27, 62, 1, 38, 36, 34]], 100)

            SequentialAnimation on scale {
                running: Theme.animated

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
