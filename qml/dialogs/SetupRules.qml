import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// The rods and the rules of a puzzle being set up.
ColumnLayout {
    id: root

    required property SetupModel setup

    // The values of `setup.kind`.
    readonly property var kinds: ({"classic": 0, "adjacent": 1, "cyclic": 2, "star": 3, "listed": 4})
    readonly property bool listed: setup.kind === kinds.listed

    // The arrows of more rods would not fit a picture, and four show the idea.
    readonly property int rods: Math.min(setup.rods, 4)

    signal accepted

    spacing: Theme.px(6)

    RowLayout {
        spacing: Theme.padding

        RulesPictures {
            Layout.preferredWidth: 5
            title: qsTr("Rods")
            options: Array.of(3, 4, 5, 6, 7, 8).map(count => ({"value": count, "text": qsTr("%n rod(s)", "", count), "rods": count, "rules": ""}))
            current: root.setup.rods
            onChosen: count => root.setup.rods = count
        }

        RulesPictures {
            Layout.preferredWidth: 7
            title: qsTr("Rules")
            options: Array.of(
                {"value": root.kinds.classic, "text": qsTr("Any move"), "rods": 3, "rules": "classic"},
                {"value": root.kinds.adjacent, "text": qsTr("Neighbours"), "rods": root.rods, "rules": "adjacent"},
                {"value": root.kinds.cyclic, "text": qsTr("One way"), "rods": root.rods, "rules": "cyclic"},
                {"value": root.kinds.star, "text": qsTr("Through B"), "rods": root.rods, "rules": "star"},
                {"value": root.kinds.listed, "text": qsTr("Your own"), "rods": 3, "rules": "AB,BC,CB,CA"}
            ).filter(option => option.value !== root.kinds.star || root.rods > 3)
            current: root.setup.kind
            onChosen: kind => root.setup.kind = kind
        }
    }

    RowLayout {
        spacing: Theme.gap

        Label {
            Layout.fillWidth: !root.listed
            Layout.preferredHeight: Theme.px(32)
            text: root.listed ? qsTr("A disk may move") : root.setup.rulesSentence
            color: Theme.muted
        }

        Field {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(32)
            visible: root.listed
            title: qsTr("Allowed moves")
            text: root.setup.texts[SetupModel.Moves]
            wrong: root.setup.mistakeSide === SetupModel.Moves
            wrongAt: wrong ? root.setup.mistakeOffset : -1
            Accessible.description: wrong ? root.setup.mistake : example.text
            onTextEdited: root.setup.type(SetupModel.Moves, text)
            onAccepted: root.accepted()
        }

        Caption {
            id: example
            visible: root.listed
            text: qsTr("AB is a move from A to B.")
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }
}
