import QtQuick
import Hanoi.Models

Command {
    text: qsTr("Speed")
    choices: App.playback.speedNames
    current: App.playback.speed
    onChosen: index => App.playback.speed = index
    entries: [
        Command {
            text: qsTr("Faster")
            keys: ["+", "="]
            startsGroup: true
            onTriggered: App.playback.speed += 1
        },
        Command {
            text: qsTr("Slower")
            keys: ["-"]
            onTriggered: App.playback.speed -= 1
        }
    ]
}
