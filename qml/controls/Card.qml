import QtQuick
import Hanoi.State

Rectangle {
    radius: Theme.px(14)
    color: Theme.card
    border.color: Theme.line
}
