#include "core/journey/daily.h"

#include "core/solver.h"

#include <chrono>
#include <random>

namespace hanoi {
namespace {

enum class Goal : std::uint8_t { Tower, Any, ByDetour };

struct Recipe {
    int disks;
    Goal goal;
    std::uint64_t fewestMoves;
    std::uint64_t mostMoves;
};

constexpr std::array<Recipe, 7> mondayToSunday{{{4, Goal::Tower, 8, 12},
                                                {4, Goal::Any, 13, 15},
                                                {5, Goal::Tower, 16, 22},
                                                {5, Goal::Any, 23, 27},
                                                {5, Goal::Any, 28, 31},
                                                {6, Goal::Tower, 32, 39},
                                                {6, Goal::ByDetour, 40, 50}}};

// The standard fixes every number that this engine gives. It does not fix those of its distributions, so none is used.
Rod drawRod(std::mt19937_64& random) {
    return allRods[random() % allRods.size()];
}

Position drawPosition(int disks, std::mt19937_64& random) {
    Position position;
    for (int disk = 1; disk <= disks; ++disk)
        position = position.with(disk, drawRod(random));
    return position;
}

bool fits(const Puzzle& puzzle, const Recipe& recipe) {
    const Solution solution(puzzle);
    return solution.length() >= recipe.fewestMoves && solution.length() <= recipe.mostMoves &&
           solution.movesLargestTwice() == (recipe.goal == Goal::ByDetour) && !puzzle.start.towerRod() &&
           puzzle.goal.towerRod().has_value() == (recipe.goal == Goal::Tower);
}

} // namespace

Puzzle dailyPuzzle(int year, int month, int day) {
    const std::chrono::sys_days date = std::chrono::year(year) / month / day;
    const Recipe& recipe = mondayToSunday[std::chrono::weekday(date).iso_encoding() - 1];
    std::mt19937_64 random(static_cast<std::uint64_t>(date.time_since_epoch().count()));
    Puzzle puzzle;
    do {
        puzzle.start = drawPosition(recipe.disks, random);
        puzzle.goal = recipe.goal == Goal::Tower ? Position::tower(recipe.disks, drawRod(random))
                                                 : drawPosition(recipe.disks, random);
    } while (!fits(puzzle, recipe));
    return puzzle;
}

} // namespace hanoi
