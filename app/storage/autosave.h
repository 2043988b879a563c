#pragma once

#include "app/storage/file_error.h"
#include "core/session.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QStringList>

#include <memory>

namespace hanoi::storage {

/// Keeps one window's games. Each window writes a file of its own, and locks it for as long as it lives.
class Autosave {
    Q_DECLARE_TR_FUNCTIONS(Autosave)

public:
    /// Besides the current game, it keeps this many others that have moves, with this many turns between them.
    static constexpr std::size_t maxOtherGames = 20;
    static constexpr std::size_t maxOtherTurns = std::size_t{1} << 22;

    struct Resumed {
        std::vector<Game> games; ///< Oldest first; the last is the one to play. May be empty.
        QStringList problems;
    };

    explicit Autosave(const QString& folder);

    /// Takes over the games of every window that is no longer open. Their files go at the next good save().
    /// It never waits for a lock.
    Resumed resume();

    /// Throws FileError.
    void save(const Session& session);

private:
    struct TakenFile {
        QString path;
        QDateTime written;
        std::unique_ptr<QLockFile> lock;
    };

    std::vector<Game> takeOver(const QString& path);

    QDir m_folder;
    QString m_path;
    QLockFile m_lock;
    std::vector<TakenFile> m_takenOver;
};

} // namespace hanoi::storage
