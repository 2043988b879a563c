#pragma once

#include "files/list_checker.h"

#include <QUrl>

namespace hanoi {

/// A question for the platform's file dialog, which the desktop layer shows.
struct FileRequest {
    QString title;
    QString filter;
    QString suggestion; ///< A file name to save under; empty to open one.
    std::function<void(const QString& path)> use;
};

/// What comes into the window and goes out of it: saved games, move lists, exports and the clipboard.
class Documents : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(QString name READ name NOTIFY changed)

public:
    Documents(GameModel& game, ListChecker& checker, Preferences& preferences, MessageLine& notice);

    /// That of the current game's file, if it has one.
    [[nodiscard]] QString name() const;

    /// A saved game or a move list. `puzzle` is what a list is to be checked against.
    void openFile(const QString& path, const std::optional<Puzzle>& puzzle);
    Q_INVOKABLE void openFile(const QString& path) { openFile(path, std::nullopt); }
    Q_INVOKABLE void openUrl(const QUrl& url);
    Q_INVOKABLE void open();
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveAs();
    Q_INVOKABLE void exportMoves(bool asCsv);

    /// `grab` is the result of an item's grabToImage().
    Q_INVOKABLE void exportPicture(const QString& suggestion, QObject* grab);

    Q_INVOKABLE void copy(const QString& text, const QString& news) const;
    Q_INVOKABLE void paste();

    /// One "POSITION to POSITION" line is a puzzle, and other text a move list.
    Q_INVOKABLE void takeText(const QString& text);

signals:
    void changed();
    void fileWanted(const hanoi::FileRequest& request);
    void gameOpened();
    void puzzlePasted(const hanoi::Puzzle& puzzle);

private:
    void attempt(const std::function<void()>& action);
    void askToWrite(const QString& title, const QString& filter, const QString& suggestion, const QByteArray& bytes);
    void saveTo(const QString& path);
    void remember(const QString& path);
    void setPath(const QString& path);

    GameModel& m_game;
    ListChecker& m_checker;
    Preferences& m_preferences;
    MessageLine& m_notice;
    QString m_path;
};

} // namespace hanoi
