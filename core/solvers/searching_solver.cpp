#include "core/solvers/searching_solver.h"

#include "core/solvers/carry.h"

#include <algorithm>

namespace hanoi {
namespace {

// With four rods and every move allowed, searches go past what a table holds.
constexpr int mostDisksAtAnyDistance = 15;
constexpr int mostDisksWhenNear = 20;
constexpr std::uint64_t nearMoves = 60;

constexpr std::uint64_t anyLength = std::numeric_limits<std::uint64_t>::max();
constexpr std::size_t mostRemembered = 100'000;

} // namespace

SearchingSolver::SearchingSolver(const Position& goal, const Rules& rules, std::shared_ptr<const Solver> method)
    : m_goal(goal), m_rules(rules), m_method(std::move(method)),
      m_tableDisks(std::min(goal.disks(), DistanceTable::mostDisks(rules.rodCount()))) {}

/// A large puzzle's route takes milliseconds, and one move of a game asks for the same few again and again.
Route SearchingSolver::fixedRoute(const Position& from) const {
    constexpr std::size_t mostKept = 4;
    std::unique_lock lock(m_findings);
    const auto kept = std::ranges::find(m_lastFixedRoutes, from, [](const Route& old) { return old.positionAfter(0); });
    if (kept != m_lastFixedRoutes.end())
        return *kept;
    lock.unlock();
    Route fixed = m_method->fixedRoute(from);
    lock.lock();
    if (m_lastFixedRoutes.size() == mostKept)
        m_lastFixedRoutes.pop_front();
    m_lastFixedRoutes.push_back(fixed);
    return fixed;
}

const DistanceTable* SearchingSolver::tableFor(const Position& from) const {
    return m_hasTable && m_table && disksInPlay(from) <= m_tableDisks ? &*m_table : nullptr;
}

std::optional<Route> SearchingSolver::foundRoute(const Position& from) const {
    if (const DistanceTable* table = tableFor(from))
        return Route(table->routeFrom(from));
    const std::scoped_lock lock(m_findings);
    std::vector positions{from};
    for (auto next = m_next.find(from); next != m_next.end(); next = m_next.find(next->second))
        positions.push_back(next->second);
    return positions.back() == m_goal ? std::optional{Route(std::move(positions))} : std::nullopt;
}

Route SearchingSolver::route(const Position& from) const {
    // A fixed route that is proved comes first: it is the same for everyone, and a game keeps it as one run.
    const Route fixed = fixedRoute(from);
    return fixed.proved() ? fixed : foundRoute(from).value_or(fixed);
}

Distance SearchingSolver::distance(const Position& from) const {
    if (const DistanceTable* table = tableFor(from))
        return {table->distanceFrom(from)};
    const Distance fixed = fixedDistance(from);
    const std::optional<Route> found = fixed.proved ? std::nullopt : foundRoute(from);
    return found ? found->distance() : fixed;
}

/// Remembered, since a review asks about every position of a game after every move.
Distance SearchingSolver::fixedDistance(const Position& from) const {
    std::unique_lock lock(m_findings);
    if (const auto known = m_fixedDistances.find(from); known != m_fixedDistances.end())
        return known->second;
    lock.unlock();
    Distance fixed = fixedRoute(from).distance();
    lock.lock();
    if (m_fixedDistances.size() > mostRemembered)
        m_fixedDistances.clear();
    m_fixedDistances.emplace(from, fixed);
    return fixed;
}

/// 0 if the position is past what searches take on.
std::uint64_t SearchingSolver::longestToSearch(const Position& from) const {
    const int disks = disksInPlay(from);
    if (disks <= m_tableDisks)
        return anyLength;
    if (m_rules != Rules(4) || disks > mostDisksWhenNear)
        return 0;
    return disks <= mostDisksAtAnyDistance ? anyLength : nearMoves;
}

bool SearchingSolver::searchWouldHelp(const Position& from) const {
    // A table of the whole game is worth having even here and now: it answers for every later position.
    if (m_tableDisks == m_goal.disks())
        return !m_hasTable;
    if (longestToSearch(from) == 0 || distance(from).proved)
        return false;
    const std::scoped_lock lock(m_findings);
    return !m_tooFar.contains(from);
}

void SearchingSolver::runSearch(const Position& from, const SearchOptions& options) const {
    const std::scoped_lock lock(m_searching);
    if (!options.oneQuestion && !m_hasTable && disksInPlay(from) <= m_tableDisks) {
        m_table = DistanceTable::build(m_goal, m_rules, m_tableDisks, options);
        m_hasTable = m_table.has_value();
    }
    const Distance known = distance(from);
    if (known.proved || options.stop.stop_requested())
        return;
    const std::uint64_t longest = longestToSearch(from);
    Count expected = std::min<Count>(known.moves, longest);
    if (m_rules.kind() == Rules::Kind::Classic)
        expected = std::min<Count>(expected, bestSplit(disksInPlay(from), m_rules.rods().size()).moves);
    const auto found = shortestRoute({from, m_goal, m_rules}, longest, static_cast<std::uint64_t>(expected), options);
    if (found || !options.stop.stop_requested())
        remember(from, found);
}

void SearchingSolver::remember(const Position& from, const std::optional<std::vector<Position>>& route) const {
    const std::scoped_lock lock(m_findings);
    if (m_next.size() + m_tooFar.size() > mostRemembered) {
        m_next.clear();
        m_tooFar.clear();
    }
    if (!route)
        m_tooFar.insert(from);
    for (std::size_t move = 1; route && move < route->size(); ++move)
        m_next.try_emplace((*route)[move - 1], (*route)[move]);
}

} // namespace hanoi
