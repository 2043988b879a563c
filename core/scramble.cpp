#include "core/scramble.h"

#include "core/solver.h"

#include <algorithm>

namespace hanoi {
namespace {

constexpr int nearDisks = 4;

Position shuffled(Position position, int disks, std::mt19937_64& random) {
    for (int disk = 1; disk <= disks; ++disk)
        position = position.with(disk, allRods[random() % allRods.size()]);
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

} // namespace hanoi
