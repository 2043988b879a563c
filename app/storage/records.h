#pragma once

#include "app/storage/file_error.h"
#include "core/game.h"

#include <QMap>

namespace hanoi::storage {

/// The best wins without help. Both are empty if the puzzle was only solved with help.
struct Record {
    std::optional<Count> fewestMoves;
    std::optional<Milliseconds> bestTime;

    bool operator==(const Record&) const = default;
};

/// The player's records, in one file that all windows share. Any puzzle from tower to tower counts as the classic one.
class Records {
    Q_DECLARE_TR_FUNCTIONS(Records)

public:
    struct Improvement {
        bool moves = false;
        bool time = false;
    };

    /// Reads nothing until reload() or addWin().
    explicit Records(const QString& folder);

    /// Throws FileError, after setting a damaged file aside.
    void reload();

    /// Nothing if the puzzle was never solved.
    [[nodiscard]] std::optional<Record> find(const Puzzle& puzzle) const;

    /// Ignores a game that is not won. If it throws FileError, find() still knows the win, and the next one saves it.
    Improvement addWin(const Game& game);

private:
    /// Adds the file's records to ours. If it was damaged, returns what became of it.
    std::optional<FileError> mergeFile();
    Improvement merge(const QString& puzzle, const Record& record);

    QString m_path;
    QMap<QString, Record> m_records; ///< By the puzzle's text.
};

} // namespace hanoi::storage
