#pragma once

#include "core/solvers/flood.h"
#include "core/solvers/searches.h"

#include <mutex>
#include <unordered_set>

namespace hanoi {

/// Solves with four rods or more. It answers from what its searches have found, and otherwise by a fixed method.
class SearchingSolver final : public Solver {
public:
    SearchingSolver(const Position& goal, const Rules& rules, std::shared_ptr<const Solver> method);

    Route fixedRoute(const Position& from) const override;
    Route route(const Position& from) const override;
    Distance distance(const Position& from) const override;
    bool provesAll() const override { return m_tableDisks == m_goal.disks() && m_hasTable; }
    bool searchWouldHelp(const Position& from) const override;

private:
    void runSearch(const Position& from, const SearchOptions& options) const override;
    [[nodiscard]] int disksInPlay(const Position& from) const { return largestOf(from.differences(m_goal)); }
    [[nodiscard]] const DistanceTable* tableFor(const Position& from) const;
    [[nodiscard]] std::optional<Route> foundRoute(const Position& from) const;
    [[nodiscard]] Distance fixedDistance(const Position& from) const;
    [[nodiscard]] std::uint64_t longestToSearch(const Position& from) const;
    void remember(const Position& from, const std::optional<std::vector<Position>>& route) const;

    Position m_goal;
    Rules m_rules;
    std::shared_ptr<const Solver> m_method;
    int m_tableDisks;

    mutable std::mutex m_searching;               ///< One search at a time, so that memory stays within its limit.
    mutable std::optional<DistanceTable> m_table; ///< Written once, before m_hasTable is set.
    mutable std::atomic<bool> m_hasTable = false;

    mutable std::mutex m_findings; ///< Guards the four below, and is never held for long.
    mutable std::unordered_map<Position, Position, PositionHash> m_next; ///< Along the routes that were found.
    mutable std::unordered_set<Position, PositionHash> m_tooFar;
    mutable std::unordered_map<Position, Distance, PositionHash> m_fixedDistances;
    mutable std::deque<Route> m_lastFixedRoutes;
};

} // namespace hanoi
