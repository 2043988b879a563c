#include "core/hint.h"

#include "core/solver.h"

namespace hanoi {

std::optional<Hint> hintFor(const Position& position, const Position& goal) {
    if (position == goal)
        return std::nullopt;
    Hint hint;
    Move largest = moveBetween(position, goal);
    if (const Solution solution(position, goal); solution.movesLargestTwice()) {
        hint.detour = {largest.to, solution.directLength(), solution.length()};
        largest.to = largest.spare();
    }
    hint.chain.reserve(static_cast<std::size_t>(largest.disk));
    hint.chain.push_back(largest);
    for (int disk = largest.disk - 1; disk > 0; --disk) {
        if (const Rod target = hint.chain.back().spare(); position.rodOf(disk) != target)
            hint.chain.push_back({disk, position.rodOf(disk), target});
    }
    return hint;
}

} // namespace hanoi
