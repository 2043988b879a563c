pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.State

// One chapter: a land in its own colour, which the road crosses from one side to the other through its puzzles.
Item {
    id: row

    required property int index
    required property var modelData

    // The stars of every stop on the path, the stop to play next, and the one that Tab comes to.
    required property var stars
    required property int nextStop
    required property int tabStop

    // Pictures are made only once the row has come near the screen.
    required property bool near
    property bool drawn: false

    readonly property var stops: modelData.stops
    readonly property int first: stops[0].index
    readonly property var ownStars: stars.slice(first, first + stops.length)
    readonly property bool leftward: index % 2 === 1
    readonly property color hue: Theme.diskColor(index + 1)

    readonly property int roadside: Math.max(Theme.px(35), Math.min(width * 0.042, Theme.px(44)))
    readonly property real cell: (width - 3 * roadside) / stops.length
    readonly property int tileWidth: Math.min((width - 3 * roadside) / 6 * 0.86, cell * 0.9, Theme.px(170))
    readonly property int tileHeight: tileWidth * 0.88
    readonly property int sway: tileHeight * 0.09
    readonly property int tilesTop: sign.y + sign.height + Theme.px(24)

    signal focused(stop: int)

    function tileAt(place: int): Item {
        return tiles.itemAt(place);
    }

    // Distances across the row are measured from the side that the road comes in by.
    function across(distance: real): real {
        return leftward ? width - distance : distance;
    }

    function centreOf(place: int): point {
        return Qt.point(across(1.5 * roadside + cell * (place + 0.5)), tilesTop + tileHeight / 2 + (place % 2 === 0 ? 0 : 2 * sway));
    }

    // Names take two lines in a narrow row.
    height: tilesTop + tileHeight + 2 * sway + Theme.px(cell < Theme.px(140) ? 70 : 58)
    Accessible.role: Accessible.Grouping
    Accessible.name: modelData.name
    Accessible.description: modelData.idea
    onNearChanged: drawn = drawn || near
    Component.onCompleted: drawn = drawn || near

    Land {
        anchors.fill: parent
        color: Theme.washed(row.hue)
        phase: row.index * 2.3
    }

    Repeater {
        model: row.drawn ? 1 : 0

        Road {
            width: row.width
            height: row.height
            stops: row.stops.map((_, place) => row.centreOf(place))
            entryX: row.across(row.roadside)
            exitX: row.first + row.stops.length < row.stars.length ? row.width - entryX : -1
            entryY: row.index === 0 ? sign.y + sign.height / 2 : -overlap
            travelled: Array.of(row.stars[row.first - 1] ?? 1).concat(row.ownStars).map(stars => stars > 0)
        }
    }

    ChapterSign {
        id: sign
        x: row.roadside - Theme.px(22)
        y: Theme.px(row.index === 0 ? 14 : 8)
        width: row.width - 2 * x
        leftward: row.leftward
        number: row.index + 1
        name: row.modelData.name
        idea: row.modelData.idea
        earned: row.ownStars.reduce((sum, stars) => sum + stars, 0)
        most: 3 * row.stops.length
    }

    Repeater {
        id: tiles
        model: row.stops

        StopTile {
            required property int index
            required property var modelData

            x: Math.round(row.centreOf(index).x - width / 2)
            y: Math.round(row.centreOf(index).y - height / 2)
            width: row.tileWidth
            height: row.tileHeight
            nameWidth: Math.round(row.cell) - Theme.px(4)
            stop: modelData
            stars: row.ownStars[index]
            next: stop.index === row.nextStop
            hue: row.hue
            drawn: row.drawn
            focusPolicy: stop.index === row.tabStop || activeFocus ? Qt.TabFocus : Qt.NoFocus
            onActiveFocusChanged: if (activeFocus) row.focused(stop.index)
        }
    }
}
