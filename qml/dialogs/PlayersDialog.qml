pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Dialog {
    id: dialog

    // A copy, so that a new name does not remake the rows under the keyboard.
    property var players: []

    property bool nameTaken: false

    function add(): void {
        Journey.players.add(newName.text);
        close();
    }

    component NameField: Field {
        Layout.fillWidth: true
        font.family: Theme.textFamily
        maximumLength: 24
    }

    title: qsTr("Players")
    idealWidth: Theme.px(540)
    idealHeight: Theme.px(250) + players.length * (Theme.controlHeight + Theme.gap)
    onOpened: newName.forceActiveFocus()
    onAboutToShow: {
        Journey.players.reload();
        players = Journey.players.all;
    }

    Label {
        Layout.fillWidth: true
        text: qsTr("Each player has their own stars, records and games. If you remove one, adding the same name brings them back.")
        color: Theme.muted
        wrapMode: Text.Wrap
    }

    Scroller {
        id: scroller
        Layout.fillWidth: true
        Layout.fillHeight: true
        spacing: Theme.gap
        Accessible.name: dialog.title

        Repeater {
            model: dialog.players

            RowLayout {
                id: row

                required property var modelData
                readonly property bool playing: modelData.index === Journey.players.current

                width: parent?.width ?? 0
                spacing: Theme.gap

                NameField {
                    id: name

                    // The name to fall back on, or else a refused one would leave its first letters behind.
                    property string before: row.modelData.name

                    title: qsTr("Name")
                    text: row.modelData.name
                    onTextEdited: {
                        wrong = !Journey.players.rename(row.modelData.index, text);
                        dialog.nameTaken = wrong && text.trim() !== "";
                        if (wrong)
                            Journey.players.rename(row.modelData.index, before);
                    }
                    onEditingFinished: {
                        text = before = wrong ? before : text;
                        dialog.nameTaken = wrong = false;
                    }
                    onActiveFocusChanged: if (activeFocus) scroller.scrollBy(row.y - scroller.contentY)
                }

                Button {
                    text: row.playing ? qsTr("Playing") : qsTr("Play", "as this player")
                    widestText: qsTr("Playing")
                    lit: row.playing
                    Accessible.name: qsTr("Play as %1").arg(name.text)
                    onClicked: {
                        Journey.players.current = row.modelData.index;
                        dialog.close();
                    }
                }

                Button {
                    text: qsTr("Remove %1").arg(name.text)
                    glyph: "cross"
                    quiet: true
                    enabled: !row.playing
                    onClicked: {
                        Journey.players.remove(row.modelData.index);
                        newName.forceActiveFocus();
                        dialog.players = Journey.players.all;
                    }
                }
            }
        }
    }

    Label {
        Layout.fillWidth: true
        visible: dialog.nameTaken
        text: qsTr("That name is another player's, or a removed one's.")
        color: Theme.warning
        wrapMode: Text.Wrap
    }

    Caption {
        text: newName.title
        strong: true
    }

    RowLayout {
        spacing: Theme.gap

        NameField {
            id: newName
            title: qsTr("A new player's name")
            onAccepted: if (adding.enabled) dialog.add()
        }

        Button {
            id: adding
            text: qsTr("Add and play")
            primary: true
            enabled: newName.text.trim() !== ""
            onClicked: dialog.add()
        }
    }
}
