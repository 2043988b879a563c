#include "journey/puzzle_card.h"

#include "common/words.h"

namespace hanoi {

QVariantMap PuzzleCard::picture(const Puzzle& puzzle) {
    const std::optional<Rod> goalRod = puzzle.goal.towerRod();
    return {{"puzzle", Words::text(puzzle)},    {"start", Words::text(puzzle.start)},
            {"goal", Words::text(puzzle.goal)}, {"goalRod", goalRod ? static_cast<int>(*goalRod) : -1},
            {"rods", puzzle.rules.rodCount()},  {"rules", QString::fromStdString(toText(puzzle.rules))}};
}

QString PuzzleCard::facts(const Puzzle& puzzle, const Distance& fewest) {
    QStringList parts{tr("%n disk(s)", nullptr, puzzle.disks())};
    if (!puzzle.rules.isClassic())
        parts << Words::rules(puzzle.rules);
    if (fewest.proved)
        parts << tr("best possible %1").arg(Words::moves(fewest.moves));
    return parts.join(u", ");
}

} // namespace hanoi
