import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// The first or the last slide, with the controls that choose it.
ColumnLayout {
    id: root

    required property int end
    readonly property bool first: end === SlidesForm.First
    readonly property string move: Paper.slides.moves[end]

    Layout.preferredWidth: 1
    spacing: Theme.gap

    Sheet {
        title: root.first ? qsTr("First slide") : qsTr("Last slide")
        handout: Paper.slides
        page: root.first ? 0 : Paper.slides.pages - 1
    }

    RowLayout {
        Layout.alignment: Qt.AlignHCenter
        Layout.fillWidth: false
        Layout.fillHeight: false
        spacing: Theme.gap

        Caption {
            text: field.title
            strong: true
        }

        Field {
            id: field
            Layout.preferredWidth: Theme.px(110)
            title: root.first ? qsTr("From move") : qsTr("To move")
            text: root.move
            onActiveFocusChanged: if (activeFocus) Shell.later(selectAll)
            onTextEdited: Paper.slides.goToMove(root.end, text)
        }

        Button {
            text: root.first ? qsTr("Begin a step earlier") : qsTr("End a step earlier")
            glyph: "left"
            autoRepeat: true
            onClicked: Paper.slides.stepBack(root.end)
        }

        Button {
            text: root.first ? qsTr("Begin a step later") : qsTr("End a step later")
            glyph: "right"
            autoRepeat: true
            onClicked: Paper.slides.stepForward(root.end)
        }
    }
}
