pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// The verdicts on many move lists, and how they are to be read. Choosing one replays it.
Dialog {
    id: dialog

    title: qsTr("Check move lists")
    idealWidth: Theme.px(940)
    idealHeight: Math.max(Theme.px(680), Theme.windowSize.height * 0.88)
    onOpened: {
        if (list.count > 0)
            list.forceActiveFocus();
        else
            chooser.forceActiveFocus(Qt.TabFocusReason);
    }

    // A list that can't be read has no replay, and the table stays.
    Connections {
        target: Lists

        function onListShown(): void {
            dialog.close();
        }
    }

    RowLayout {
        spacing: Theme.gap

        Button {
            id: chooser
            text: qsTr("Open files…")
            primary: true
            onClicked: Lists.chooseFiles()
        }

        Button {
            text: qsTr("Paste")
            onClicked: Lists.pasteIntoTable()
        }

        Button {
            visible: list.count > 0
            enabled: Lists.table.complete
            text: qsTr("Save as CSV…")
            onClicked: Lists.saveTable()
        }

        Button {
            visible: list.count > 0
            text: qsTr("Clear")
            quiet: true
            onClicked: {
                Lists.table.clear();
                chooser.forceActiveFocus();
            }
        }

        Label {
            Layout.fillWidth: true
            // Each count stays on its verdict's line.
            text: Lists.table.tally.replace(/: /g, ":\u00a0")
            strong: true
            horizontalAlignment: Text.AlignRight
            wrapMode: Text.Wrap
            Accessible.name: Lists.table.tally
        }
    }

    List {
        id: list
        Layout.fillWidth: true
        Layout.fillHeight: true
        model: Lists.table
        chosen: Lists.chosen
        Accessible.name: qsTr("Verdicts")
        onWanted: row => Lists.chosen = row
        Keys.onReturnPressed: if (count > 0) Lists.replay(chosen)
        Keys.onSpacePressed: if (count > 0) Lists.replay(chosen)

        delegate: VerdictRow {
            id: row
            onClicked: Lists.replay(row.index)
        }

        Rectangle {
            parent: list
            anchors.fill: parent
            visible: list.count === 0
            radius: Theme.radius
            color: Theme.hover

            Label {
                anchors.fill: parent
                anchors.margins: 2 * Theme.padding
                text: qsTr("Drop what programs printed here: one file, or a whole class's folder.\nMoves may be in any language or format. Saved games are judged too.")
                color: Theme.muted
                lineHeight: 1.3
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
            }
        }

        DropArea {
            parent: list
            anchors.fill: parent
            onDropped: drop => {
                if (drop.hasUrls)
                    Lists.dropFiles(drop.urls);
                drop.accept(Qt.CopyAction);
            }
        }
    }

    ListPuzzle {
        Layout.fillHeight: false
        z: 1 // The stepper's advice hangs over the fields below.
    }

    RowLayout {
        spacing: Theme.margin

        ListSetting {
            Layout.preferredWidth: Theme.px(500)
            title: qsTr("Pattern of a move, if it is not found")
            example: qsTr("take {disk} off {from}, put on {to}")
            advice: qsTr("A pattern needs {to}, and {from} or {disk}. {} ignores anything.")
            text: Lists.pattern
            wrong: Lists.patternWrong
            onEdited: text => Lists.pattern = text
        }

        ListSetting {
            Layout.preferredWidth: Theme.px(280)
            title: qsTr("Rod names, from the left")
            example: qsTr("red, green, blue")
            advice: qsTr("One name for each rod, with commas.")
            text: Lists.rodNames
            wrong: Lists.rodNamesWrong
            onEdited: text => Lists.rodNames = text
        }
    }
}
