// Times the core's queries at 64 disks against 8. Eight times the disks may cost at most sixteen times as much.

#include "core/hint.h"
#include "core/lesson.h"
#include "tests/core/samples.h"

#include <algorithm>
#include <cstdio>

using namespace hanoi;

namespace {

constexpr int rounds = 30;
constexpr std::size_t samples = 2000;

/// A random game that the solver has finished, a lesson on its start, and a random move in each.
struct Sample {
    Game game;
    Count move;
    Lesson lesson;
    Count step;
};

std::vector<Sample> samplesOf(int disks) {
    test::Dice dice;
    std::vector<Sample> drawn;
    while (drawn.size() < samples) {
        Game game(dice.puzzle(disks));
        game.solve(game.toGo());
        const Lesson lesson(Algorithm::AnyPosition, game.puzzle().start, Rod::C);
        drawn.push_back(
            {game, dice.upTo(game.bestPossible()), lesson, lesson.stepOfMove(dice.upTo(lesson.solution().length()))});
    }
    return drawn;
}

using Query = std::uint64_t (*)(Sample&);

std::uint64_t hint(Sample& sample) {
    const std::optional<Hint> found = hintFor(sample.game.puzzle().start, sample.game.puzzle().goal);
    return found ? found->chain.size() : 0;
}

std::uint64_t seek(Sample& sample) {
    sample.game.seek(sample.move);
    return sample.game.position().disksOn(Rod::A);
}

std::uint64_t lessonStep(Sample& sample) {
    return sample.lesson.at(sample.lesson.next(sample.step, Stride::Call)).moves;
}

double nanosecondsEach(Query query, std::vector<Sample>& drawn) {
    [[maybe_unused]] volatile std::uint64_t answer = 0; // So that the work can't be optimised away.
    const auto start = std::chrono::steady_clock::now();
    for (Sample& sample : drawn)
        answer = query(sample);
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() / samples;
}

} // namespace

int main() {
    std::vector<Sample> large = samplesOf(64);
    std::vector<Sample> small = samplesOf(8);
    for (const auto& [name, query] : {std::pair{"Hint", &hint}, {"Seek", &seek}, {"Lesson step", &lessonStep}}) {
        // The sizes take turns and the fastest round counts, so that other work on the machine matters least.
        double measured = std::numeric_limits<double>::infinity();
        double baseline = measured;
        for (int round = 0; round < rounds; ++round) {
            measured = std::min(measured, nanosecondsEach(query, large));
            baseline = std::min(baseline, nanosecondsEach(query, small));
        }
        std::printf("%s\t%f\t%f\n", name, measured, baseline);
    }
}
