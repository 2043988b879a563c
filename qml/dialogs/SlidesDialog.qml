import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Dialog {
    id: dialog

    readonly property SlidesForm form: Paper.slides

    title: qsTr("Slides")
    idealWidth: Theme.px(1040)
    idealHeight: Theme.px(480)
    onAboutToShow: form.begin(Theme)
    onOpened: save.forceActiveFocus()

    RowLayout {
        spacing: Theme.padding

        StretchEnd {
            end: SlidesForm.First
        }

        StretchEnd {
            end: SlidesForm.Last
        }
    }

    RowLayout {
        Layout.fillHeight: false
        Layout.topMargin: Theme.gap
        spacing: Theme.gap

        Caption {
            text: stride.title
            strong: true
        }

        Segmented {
            id: stride
            title: qsTr("One slide for each")
            options: [qsTr("Line"), qsTr("Call"), qsTr("Move")]
            current: dialog.form.stride
            onChosen: index => dialog.form.stride = index
        }

        Label {
            Layout.fillWidth: true
            rightPadding: Theme.gap
            text: dialog.form.mistake || qsTr("%n slide(s)", "", dialog.form.pages)
            color: dialog.form.mistake === "" ? Theme.muted : Theme.warning
            horizontalAlignment: Text.AlignRight
            wrapMode: Text.Wrap
        }

        Button {
            id: save
            text: qsTr("Save as PDF…")
            primary: true
            enabled: dialog.form.mistake === ""
            onClicked: {
                Paper.saveSlides();
                dialog.close();
            }
        }
    }
}
