import QtQuick
import Hanoi.State

// Text is never read as markup, so a file's name or a student's line stays text.
Text {
    property bool strong: false
    property bool code: false

    textFormat: Text.PlainText
    color: Theme.ink
    font.family: code ? Theme.codeFamily : Theme.textFamily
    font.pixelSize: Theme.textSize
    font.weight: strong ? Font.DemiBold : Font.Normal
    font.preferShaping: !code // No ligatures: students must see == as they would type it.
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
