#pragma once

#include <QQuickTextDocument>
#include <QSyntaxHighlighter>
#include <QTextCursor>

namespace hanoi {

/// Makes a TextEdit an editor for Python: colours, indentation, and where the lines are.
class CodeEditing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument* document MEMBER m_document WRITE attach NOTIFY changed)
    Q_PROPERTY(QColor keywordColor MEMBER m_keyword NOTIFY changed)
    Q_PROPERTY(QColor numberColor MEMBER m_number NOTIFY changed)
    Q_PROPERTY(QColor stringColor MEMBER m_string NOTIFY changed)
    Q_PROPERTY(QColor commentColor MEMBER m_comment NOTIFY changed)

public:
    CodeEditing();
    void attach(QQuickTextDocument* document);

    /// Lines count from 1.
    Q_INVOKABLE int startOfLine(int line) const;
    Q_INVOKABLE int lineAt(int position) const;

    // Each of these is one step to undo, and is given the selection.

    /// Keeps the indentation, with one level more after a colon and one less after a return.
    Q_INVOKABLE void breakLine(int from, int to);
    Q_INVOKABLE void indent(int from, int to);
    Q_INVOKABLE void unindent(int from, int to);

    /// Within the indentation, Backspace takes a whole level. Returns whether it did.
    Q_INVOKABLE bool eraseLevel(int from, int to);

signals:
    void changed();

private:
    class Colours : public QSyntaxHighlighter {
    public:
        explicit Colours(CodeEditing& owner) : QSyntaxHighlighter(static_cast<QObject*>(nullptr)), m_owner(owner) {}

    private:
        void highlightBlock(const QString& text) override;

        CodeEditing& m_owner;
    };

    [[nodiscard]] QTextCursor selection(int from, int to) const;
    [[nodiscard]] QString level() const;
    void eachLine(int from, int to, const std::function<void(QTextCursor&)>& change);

    QQuickTextDocument* m_document = nullptr;
    QColor m_keyword;
    QColor m_number;
    QColor m_string;
    QColor m_comment;
    Colours m_colours{*this};
};

} // namespace hanoi
