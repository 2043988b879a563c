#pragma once

#include "core/game.h"
#include "core/movelist/options.h"

#include <QByteArray>
#include <QString>

#include <functional>

namespace hanoi::storage {

inline constexpr qint64 maxListBytes = qint64{256} << 20;
inline constexpr std::size_t maxListMoves = std::size_t{1} << 20;

/// What is known about a list. Whatever is left out is worked out from the list.
struct ListRequest {
    std::optional<Puzzle> puzzle;
    std::optional<movelist::RodNames> rods;
    movelist::Columns columns;
};

/// One way to read an ambiguous list.
struct ListChoice {
    QString label;
    ListRequest request;
};

struct LoadedList {
    /// The legal moves, with the cursor at the end. None if unreadable, ambiguous, over a limit or cancelled.
    std::optional<Game> game;
    bool illegal = false;
    int blocker = 0; ///< The disk in the way of the illegal move, if one is.
    bool cancelled = false;
    QString headline; ///< The verdict in a sentence.
    QString detail;   ///< Why, and how the list was read. Plain text of several lines, which may quote the list.
    std::vector<ListChoice> choices;
};

/// Reads and plays a move list, on any thread. `keepGoing` is told the progress from 0 to 1, and can cancel.
LoadedList loadMoveList(const QByteArray& bytes, const ListRequest& request,
                        const std::function<bool(double fraction)>& keepGoing);

} // namespace hanoi::storage
