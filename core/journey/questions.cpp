#include "core/journey/questions.h"

#include "core/rules.h"
#include "core/scramble.h"
#include "core/solvers/solvers.h"

#include <algorithm>

namespace hanoi {
namespace {

struct Level {
    int disks;
    GoalKind goal;
};

constexpr std::array<Level, Skill::levels> ladder{{{2, GoalKind::Tower},
                                                   {3, GoalKind::Tower},
                                                   {4, GoalKind::Tower},
                                                   {3, GoalKind::AnyPosition},
                                                   {5, GoalKind::Tower},
                                                   {4, GoalKind::AnyPosition},
                                                   {6, GoalKind::Tower},
                                                   {5, GoalKind::AnyPosition},
                                                   {7, GoalKind::Tower},
                                                   {6, GoalKind::AnyPosition},
                                                   {8, GoalKind::Tower},
                                                   {7, GoalKind::AnyPosition}}};

} // namespace

bool smallEnoughToAsk(const Puzzle& puzzle) {
    constexpr int mostDisks = 8;
    return puzzle.disks() <= mostDisks &&
           power(static_cast<unsigned>(puzzle.rules.rodCount()), puzzle.disks()) <= power(3, mostDisks);
}

std::optional<Move> onlyBestMove(const Puzzle& question) {
    if (!smallEnoughToAsk(question))
        return std::nullopt;
    const std::shared_ptr<const Solver> solver = solverFor(question);
    const Count here = solver->search(question.start).length();
    std::vector<Move> best;
    int choices = 0;
    for (const auto [from, to] : question.rules.steps()) {
        const std::variant<Move, Refusal> result = tryMove(question.start, from, to, question.rules);
        if (const Move* move = std::get_if<Move>(&result)) {
            const Distance left = solver->search(question.start.after(*move)).distance();
            if (!left.proved)
                return std::nullopt;
            if (left.moves < here)
                best.push_back(*move);
            ++choices;
        }
    }
    return best.size() == 1 && choices > 1 ? std::optional{best.front()} : std::nullopt;
}

Skill::Skill(int points) : m_points(std::clamp(points, 0, (levels * pointsPerLevel) - 1)) {}

Puzzle Skill::question(std::mt19937_64& random) const {
    const auto [disks, goal] = ladder[static_cast<std::size_t>(level() - 1)];
    while (true) {
        const Puzzle puzzle = scramble(disks, goal, random() % 2 == 0 ? Reach::Medium : Reach::Far, random);
        // With the largest disk in place it would be a question of a lower level.
        if (puzzle.start.rodOf(disks) != puzzle.goal.rodOf(disks) && onlyBestMove(puzzle))
            return puzzle;
    }
}

} // namespace hanoi
