#include "core/movelist/judge.h"

#include "core/solvers/solvers.h"

#include <limits>

namespace hanoi::movelist {
namespace {

std::uint64_t clamped(const Count& count) {
    return static_cast<std::uint64_t>(std::min<Count>(count, std::numeric_limits<std::uint64_t>::max()));
}

/// The goal that "any other rod" stands for: the tower nearest to where the list ends.
Position nearestTower(const Puzzle& puzzle, const Position& position) {
    std::optional<std::pair<Count, Position>> nearest;
    for (const Rod rod : puzzle.rules.rods()) {
        const Position tower = Position::tower(puzzle.disks(), rod);
        const Count moves = solverFor({puzzle.start, tower, puzzle.rules})->distance(position).moves;
        if (tower != puzzle.start && (!nearest || moves <= nearest->first))
            nearest = {moves, tower};
    }
    return nearest ? nearest->second : puzzle.goal;
}

/// A tower that is to go where its largest disk went.
Puzzle assumedPuzzle(const Report& report, const Position& start, int disks, const Rules& rules) {
    // A list that stops early shows its size by its length, as n disks take 2^n - 1 moves.
    const bool byLength = start.disks() == maxDisks && rules.isClassic();
    if (report.fault)
        disks = std::max({disks, report.fault->refusal.disk, byLength ? largestOf(report.listed + 1) - 1 : 1});
    const Rod from = start.rodOf(1);
    const Rod opening = report.kept.empty() ? from : report.kept[0].to;
    Rod goal = report.position.rodOf(disks);
    if (goal == from && rules.isClassic() && opening != from)
        goal = disks % 2 == 1 ? opening : thirdRod(from, opening);
    if (goal == from)
        goal = from == rules.lastRod() ? Rod::A : rules.lastRod();
    return {Position::tower(disks, from), Position::tower(disks, goal), rules};
}

/// The recursion carries disks 1 to k in the 2^k - 1 moves around each move of disk k. This finds the first such
/// stretch to end without its disks together on another rod.
std::optional<SubTower> failedTowerIn(std::span<const Position> positions, const Puzzle& puzzle, const Route& best) {
    const std::uint64_t played = positions.size() - 1;
    const auto towerOf = [&](int disks, std::uint64_t lastMove) {
        const std::uint64_t before = lastMove - towerMoves(disks);
        SubTower tower{disks, positions[before].rodOf(1), std::nullopt, before + 1, lastMove};
        if (positions[before] == best.positionAfter(before))
            tower.to = best.positionAfter(lastMove).rodOf(1);
        return tower;
    };
    for (std::uint64_t move = 1; move <= std::min(played, towerMoves(puzzle.disks())); ++move) {
        for (int disks = 1; disks <= std::countr_one(move); ++disks) {
            const Position& after = positions[move];
            const Rod rod = disks == puzzle.disks() ? puzzle.goal.rodOf(1) : after.rodOf(1);
            if (after.withTower(disks, rod) != after || rod == positions[move - towerMoves(disks)].rodOf(1))
                return towerOf(disks, move);
        }
    }
    // The list stops within the smallest stretch that holds its next move. One disk alone is no tower to speak of.
    const int disks = std::max(std::countr_zero(played + 1) + 1, std::min(2, puzzle.disks()));
    return played < best.length() ? std::optional{towerOf(disks, played | towerMoves(disks))} : std::nullopt;
}

/// Adds the distances, and what would have been better.
void review(Report& report, const Puzzle& puzzle, const std::stop_token& stop) {
    const std::shared_ptr<const Solver> solver = solverFor(puzzle);
    const auto routeFrom = [&](const Position& position) { return solver->search(position, {.stop = stop}); };
    const Route best = routeFrom(puzzle.start);
    const Route rest = routeFrom(report.position);
    report.fewest = best.distance();
    report.left = rest.distance();
    report.optimal = clamped(best.length());
    report.toGo = clamped(rest.length());
    if (rest.proved() && rest.length() > 0)
        report.expected = rest.moveAfter(0);

    const bool failed = report.position != puzzle.goal;
    if (!failed && report.wasted() == 0)
        return;
    std::vector positions{puzzle.start};
    for (const auto [from, to] : report.kept)
        positions.push_back(positions.back().with(positions.back().top(from).value_or(1), to));
    if (failed && puzzle.isOfClassicTowers() && report.kept.size() == report.moves)
        report.failedTower = failedTowerIn(positions, puzzle, best);
    if (report.wasted() == 0)
        return;
    const std::size_t mistake = firstWhere(std::size_t{1}, positions.size(), [&](std::size_t moves) {
        return moves + routeFrom(positions[moves]).length() > best.length();
    });
    if (mistake == positions.size() || !routeFrom(positions[mistake]).proved())
        return;
    report.firstMistake = mistake;
    if (const Route instead = routeFrom(positions[mistake - 1]); instead.length() > 0)
        report.insteadOfMistake = instead.moveAfter(0);
}

} // namespace

void judge(Report& report, const Position& start, int disks, const Options& options) {
    Puzzle puzzle = options.puzzle ? *options.puzzle : assumedPuzzle(report, start, disks, options.rules);
    const Position reached = std::exchange(report.position, {});
    for (int disk = 1; disk <= puzzle.disks(); ++disk)
        report.position = report.position.with(disk, reached.rodOf(disk));
    if (options.anyGoal && options.puzzle)
        puzzle.goal = nearestTower(puzzle, report.position);
    report.puzzle = puzzle;
    report.puzzleAssumed = !options.puzzle;
    review(report, puzzle, options.stop);
    report.kept.resize(std::min(report.kept.size(), options.movesToKeep));

    if (report.fault || report.position != puzzle.goal)
        report.verdict = report.fault ? Verdict::Illegal : Verdict::Unfinished;
    else
        report.verdict = report.proved() && report.wasted() == 0 ? Verdict::Optimal : Verdict::Solved;
}

Report reportOn(const Game& game, Options options) {
    const Puzzle puzzle = options.puzzle.value_or(game.puzzle());
    const Count moves = game.finished() ? game.length() : game.cursor();
    Report report;
    report.puzzle = options.puzzle = puzzle;
    report.listed = clamped(moves);
    if (puzzle.start != game.puzzle().start || puzzle.rules != game.puzzle().rules || report.listed != moves) {
        report.fault = Fault(report.listed == moves ? Fault::Kind::OtherPuzzle : Fault::Kind::TooLong);
        return report;
    }
    report.moves = report.listed;
    report.position = game.positionAfter(moves);
    while (report.kept.size() < std::min<std::uint64_t>(report.moves, options.movesToKeep)) {
        const Move move = game.moveAfter(report.kept.size());
        report.kept.push_back({move.from, move.to});
    }
    judge(report, puzzle.start, 1, options);
    return report;
}

} // namespace hanoi::movelist
