#include "core/review.h"

#include "core/solver.h"

namespace hanoi {
namespace {

/// The number of the first mistake among the moves after `from`, up to `to`.
std::optional<Count> mistakeIn(const Game& game, const Count& from, const Count& to) {
    const Count before = wasteAfter(game, from);
    if (wasteAfter(game, to) == before)
        return std::nullopt;
    // Only the player errs, so it is enough to search whole turns.
    const std::span<const Turn> turns = game.turns();
    const auto erred = [&](std::size_t turn) { return wasteAfter(game, turns[turn].end) > before; };
    return turns[firstWhere(game.turnAfter(from), game.turnAfter(to - 1), erred)].end;
}

} // namespace

int wasteOf(const Position& before, const Position& after, const Position& goal) {
    return static_cast<int>(distance(after, goal) + 1 - distance(before, goal));
}

Count wasteAfter(const Game& game, const Count& moves) {
    return moves + distance(game.positionAfter(moves), game.puzzle().goal) - game.bestPossible();
}

std::optional<Count> firstMistake(const Game& game) {
    const std::optional<Count> mistake = mistakeIn(game, 0, game.length());
    return mistake ? std::optional<Count>{*mistake - 1} : std::nullopt;
}

std::vector<Count> mistakes(const Game& game, unsigned parts) {
    std::vector<Count> found;
    for (unsigned part = 0; part < parts; ++part) {
        if (const auto mistake = mistakeIn(game, game.length() * part / parts, game.length() * (part + 1) / parts))
            found.push_back(*mistake);
    }
    return found;
}

} // namespace hanoi
