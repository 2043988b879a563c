pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Hanoi
import Hanoi.Models
import Hanoi.State

// The program's text with numbered lines. It can always be edited, and during a run it marks the current line.
Item {
    id: editor

    required property int textSize
    required property int currentLine
    required property bool faulty

    readonly property real lineHeight: Math.max(sheet.contentHeight / sheet.lineCount, 1)
    readonly property int cursorLine: editing.lineAt(sheet.cursorPosition)
    readonly property color markColor: faulty ? Theme.warning : Theme.accent

    function edit(): void {
        sheet.forceActiveFocus();
    }

    // It names the document and the text's height, so that bindings follow when the lines move.
    function boxOf(line: int): rect {
        return editing.document && sheet.contentHeight > 0 ? sheet.positionToRectangle(editing.startOfLine(line)) : Qt.rect(0, 0, 0, 0);
    }

    function scrollTo(top: real, bottom: real): void {
        const wanted = Math.min(Math.max(page.contentY, bottom - page.height), top);
        page.contentY = Math.max(0, Math.min(wanted, page.contentHeight - page.height));
    }

    function revealCursor(): void {
        const box = sheet.cursorRectangle;
        const wanted = Math.min(Math.max(page.contentX, box.right + 2 * textSize - page.width), box.left - 2 * textSize);
        page.contentX = Math.max(0, Math.min(wanted, page.contentWidth - page.width));
        scrollTo(box.top - sheet.topPadding, box.bottom + sheet.topPadding);
    }

    // With a line or two around it, so that the eye need not follow the edge.
    function revealCurrentLine(): void {
        const around = Math.min(2 * lineHeight, (page.height - lineHeight) / 2);
        if (currentLine > 0)
            scrollTo(mark.y + page.contentY - around, mark.y + page.contentY + lineHeight + around);
    }

    // Returns whether the key was one of the editor's own.
    function takeKey(key: int, modifiers: int): bool {
        const from = sheet.selectionStart;
        const to = sheet.selectionEnd;
        const enter = key === Qt.Key_Return || key === Qt.Key_Enter;
        const rows = Math.max(1, Math.floor(page.height / lineHeight) - 1);
        if (enter && (modifiers & Qt.ControlModifier))
            Commands.lesson.program.run.triggered();
        else if (enter)
            editing.breakLine(from, to);
        else if (key === Qt.Key_Tab)
            editing.indent(from, to);
        else if (key === Qt.Key_Backtab)
            editing.unindent(from, to);
        else if (key === Qt.Key_PageUp || key === Qt.Key_PageDown)
            sheet.cursorPosition = editing.startOfLine(cursorLine + (key === Qt.Key_PageUp ? -rows : rows));
        else if (key === Qt.Key_Escape && !Program.running)
            Shell.boardWanted();
        else
            return key === Qt.Key_Backspace && modifiers === Qt.NoModifier && editing.eraseLevel(from, to);
        return true;
    }

    clip: true
    onCurrentLineChanged: Shell.later(revealCurrentLine)
    onTextSizeChanged: Shell.later(revealCurrentLine)
    onHeightChanged: Shell.later(sheet.activeFocus ? revealCursor : revealCurrentLine)

    CodeEditing {
        id: editing
        document: sheet.textDocument
        keywordColor: Theme.keyword
        numberColor: Theme.warning
        stringColor: Theme.accent
        commentColor: Theme.muted
    }

    Connections {
        target: Program.source

        function onReplaced(): void {
            sheet.cursorPosition = 0;
            page.contentX = page.contentY = 0;
        }
    }

    Rectangle {
        y: sheet.cursorRectangle.y - page.contentY
        width: editor.width
        height: sheet.cursorRectangle.height
        radius: Theme.px(5)
        visible: sheet.activeFocus
        color: Theme.hover
    }

    Rectangle {
        id: mark

        readonly property rect box: editor.boxOf(editor.currentLine)

        objectName: "current line"
        y: box.y - page.contentY
        width: editor.width
        height: box.height
        radius: Theme.px(5)
        visible: editor.currentLine > 0
        color: editor.faulty ? Theme.warningTint : Theme.tint

        Rectangle {
            width: Theme.px(4)
            height: mark.height
            radius: width / 2
            color: editor.markColor
        }
    }

    // Only the numbers in sight are made.
    Repeater {
        id: numbers

        readonly property int first: Math.max(1, Math.floor(page.contentY / editor.lineHeight) - 1)

        model: Math.min(Math.ceil(editor.height / editor.lineHeight) + 4, 200)

        Caption {
            required property int index
            readonly property int line: numbers.first + index
            readonly property rect box: editor.boxOf(line)

            y: box.y - page.contentY
            width: page.x - Math.round(editor.textSize * 0.9)
            height: box.height
            visible: line <= sheet.lineCount
            text: line
            code: true
            color: line === editor.currentLine ? editor.markColor : sheet.activeFocus && line === editor.cursorLine ? Theme.ink : Theme.muted
            font.pixelSize: Math.max(10, Math.round(editor.textSize * 0.8))
            horizontalAlignment: Text.AlignRight
        }
    }

    Flickable {
        id: page
        x: Math.round(Theme.px(6) + editor.textSize * (1 + 0.5 * Math.max(String(sheet.lineCount).length, 2)))
        width: editor.width - x
        height: editor.height
        contentWidth: sheet.width
        contentHeight: sheet.height
        clip: true
        boundsBehavior: Flickable.StopAtBounds

        T.ScrollBar.vertical: ScrollBar {}
        T.ScrollBar.horizontal: ScrollBar {
            implicitHeight: implicitWidth
        }

        TextEdit {
            id: sheet
            width: Math.max(implicitWidth, page.width)
            height: Math.max(implicitHeight, page.height)
            topPadding: Theme.px(3)
            bottomPadding: Theme.px(10)
            rightPadding: Theme.px(12)
            text: Program.source.text
            textFormat: TextEdit.PlainText
            color: Theme.ink
            selectionColor: Theme.accent
            selectedTextColor: Theme.accentInk
            selectByMouse: true
            activeFocusOnTab: true
            inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText
            tabStopDistance: editor.textSize * 2.4
            font.family: Theme.codeFamily
            font.pixelSize: editor.textSize
            font.preferShaping: false
            Accessible.role: Accessible.EditableText
            Accessible.name: qsTr("Python program")
            Accessible.description: editor.currentLine > 0 ? qsTr("Line %1 is current. Escape leaves the editor.").arg(editor.currentLine) : qsTr("Escape leaves the editor.")
            Accessible.multiLine: true
            Accessible.editable: true

            onTextChanged: Program.source.text = text
            onCursorRectangleChanged: if (activeFocus) editor.revealCursor()
            Keys.onPressed: event => event.accepted = editor.takeKey(event.key, event.modifiers)
        }
    }
}
