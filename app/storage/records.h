#pragma once

#include "app/storage/file_error.h"
#include "core/game.h"

#include <QJsonObject>
#include <QMap>

namespace hanoi::storage {

/// The best wins without help. Both are empty if the puzzle was only solved with help.
struct Record {
    std::optional<Count> fewestMoves;
    std::optional<Milliseconds> bestTime;

    bool operator==(const Record&) const = default;
};

/// The origin of a game of the journey, under which its stars are kept.
QString journeyOrigin(const Puzzle& puzzle);

/// Where any move is allowed the rods are all alike, so every trip from tower to tower shares one record.
bool sharesARecord(const Puzzle& puzzle);

/// A player's records and stars, in one file that all windows share. Only the destructor ever waits for its lock.
class Records {
public:
    struct Improvement {
        bool moves = false;
        bool time = false;
    };

    /// Reads nothing until reload() or addWin().
    explicit Records(const QString& folder);
    Records(const Records&) = delete;
    Records& operator=(const Records&) = delete;

    /// Makes a last try to save.
    ~Records();

    /// Throws FileError, after setting a damaged file aside.
    void reload();

    /// Nothing if the puzzle was never solved.
    [[nodiscard]] std::optional<Record> find(const Puzzle& puzzle) const;
    [[nodiscard]] bool empty() const { return m_records.isEmpty(); }

    /// The puzzles that were solved, in no useful order.
    [[nodiscard]] std::vector<Puzzle> puzzles() const;

    /// The most that a game with this origin has earned.
    [[nodiscard]] int stars(const QString& origin) const { return m_stars.value(origin); }

    /// Notes a game if it is won, and calls save(). The win is known from then on, even if that throws.
    Improvement addWin(const Game& game, int stars = 0);

    /// Writes what is unsaved, unless another window holds the lock for all of `patience`. Throws FileError.
    void save(Milliseconds patience = {});
    [[nodiscard]] bool unsaved() const { return m_unsaved; }

private:
    /// Adds the file's contents to ours, or returns what is wrong with them.
    std::optional<FileError> mergeFile();
    Improvement merge(const QString& puzzle, const Record& record);
    void mergeStars(const QString& origin, int stars);
    [[nodiscard]] QJsonObject fields() const;

    QString m_path;
    QMap<QString, Record> m_records; ///< By the puzzle's text.
    QMap<QString, int> m_stars;      ///< By the game's origin.
    bool m_unsaved = false;
};

} // namespace hanoi::storage
