#pragma once

#include "core/count.h"
#include "core/position.h"

#include <functional>
#include <vector>

namespace hanoi {

/// How far the goal is.
struct Distance {
    Count moves;
    bool proved = true; ///< Otherwise a route has that many moves, and a shorter one may exist: say "at most".

    bool operator==(const Distance&) const = default;
};

/// A way to the goal, as a function of the move's number. It is cheap to copy, and safe to use on any thread.
class Route {
public:
    /// A route that is worked out when asked. `positionAfter` gets numbers up to the length.
    Route(Distance distance, std::function<Position(const Count&)> positionAfter);

    /// A shortest route that a search found, from its start to the goal.
    explicit Route(std::vector<Position> positions);

    [[nodiscard]] const Distance& distance() const { return m_distance; }
    [[nodiscard]] const Count& length() const { return m_distance.moves; }
    [[nodiscard]] bool proved() const { return m_distance.proved; }

    /// Whether a search found it. Another search may find another route, so a game keeps such a route as its moves.
    [[nodiscard]] bool searched() const { return m_searched; }

    /// The position after `moves` moves; the goal from length() on.
    [[nodiscard]] Position positionAfter(const Count& moves) const;

    /// The move that follows `moves` moves, below length().
    [[nodiscard]] Move moveAfter(const Count& moves) const;

    /// Where the next step after `moves` ends when disks 1 to `bundle` count as one.
    [[nodiscard]] Count leapAfter(const Count& moves, int bundle) const;

private:
    Distance m_distance;
    std::function<Position(const Count&)> m_positionAfter;
    bool m_searched = false;
};

} // namespace hanoi
