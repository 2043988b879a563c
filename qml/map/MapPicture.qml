pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// The graph of positions with the routes on it. The graph is a layer of its own, which a move leaves alone.
Item {
    id: picture

    property real zoom: Theme.unit
    property string probe: ""

    readonly property int level: App.map.level
    readonly property string pattern: App.map.pattern

    // Where moves are forbidden a route winds through the small triangles, and a bold line would blot them out.
    readonly property real routeWidth: (pattern !== "classic" && level > 4 ? 1.5 : 2.5) * zoom
    readonly property real inset: Math.round(9 * zoom)
    readonly property real side: Math.max(1, Math.floor(Math.min(width - 28 * zoom, (height - 46 * zoom) / 0.866)))
    readonly property Item triangle: triangle

    component Layer: Sketch {
        required property real inset

        anchors.fill: parent
        anchors.margins: -inset
        margin: inset
    }

    component Marker: Rectangle {
        required property point spot

        x: spot.x * parent.width - width / 2
        y: spot.y * parent.height - height / 2
        height: width
        radius: width / 2
        visible: spot.x >= 0
    }

    Item {
        id: triangle
        x: Math.round((picture.width - width) / 2)
        y: Math.round((picture.height - height) / 2)
        width: picture.side
        height: Math.round(picture.side * 0.866)

        Layer {
            objectName: "graph"
            inset: picture.inset
            // Naming the pattern makes the binding follow it.
            figure: picture.pattern && App.map.graph(picture.level, picture.side / Math.max(1, picture.zoom / 1.5))
            color: Theme.faint
            lineWidth: Math.max(1, Math.floor(picture.zoom))
            dotColor: Theme.faint
            dotRadius: 2.2 * picture.zoom
        }

        Layer {
            inset: picture.inset
            visible: App.map.showsLesson
            figure: App.map.focus
            color: Theme.keyword
            fill: Qt.alpha(Theme.keyword, 0.2)
            lineWidth: picture.zoom
        }

        Layer {
            inset: picture.inset
            figure: App.map.best
            color: Theme.accent
            lineWidth: picture.routeWidth
            dashed: true
        }

        Layer {
            inset: picture.inset
            figure: App.map.route
            color: Theme.warning
            lineWidth: picture.routeWidth
        }

        Marker {
            spot: App.map.goalSpot
            width: Math.round(14 * picture.zoom)
            color: Theme.card
            border.color: Theme.accent
            border.width: Math.round(3 * picture.zoom)
        }

        Marker {
            spot: App.map.spot
            width: Math.round(15 * picture.zoom)
            color: Theme.ink
            border.color: Theme.card
            border.width: Math.round(2 * picture.zoom)
        }

        Marker {
            spot: App.map.spotOf(picture.probe)
            width: Math.round(17 * picture.zoom)
            color: "transparent"
            border.color: Theme.ink
            border.width: Math.round(2 * picture.zoom)
        }

        Repeater {
            model: 3

            Caption {
                required property int index

                x: index === 0 ? (triangle.width - width) / 2 : index === 1 ? -12 * picture.zoom : triangle.width + 12 * picture.zoom - width
                y: (index === 0 ? -16 * picture.zoom : triangle.height + 15 * picture.zoom) - height / 2
                text: App.map.corners[index]
                color: Theme.muted
                strong: true
                font.pixelSize: Math.round(13 * picture.zoom)
            }
        }
    }
}
