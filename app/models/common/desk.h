#pragma once

#include "common/message_line.h"

namespace hanoi {

/// A question for the platform's file dialog, which the desktop layer shows.
struct FileRequest {
    QString title;
    QString filter;
    QString suggestion; ///< A file name to save under; empty to open one.
    std::function<void(const QString& path)> use;

    /// If set, several files may be opened at once, and this is called in place of `use`.
    std::function<void(const QStringList& paths)> useAll{};
};

/// The file dialog and the clipboard, with the notice that tells the user how it went.
class Desk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")

public:
    MessageLine* notice() { return &m_notice; }

    void ask(const FileRequest& request) { emit fileWanted(request); }

    /// Asks for a name, and then writes the bytes under it.
    void askToWrite(const QString& title, const QString& filter, const QString& suggestion, const QByteArray& bytes);

    /// Runs an action, and shows any FileError that it throws.
    void attempt(const std::function<void()>& action);
    void complain(const QString& problem) { m_notice.show({MessageLine::Trouble, problem}); }

    Q_INVOKABLE void copy(const QString& text, const QString& news);

signals:
    void fileWanted(const hanoi::FileRequest& request);

private:
    MessageLine m_notice;
};

} // namespace hanoi
