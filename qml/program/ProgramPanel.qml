import QtQuick
import QtQuick.Layouts
import Hanoi
import Hanoi.Models
import Hanoi.State

// The student's program, the call that starts it if it has none, and what it has printed.
Panel {
    id: panel

    readonly property ProgramCommands commands: Commands.lesson.program

    // In Present the text grows until the longest line fills the pane, and stays legible even if that line must scroll.
    readonly property real lineInEms: Shell.presenting ? 0.6 * Learn.code.longestLine + 3 : 42
    readonly property int textSize: Math.max(11, Shell.presenting ? 11.5 * Theme.stage : 0, Math.min(15.5 * Theme.stage, (width - Theme.px(40)) / lineInEms))

    title: qsTr("Your program")
    note: Program.source.unsaved ? qsTr("%1, edited").arg(Program.source.name) : Program.source.name

    tools: [
        Button {
            text: qsTr("Program menu")
            glyph: "down"
            dropdown: panel.commands
            small: true
            quiet: true
        },
        Button {
            command: Program.running ? panel.commands.stop : panel.commands.run
            widestText: Program.running ? panel.commands.run.text : panel.commands.stop.text
            primary: !Program.hasRun
            small: true
        },
        Button {
            command: panel.commands.leave
            glyph: "cross"
            small: true
            quiet: true
        }
    ]

    Connections {
        target: panel.commands

        function onEditorWanted(): void {
            editor.edit();
        }
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.px(6)

        CodeEditor {
            id: editor
            Layout.fillWidth: true
            Layout.fillHeight: true
            textSize: panel.textSize
            currentLine: Learn.code.currentLine
            faulty: Learn.lesson.line.tone === MessageLine.Trouble
        }

        RowLayout {
            Layout.fillHeight: false
            visible: Program.source.needsCall
            spacing: Theme.gap

            Caption {
                leftPadding: Theme.px(6)
                text: call.title
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }

            Field {
                id: call
                Layout.fillWidth: true
                implicitHeight: panel.textSize * 2.1
                title: qsTr("Call")
                text: Program.source.call
                font.pixelSize: panel.textSize
                Accessible.description: qsTr("The program only defines functions, so Run ends with this call")
                onTextEdited: Program.source.call = text
                onAccepted: panel.commands.run.triggered()
            }
        }

        OutputView {
            Layout.fillWidth: true
            visible: Learn.lesson.hasSteps
            textSize: Math.max(11, Math.round(panel.textSize * 0.9))
            rows: Math.max(1, Math.min(6, Math.floor(panel.height / textSize / 10.5)))
        }
    }
}
