#pragma once

#include "core/rules.h"
#include "core/solvers/solvers.h"
#include "tests/core/samples.h"

namespace hanoi::test {

/// Every set of moves on three rods that strands none.
inline std::vector<Rules> allThreeRodRules() {
    const std::vector<RodStep> steps = Rules().steps();
    std::vector<Rules> found;
    for (unsigned chosen = 0; chosen < 1U << steps.size(); ++chosen) {
        Rules rules;
        for (std::size_t step = 0; step < steps.size(); ++step)
            rules = rules.with(steps[step].from, steps[step].to, ((chosen >> step) & 1U) != 0);
        if (!rules.stranded())
            found.push_back(rules);
    }
    return found;
}

inline Rod rodOf(Dice& dice, const Rules& rules) {
    return rules.rods()[dice.upTo(rules.rods().size() - 1)];
}

/// Named rules half of the time, and otherwise random moves, added until no rod is stranded.
inline Rules randomRules(Dice& dice, int rodCount) {
    Rules rules(rodCount, dice.oneIn(2) ? Rules::Kind::Listed : static_cast<Rules::Kind>(dice.between(0, 3)));
    while (rules.stranded()) {
        const Rod from = rodOf(dice, rules);
        if (const Rod to = rodOf(dice, rules); to != from)
            rules = rules.with(from, to);
    }
    return rules;
}

inline Puzzle randomPuzzle(Dice& dice, int disks, const Rules& rules) {
    Puzzle puzzle{{}, {}, rules};
    for (int disk = 1; disk <= disks; ++disk) {
        puzzle.start = puzzle.start.with(disk, rodOf(dice, rules));
        puzzle.goal = puzzle.goal.with(disk, rodOf(dice, rules));
    }
    return puzzle;
}

inline std::vector<Position> neighboursOf(const Position& position, const Rules& rules) {
    std::vector<Position> found;
    for (const auto [from, to] : rules.steps()) {
        if (const auto tried = tryMove(position, from, to, rules); std::holds_alternative<Move>(tried))
            found.push_back(position.after(std::get<Move>(tried)));
    }
    return found;
}

inline bool isOneMove(const Position& before, const Position& after, const Rules& rules) {
    if (before == after)
        return false;
    const Move move = moveBetween(before, after);
    return before.top(move.from) == move.disk && isLegal(before, move.from, move.to, rules) &&
           before.after(move) == after;
}

/// Whether a route plays legally from the start to the goal.
inline bool solves(const Route& route, const Puzzle& puzzle) {
    Position here = puzzle.start;
    for (Count moves = 1; moves <= route.length(); ++moves) {
        const Position next = route.positionAfter(moves);
        if (!isOneMove(here, next, puzzle.rules))
            return false;
        here = next;
    }
    return route.positionAfter(0) == puzzle.start && here == puzzle.goal;
}

/// A mix of the player's moves, refusals, searches, runs of the solver and going back.
inline Game randomGame(Dice& dice, const Puzzle& puzzle, int actions) {
    Game game(puzzle);
    for (int action = 0; action < actions; ++action) {
        game.setElapsed(game.elapsed() + Milliseconds{dice.between(0, 2000)});
        const Rod from = rodOf(dice, puzzle.rules);
        if (dice.oneIn(20) && puzzle.disks() <= 5)
            solverFor(puzzle)->search(game.position());
        else if (dice.oneIn(5))
            game.solve(dice.upTo(5));
        else if (dice.oneIn(12))
            game.seek(game.length() - (game.length() / dice.between(2, 9)));
        else if (const auto tried = game.play(from, rodOf(dice, puzzle.rules)); std::holds_alternative<Refusal>(tried))
            game.noteRefusal(std::get<Refusal>(tried));
    }
    return game;
}

} // namespace hanoi::test
