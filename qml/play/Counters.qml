pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The figures shrink, and then wrap, so that twenty digits fit.
Item {
    id: counters

    readonly property int digits: Math.max(Play.game.bestPossible.length, Play.game.moves.length)
    readonly property int columnSpacing: Math.min(Theme.px(digits > 12 ? 18 : 44), width / 22)
    readonly property int columns: sizeIn(4) >= Theme.px(digits > 12 ? 15 : 22) ? 4 : sizeIn(2) >= 11 ? 2 : 1
    readonly property int figureSize: Math.max(11, Math.min(columns === 4 ? 29 * Theme.stage : Theme.px(digits > 12 ? 15 : 20), sizeIn(columns)))

    function sizeIn(count: int): real {
        const figures = count === 4 ? 3 * Math.max(digits, 4) + 5 : count * digits;
        return (width - (count - 1) * columnSpacing) / (figures * 0.6);
    }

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

    implicitHeight: grid.height

    Grid {
        id: grid
        columns: counters.columns
        columnSpacing: counters.columnSpacing

        Counter {
            title: qsTr("Moves")
            figure: Play.game.moves
            size: counters.figureSize
            digits: counters.digits
        }

        Counter {
            visible: Play.settings.showToGo
            title: qsTr("To go")
            figure: Play.game.toGo
            size: counters.figureSize
            digits: counters.digits
        }

        Counter {
            title: qsTr("Best possible")
            figure: Play.game.bestPossible
            size: counters.figureSize
            digits: counters.digits
        }

        Counter {
            title: qsTr("Time")
            figure: Play.game.time
            size: counters.figureSize
            digits: 4
        }
    }
}
