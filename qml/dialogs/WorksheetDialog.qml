import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

Dialog {
    id: dialog

    readonly property WorksheetForm form: Paper.worksheet

    title: qsTr("Worksheets")
    idealWidth: Theme.px(1120)
    idealHeight: Theme.px(640)
    onAboutToShow: form.begin()
    onOpened: printButton.forceActiveFocus()

    RowLayout {
        spacing: Theme.margin

        GridLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.px(290)
            Layout.rightMargin: Theme.gap
            columns: 2
            rowSpacing: Theme.px(10)
            columnSpacing: Theme.margin

            Caption {
                text: qsTr("Disks")
            }

            DiskStepper {
                disks: dialog.form.disks
                onChosen: disks => dialog.form.disks = disks
            }

            Caption {
                text: versions.title
            }

            Field {
                id: versions
                Layout.fillWidth: true
                title: qsTr("Versions")
                text: dialog.form.versions
                onTextEdited: dialog.form.versions = text
            }

            Caption {
                text: seed.title
            }

            Field {
                id: seed
                Layout.fillWidth: true
                title: qsTr("Seed")
                text: dialog.form.seed
                onTextEdited: dialog.form.seed = text
            }

            Caption {
                text: paper.title
            }

            Segmented {
                id: paper

                readonly property list<string> names: ["a4", "letter"]

                title: qsTr("Paper")
                options: [qsTr("A4"), qsTr("Letter")]
                current: names.indexOf(dialog.form.paper)
                onChosen: index => dialog.form.paper = names[index]
            }

            Label {
                Layout.columnSpan: 2
                Layout.fillWidth: true
                Layout.fillHeight: true
                text: dialog.form.mistake || qsTr("%n page(s): the sheets, then their answer keys. Each sheet shows the seed that makes it again.", "", dialog.form.pages)
                color: dialog.form.mistake === "" ? Theme.muted : Theme.warning
                verticalAlignment: Text.AlignTop
                wrapMode: Text.Wrap
            }

            Button {
                Layout.columnSpan: 2
                Layout.fillWidth: true
                text: qsTr("Save as PDF…")
                enabled: printButton.enabled
                onClicked: {
                    Paper.saveWorksheet();
                    dialog.close();
                }
            }

            Button {
                id: printButton
                Layout.columnSpan: 2
                Layout.fillWidth: true
                text: qsTr("Print…")
                primary: true
                enabled: dialog.form.mistake === ""
                onClicked: {
                    Paper.printWorksheet();
                    dialog.close();
                }
            }
        }

        Sheet {
            title: qsTr("The first sheet")
            handout: dialog.form
        }

        Sheet {
            title: qsTr("Its answer key")
            handout: dialog.form
            page: dialog.form.pages / 2
        }
    }
}
