#include "core/review.h"

#include "core/solver.h"
#include "core/solvers/solvers.h"

#include <utility>

namespace hanoi {
namespace {

/// Bounds the time that a review takes where each move has to be tried.
constexpr std::size_t mostTurnsTried = 5000;

Distance distanceAfter(const Game& game, const Count& moves) {
    return solverFor(game.puzzle())->distance(game.positionAfter(moves));
}

/// What the moves after `from`, up to `to`, wasted.
std::optional<Count> wasteBetween(const Game& game, const Count& from, const Count& to) {
    const Distance before = distanceAfter(game, from);
    const Distance after = distanceAfter(game, to);
    if (!before.proved || !after.proved)
        return std::nullopt;
    return to - from + after.moves - before.moves;
}

/// The number of the first mistake among the moves after `from`, up to `to`.
std::optional<Count> mistakeIn(const Game& game, const Count& from, const Count& to, std::size_t mostTried) {
    // Only the player errs, so it is enough to search whole turns.
    const std::span<const Turn> turns = game.turns();
    if (!solverFor(game.puzzle())->provesAll()) {
        // Bisection needs every distance, so here the moves are tried in turn.
        const std::size_t first = game.turnAfter(from);
        for (std::size_t turn = first; turn < std::min(first + mostTried, game.turnAfter(to)); ++turn) {
            if (turns[turn].by == Mover::Player && wasteOfMove(game, turns[turn].end - 1).value_or(0) > 0)
                return turns[turn].end;
        }
        return std::nullopt;
    }
    const Count before = wasteAfter(game, from);
    if (wasteAfter(game, to) == before)
        return std::nullopt;
    const auto erred = [&](std::size_t turn) { return wasteAfter(game, turns[turn].end) > before; };
    return turns[firstWhere(game.turnAfter(from), game.turnAfter(to - 1), erred)].end;
}

} // namespace

int wasteOf(const Position& before, const Position& after, const Position& goal) {
    return static_cast<int>(distance(after, goal) + 1 - distance(before, goal));
}

std::optional<Count> wasteOfMove(const Game& game, const Count& moves) {
    return wasteBetween(game, moves, moves + 1);
}

bool wasteIsKnown(const Game& game, const Count& moves) {
    return wasteBetween(game, 0, moves).has_value();
}

Count wasteAfter(const Game& game, const Count& moves) {
    return wasteBetween(game, 0, moves).value_or(0);
}

std::optional<Count> firstMistake(const Game& game) {
    const std::optional<Count> mistake = mistakeIn(game, 0, game.length(), mostTurnsTried);
    return mistake ? std::optional<Count>{*mistake - 1} : std::nullopt;
}

std::vector<Count> mistakes(const Game& game, unsigned parts) {
    std::vector<Count> found;
    for (unsigned part = 0; part < parts; ++part) {
        const Count from = game.length() * part / parts;
        if (const auto mistake = mistakeIn(game, from, game.length() * (part + 1) / parts, mostTurnsTried / parts))
            found.push_back(*mistake);
    }
    return found;
}

Replay::Place Replay::after(const Count& moves) {
    const std::size_t turn = m_game.turnAfter(moves);
    const Position& before = m_game.positionBefore(turn);
    if (turn == m_game.turns().size() || moves == m_game.startOf(turn))
        return {before, solverFor(m_game.puzzle())->distance(before)};
    if (std::exchange(m_turn, turn) != turn || !m_run)
        m_run = solverFor(m_game.puzzle())->fixedRoute(before);
    const Count made = moves - m_game.startOf(turn);
    return {m_run->positionAfter(made), {m_run->length() - made, m_run->proved()}};
}

} // namespace hanoi
