import QtQuick
import Hanoi.Models
import Hanoi.State

CallTreePicture {
    required property int textSize

    objectName: "call tree"
    lesson: Learn.lesson
    showsCounts: Learn.panes.counting && !Learn.lesson.showsProgram
    font.family: Theme.codeFamily
    font.pixelSize: textSize
    paper: Theme.card
    ink: Theme.ink
    muted: Theme.muted
    faint: Theme.faint
    well: Theme.well
    accent: Theme.accent
    tint: Theme.tint
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Call tree")

    MouseArea {
        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor
        onClicked: mouse => (parent as CallTreePicture).goToCallAt(Qt.point(mouse.x, mouse.y))
    }
}
