import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

Column {
    id: side
    spacing: Theme.px(12)

    MapPanel {
        id: map
        width: side.width
        visible: App.map.available
        height: Math.round(Math.min(side.height * 0.5, side.height - Theme.px(210), side.width * 1.1))
    }

    ReviewPanel {
        width: side.width
        height: side.height - (map.visible ? map.height + side.spacing : 0)
    }
}
