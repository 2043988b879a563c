pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The figures shrink, and then wrap, so that twenty digits fit.
Grid {
    id: counters

    readonly property int digits: Math.max(App.game.bestPossible.length, App.game.moves.length)
    readonly property real sizeInOneRow: (width - 3 * columnSpacing) / (Math.max(digits, 4) * 1.8 + 3)
    readonly property int figureSize: Math.min(29 * Theme.stage, columns === 4 ? sizeInOneRow : Math.min(Theme.px(18), (width - columnSpacing) / (digits * 1.2)))

    component Counter: Column {
        id: counter

        required property string title
        required property string figure
        required property int size
        required property int digits

        width: Math.max(name.implicitWidth, value.implicitWidth, Math.ceil(digits * size * 0.59), size * 2)
        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("%1: %2").arg(title).arg(figure)

        Caption {
            id: name
            text: counter.title
            color: Theme.muted
            font.pixelSize: Math.max(12, Math.round(13 * Theme.stage))
        }

        Caption {
            id: value
            text: counter.figure
            strong: true
            font.pixelSize: counter.size
        }
    }

    columns: sizeInOneRow >= Theme.px(15) ? 4 : 2
    rowSpacing: Theme.px(4)
    columnSpacing: Math.round(Math.min(Theme.px(digits > 12 ? 12 : 44), width / 22))

    Counter {
        title: qsTr("Moves")
        figure: App.game.moves
        size: counters.figureSize
        digits: counters.digits
    }

    Counter {
        visible: App.preferences.showToGo
        title: qsTr("To go")
        figure: App.game.toGo
        size: counters.figureSize
        digits: counters.digits
    }

    Counter {
        title: qsTr("Best possible")
        figure: App.game.bestPossible
        size: counters.figureSize
        digits: 0
    }

    Counter {
        title: qsTr("Time")
        figure: App.clock.time
        size: counters.figureSize
        digits: 4
    }
}
