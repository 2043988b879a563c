import QtQuick
import Hanoi
import Hanoi.State

Rectangle {
    id: disk

    required property int index
    required property rect box
    property bool lit: true
    property bool numbered: true
    property color ring: "transparent"

    // How far it is pressed flat, as it lands.
    property real squash: 0

    readonly property int number: index + 1
    readonly property color paint: lit ? Theme.diskColor(number) : Theme.dimmedDiskColor(number)
    readonly property real gap: box.height < 9 ? 0 : Math.max(1, Math.floor(box.height / 24))

    objectName: `disk ${number}`
    x: box.x
    y: box.y
    width: box.width
    height: box.height - gap
    radius: height * 0.42
    color: paint
    transform: Scale {
        origin.x: disk.width / 2
        origin.y: disk.height
        xScale: 1 + disk.squash / 3
        yScale: 1 - disk.squash
    }

    Sheen {
        visible: disk.lit && disk.height >= 6
        radius: disk.radius
    }

    Caption {
        anchors.centerIn: parent
        visible: disk.numbered
        text: visible ? disk.number : ""
        color: disk.lit ? Theme.diskInk : Theme.ink
        font.pixelSize: Math.max(10, Math.round(Math.min(disk.box.height * 0.7, 10 * Theme.stage + disk.box.height * 0.25)))
        font.weight: disk.lit ? Font.Bold : Font.Normal
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -2 * border.width
        visible: disk.ring.a > 0
        radius: disk.radius - anchors.margins
        color: "transparent"
        border.color: disk.ring
        border.width: Math.max(2, Math.round(disk.box.height / 22))
    }
}
