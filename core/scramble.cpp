#include "core/scramble.h"

#include "core/solver.h"
#include "core/solvers/solvers.h"

#include <algorithm>
#include <array>
#include <map>

namespace hanoi {
namespace {

constexpr int nearDisks = 4;

Position shuffled(Position position, int disks, std::mt19937_64& random, const Rules& rules = {}) {
    for (int disk = 1; disk <= disks; ++disk)
        position = position.with(disk, rules.rods()[random() % rules.rods().size()]);
    return position;
}

std::pair<std::uint64_t, std::uint64_t> distancesFor(int disks, Reach reach) {
    const std::uint64_t longest = towerMoves(disks);
    const std::uint64_t third = longest / 3;
    if (reach == Reach::Near) {
        const std::uint64_t most = std::clamp<std::uint64_t>(third, 1, towerMoves(nearDisks));
        return {(most / 2) + 1, most};
    }
    return reach == Reach::Medium ? std::pair{third + 1, longest - third}
                                  : std::pair{std::min(longest - third + 1, longest), longest};
}

} // namespace

Puzzle scramble(int disks, GoalKind goal, Reach reach, std::mt19937_64& random) {
    const auto [fewest, most] = distancesFor(disks, reach);
    // Every band holds a fair share of the draws at any size, so a few tries are enough.
    while (true) {
        Puzzle puzzle = Puzzle::classic(disks);
        if (goal == GoalKind::AnyPosition)
            puzzle.goal = shuffled(puzzle.goal, disks, random);
        puzzle.start = shuffled(puzzle.goal, reach == Reach::Near ? std::min(disks, nearDisks) : disks, random);
        const std::uint64_t moves = distance(puzzle.start, puzzle.goal);
        // From three disks up, a tower is never what the player hopes a scramble will give.
        if (moves >= fewest && moves <= most && (disks < 3 || !puzzle.start.towerRod()))
            return puzzle;
    }
}

Puzzle scramble(int disks, GoalKind goal, Reach reach, std::mt19937_64& random, const Rules& rules) {
    if (rules.isClassic())
        return scramble(disks, goal, reach, random);
    Puzzle puzzle = Puzzle::towers(disks, rules);
    if (goal == GoalKind::AnyPosition)
        puzzle.goal = shuffled(puzzle.goal, disks, random, rules);

    // No formula gives the longest distance here, so a few starts are drawn and ranked by theirs.
    constexpr std::size_t draws = 15;
    const std::shared_ptr<const Solver> solver = solverFor(puzzle);
    std::multimap<Count, Position> starts;
    while (starts.size() < draws) {
        const Position start =
            shuffled(puzzle.goal, reach == Reach::Near ? std::min(disks, nearDisks) : disks, random, rules);
        if (start != puzzle.goal && (disks < 3 || !start.towerRod()))
            starts.emplace(solver->fixedRoute(start).length(), start);
    }
    constexpr std::array<std::ptrdiff_t, 3> ranks{draws / 5, draws / 2, draws - 1}; // In the order of Reach.
    puzzle.start = std::next(starts.begin(), ranks.at(static_cast<std::size_t>(reach)))->second;
    return puzzle;
}

} // namespace hanoi
