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
    hint.stages.reserve(hint.chain.size());
    for (const Move& move : hint.chain) {
        const Rod destination = hint.stages.empty() ? goal.rodOf(move.disk) : move.to;
        hint.stages.push_back({position.withTower(move.disk - 1, move.spare()), destination});
    }
    return hint;
}

std::optional<Hint> hintFor(const Route& route) {
    if (route.length() == 0)
        return std::nullopt;
    Hint hint;
    hint.proved = route.proved();
    const Position here = route.positionAfter(0);
    // Each link is the first move of the largest disk that must move before the link above it can.
    Position aim = route.positionAfter(route.length());
    for (Count moves = route.length(); moves > 0;) {
        const Move needed = moveBetween(here, aim);
        const auto hasLeft = [&](const Count& later) {
            return route.positionAfter(later).rodOf(needed.disk) != needed.from;
        };
        moves = firstWhere(Count{1}, moves, hasLeft) - 1;
        aim = route.positionAfter(moves);
        hint.chain.push_back(route.moveAfter(moves));
        hint.stages.push_back({aim, needed.to});
    }
    return hint;
}

} // namespace hanoi
