import QtQuick
import QtQuick.Templates as T
import Hanoi.State

T.TextField {
    id: field

    required property string title
    property bool wrong: false

    // The character to underline, or -1.
    property int wrongAt: -1

    implicitHeight: Theme.controlHeight
    leftPadding: Theme.px(12)
    rightPadding: leftPadding
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.ink
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentInk
    selectByMouse: true
    font.family: Theme.codeFamily
    font.pixelSize: Theme.px(16)
    font.preferShaping: false // A code font would draw a typed "<=" as one sign.
    maximumLength: 1000
    Accessible.name: title

    background: Rectangle {
        radius: Theme.radius
        color: Theme.card
        border.color: field.wrong ? Theme.warning : field.activeFocus ? Theme.accent : Theme.faint
        border.width: field.wrong || field.activeFocus ? Theme.px(2) : 1

        Rectangle {
            // It names the cursor's place so as to follow when the text scrolls.
            readonly property rect spot: field.cursorRectangle && field.wrongAt >= 0 && field.wrongAt <= field.length ? field.positionToRectangle(field.wrongAt) : Qt.rect(-1, 0, 0, 0)

            x: spot.x + field.leftPadding
            y: parent.height * 0.76
            width: field.font.pixelSize * 0.6
            height: Theme.px(3)
            visible: spot.x >= 0 && x < parent.width
            color: Theme.warning
        }
    }
}
