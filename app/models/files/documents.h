#pragma once

#include "common/desk.h"
#include "play/game_model.h"

#include <QUrl>

namespace hanoi {

class Journey;
class Lists;
class Program;

/// What comes into the window and goes out of it: saved games, move lists, exports and the clipboard.
class Documents : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QString name READ name NOTIFY changed)

public:
    /// Those who take what is not a saved game or a puzzle.
    struct Takers {
        Lists& lists;
        Program& program;
        Journey& journey;
    };

    Documents(GameModel& game, Takers takers, Preferences& preferences, Desk& desk);

    /// That of the current game's file, if it has one.
    [[nodiscard]] QString name() const;

    /// A saved game, a program or a move list. `puzzle` is what a list is to be checked against.
    void openFile(const QString& path, const std::optional<Puzzle>& puzzle);
    Q_INVOKABLE void openFile(const QString& path) { openFile(path, std::nullopt); }
    Q_INVOKABLE void openUrls(const QList<QUrl>& urls);
    Q_INVOKABLE void open();
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveAs();
    Q_INVOKABLE void exportMoves(bool asCsv);

    Q_INVOKABLE void paste();

    /// One "POSITION to POSITION" line is a puzzle. Other text is a daily result, a program or a move list.
    Q_INVOKABLE void takeText(const QString& text);

signals:
    void changed();
    void puzzlePasted(const hanoi::Puzzle& puzzle);

private:
    void openFiles(const QStringList& paths);
    void saveTo(const QString& path);
    void remember(const QString& path);
    void setPath(const QString& path);

    GameModel& m_game;
    Takers m_takers;
    Preferences& m_preferences;
    Desk& m_desk;
    QString m_path;
};

} // namespace hanoi
