#pragma once

#include "core/solvers/solvers.h"

namespace hanoi {

/// A shortest route with all its positions, by a search from both ends. Nothing if the route has more than `longest`
/// moves, if the search would need more than 512 MiB, or if it is stopped. Progress counts toward `expected` moves.
std::optional<std::vector<Position>> shortestRoute(const Puzzle& puzzle, std::uint64_t longest, std::uint64_t expected,
                                                   const SearchOptions& options);

/// The distance to one goal from every position in which only disks 1 to `disks` are out of place.
class DistanceTable {
public:
    /// The most disks that a table takes: they have up to 2^24 positions.
    static int mostDisks(int rodCount);

    /// Nothing if it is stopped.
    static std::optional<DistanceTable> build(const Position& goal, const Rules& rules, int disks,
                                              const SearchOptions& options);

    [[nodiscard]] std::uint16_t distanceFrom(const Position& position) const;
    [[nodiscard]] std::vector<Position> routeFrom(const Position& position) const;

private:
    DistanceTable(const Rules& rules, int disks);

    Rules m_rules;
    int m_disks;
    std::vector<std::uint16_t> m_distances;
};

} // namespace hanoi
