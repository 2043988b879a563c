import QtQuick
import Hanoi
import Hanoi.Models

Button {
    text: qsTr("Speed %1").arg(App.playback.speedNames[App.playback.speed])
    dropdown: Commands.speed
}
