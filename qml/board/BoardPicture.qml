pragma ComponentBehavior: Bound
import QtQuick
import Hanoi
import Hanoi.Models
import Hanoi.State

// A tower with each rod's letter, and a tag such as "Goal" or "spare", under it.
Item {
    id: picture

    required property BoardModel board
    property var tags: []
    property alias litFrom: tower.litFrom
    property alias litRods: tower.litRods
    property alias litDisks: tower.litDisks
    property alias flightTime: tower.flightTime
    property alias marks: tower.marks
    property alias markedDisk: tower.markedDisk
    readonly property DiskStage stage: tower.stage
    readonly property Repeater diskItems: tower.disks
    property real zoom: Math.max(Theme.unit * 0.85, Math.min(width / 900, height / 400))

    Tower {
        id: tower
        width: picture.width
        height: picture.height - Math.round(38 * picture.zoom) - arrows.height
        board: picture.board
    }

    AllowedMoves {
        id: arrows
        objectName: "allowed moves"
        y: tower.height + Math.round(3 * picture.zoom)
        width: visible ? picture.width : 0
        height: picture.board.restricted ? Math.round(picture.zoom * (picture.board.rules === "adjacent" ? 22 : picture.board.rules === "star" ? 30 : 18 + 4 * picture.board.rods)) : 0
        visible: picture.board.restricted
        board: picture.board
        color: Theme.rod
        litColor: Theme.accent
        lineWidth: 2.4 * picture.zoom
    }

    Repeater {
        model: picture.board.rods

        Item {
            id: foot

            required property int index
            readonly property string tag: picture.tags[index] ?? ""
            readonly property real gap: Math.round(9 * picture.zoom)

            x: index * width
            y: tower.height + arrows.height + gap
            width: picture.width / picture.board.rods
            height: Math.round(28 * picture.zoom)

            Caption {
                id: letter
                // Under its rod, unless the tag needs the room.
                x: Math.round(Math.min((foot.width - width) / 2, foot.width - width - (pill.visible ? pill.width + foot.gap : 0)))
                height: foot.height
                text: "ABCDEFGH"[foot.index]
                strong: true
                font.pixelSize: Math.round(20 * picture.zoom)
            }

            Rectangle {
                id: pill
                x: letter.x + letter.width + foot.gap
                width: label.width + 2.4 * foot.gap
                height: foot.height
                radius: height / 2
                visible: foot.tag !== ""
                color: Theme.tint

                Caption {
                    id: label
                    anchors.centerIn: parent
                    width: Math.min(implicitWidth, foot.width - letter.width - 4.4 * foot.gap)
                    text: foot.tag
                    color: Theme.accent
                    strong: true
                    font.pixelSize: Math.round(14.5 * picture.zoom)
                    elide: Text.ElideRight
                    Accessible.ignored: false
                    Accessible.name: qsTr("%1, at %2").arg(text).arg(letter.text)
                }
            }
        }
    }
}
