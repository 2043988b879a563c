#include "program/code_editing.h"

#include "program/python_text.h"

#include <QTextBlock>
#include <QTextDocument>

namespace hanoi {
namespace {

QString indentationOf(const QString& line) {
    return line.left(std::ranges::find_if_not(line, [](QChar each) { return each.isSpace(); }) - line.begin());
}

} // namespace

CodeEditing::CodeEditing() {
    connect(this, &CodeEditing::changed, &m_colours, &QSyntaxHighlighter::rehighlight, Qt::QueuedConnection);
}

void CodeEditing::attach(QQuickTextDocument* document) {
    m_document = document;
    m_colours.setDocument(document->textDocument());
    emit changed();
}

void CodeEditing::Colours::highlightBlock(const QString& text) {
    static const QRegularExpression words(QStringLiteral(
        R"(\b(?:(\d[\w.]*)|and|as|assert|async|await|break|class|continue|def|del|elif|else|except|False|finally|for|)"
        R"(from|global|if|import|in|is|lambda|None|nonlocal|not|or|pass|raise|return|True|try|while|with|yield)\b)"));
    for (const QRegularExpressionMatch& word : words.globalMatch(text))
        setFormat(static_cast<int>(word.capturedStart()), static_cast<int>(word.capturedLength()),
                  word.capturedLength(1) > 0 ? m_owner.m_number : m_owner.m_keyword);

    // A block's state is the quotation mark of a triple-quoted string that is still open at its end.
    const QString opening(previousBlockState() > 0 ? 3 : 0, QChar(std::max(previousBlockState(), 0)));
    const QString whole = opening + text;
    setCurrentBlockState(0);
    for (const QRegularExpressionMatch& found : python::commentsAndStrings().globalMatch(whole)) {
        const qsizetype start = std::max<qsizetype>(found.capturedStart() - opening.size(), 0);
        setFormat(static_cast<int>(start), static_cast<int>(found.capturedEnd() - opening.size() - start),
                  found.captured().startsWith(u'#') ? m_owner.m_comment : m_owner.m_string);
        if (const QString quotes = found.captured(1); !quotes.isEmpty() && !found.captured().mid(3).endsWith(quotes))
            setCurrentBlockState(quotes[0].unicode());
    }
}

// Bindings may ask these two before there is a document.

int CodeEditing::startOfLine(int line) const {
    const QTextDocument* text = m_colours.document();
    return text ? text->findBlockByNumber(std::clamp(line, 1, text->blockCount()) - 1).position() : 0;
}

int CodeEditing::lineAt(int position) const {
    return m_colours.document() ? m_colours.document()->findBlock(position).blockNumber() + 1 : 1;
}

QTextCursor CodeEditing::selection(int from, int to) const {
    QTextCursor cursor(m_colours.document());
    cursor.setPosition(from);
    cursor.setPosition(to, QTextCursor::KeepAnchor);
    return cursor;
}

/// Python refuses a mix of tabs and spaces, so a level is whatever the program's first indented line has.
QString CodeEditing::level() const {
    static const QRegularExpression first(QStringLiteral(R"(^(?:def|class|if|for|while)\b.*:\s*\n([ \t]+)\S)"),
                                          QRegularExpression::MultilineOption);
    const QString found = first.match(m_colours.document()->toPlainText()).captured(1);
    return found.isEmpty() ? QStringLiteral("    ") : found;
}

void CodeEditing::breakLine(int from, int to) {
    static const QRegularExpression leaves(QStringLiteral(R"(^(return|pass|break|continue|raise)\b)"));
    const QTextCursor start = selection(from, from);
    const QString before = start.block().text().left(start.positionInBlock());
    const QString code = QString(before).remove(python::commentsAndStrings()).trimmed();
    QString indentation = indentationOf(before);
    if (code.endsWith(u':'))
        indentation += level();
    else if (code.contains(leaves))
        indentation = indentation.mid(level().size());
    selection(from, to).insertText(u'\n' + indentation);
}

void CodeEditing::eachLine(int from, int to, const std::function<void(QTextCursor&)>& change) {
    QTextCursor cursor = selection(from, from);
    const int last = lineAt(std::max(from, to - 1));
    const int first = lineAt(from);
    cursor.beginEditBlock();
    for (int line = first; line <= last; ++line) {
        cursor.setPosition(startOfLine(line));
        change(cursor);
    }
    cursor.endEditBlock();
}

void CodeEditing::indent(int from, int to) {
    if (from == to)
        selection(from, to).insertText(level());
    else
        eachLine(from, to, [step = level()](QTextCursor& line) { line.insertText(step); });
}

void CodeEditing::unindent(int from, int to) {
    eachLine(from, to, [step = level()](QTextCursor& line) {
        const auto size = static_cast<int>(std::min(step.size(), indentationOf(line.block().text()).size()));
        line.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor, size);
        line.removeSelectedText();
    });
}

bool CodeEditing::eraseLevel(int from, int to) {
    const QTextCursor cursor = selection(from, to);
    const int column = cursor.positionInBlock();
    if (from != to || column == 0 || column > indentationOf(cursor.block().text()).size())
        return false;
    selection(from - 1 - ((column - 1) % static_cast<int>(level().size())), from).removeSelectedText();
    return true;
}

} // namespace hanoi
