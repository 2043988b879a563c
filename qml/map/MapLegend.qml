pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

Row {
    id: legend

    property real zoom: Theme.unit

    component Key: Row {
        id: key

        required property string text
        required property color color
        property bool dashed: false

        spacing: 4 * legend.zoom

        Sketch {
            width: 24 * legend.zoom
            height: name.height
            margin: 2 * legend.zoom
            figure: figureOf([[0, 1, 2, 1]], 2)
            color: key.color
            dashed: key.dashed
            lineWidth: 2.4 * legend.zoom
        }

        Caption {
            id: name
            text: key.text
            color: Theme.muted
            font.pixelSize: Math.max(12, Math.round(13 * legend.zoom))
        }
    }

    spacing: 10 * zoom

    Key {
        text: App.map.legend[0]
        color: Theme.warning
    }

    Key {
        text: App.map.legend[1]
        color: Theme.accent
        dashed: true
    }

    Key {
        visible: text !== ""
        text: App.map.legend[2] ?? ""
        color: Theme.keyword
    }
}
