#pragma once

#include "core/game.h"
#include "core/movelist/report.h"

#include <QByteArray>
#include <QString>

#include <functional>

namespace hanoi::storage {

inline constexpr qint64 maxListBytes = qint64{256} << 20;
inline constexpr std::size_t maxListMoves = std::size_t{1} << 20;

/// A file, or with no path, text that was pasted.
struct ListSource {
    QString path;
    QByteArray text{};
};

struct LoadedList {
    movelist::Report report;
    std::optional<Game> game; ///< The legal moves, with the cursor at the end, if a replay was wanted and there is one.
    std::optional<HelpUsed> help; ///< If the file is a saved game.
    QString fileError;            ///< Why the file could not be read.
    bool tooLong = false;         ///< It is past a limit.
    bool misfit = false;          ///< The pattern or the rod names did not fit it, and it was read without them.
};

/// Judges a move list or a saved game, on any thread. If `replay` is set it plays the moves too, and tells `replay` the
/// progress from 0 to 1. After Options::stop the result means nothing.
LoadedList loadMoveList(const ListSource& source, movelist::Options options,
                        const std::function<void(double fraction)>& replay = {});

/// The same for one of many lists. A pattern or rod names may be meant for the others, so if they don't fit, it is read
/// without them.
LoadedList loadOneOfMany(const ListSource& source, movelist::Options options,
                         const std::function<void(double fraction)>& replay = {});

} // namespace hanoi::storage
