#include "play/play_words.h"

#include <QLocale>

namespace hanoi {

QString PlayWords::goal(const Puzzle& puzzle) {
    const std::optional<Rod> rod = puzzle.goal.towerRod();
    if (!rod)
        return tr("Arrange the disks as in the goal picture.");
    return (puzzle.start.towerRod() ? tr("Move the whole tower to rod %1.") : tr("Gather all the disks on rod %1."))
        .arg(Words::rod(*rod));
}

QString PlayWords::rules(const Rules& rules) {
    switch (rules.kind()) {
    case Rules::Kind::Adjacent: return tr("A disk moves only to the next rod, left or right.");
    case Rules::Kind::Cyclic:
        return tr("A disk moves only to the next rod on the right, or from %1 back to A.")
            .arg(Words::rod(rules.lastRod()));
    case Rules::Kind::Star: return tr("A disk moves only to or from rod B.");
    case Rules::Kind::Listed: return tr("A disk moves only along the arrows.");
    case Rules::Kind::Classic: break;
    }
    return tr("One disk at a time, and never a larger on a smaller.");
}

QString PlayWords::moved(const Move& move) {
    return tr("Disk %1 went from %2 to %3.").arg(move.disk).arg(Words::rod(move.from), Words::rod(move.to));
}

Message PlayWords::refusal(const Refusal& refusal, const Rules& rules) {
    if (refusal.kind == Refusal::Kind::EmptyRod)
        return {MessageLine::Plain, tr("There is no disk on rod %1.").arg(Words::rod(refusal.from))};
    if (refusal.kind == Refusal::Kind::Forbidden)
        return {MessageLine::Trouble,
                tr("Disk %1 can't go from %2 to %3.")
                    .arg(refusal.disk)
                    .arg(Words::rod(refusal.from), Words::rod(refusal.to)),
                PlayWords::rules(rules)};
    return {MessageLine::Trouble, tr("Disk %1 can't go on disk %2.").arg(refusal.disk).arg(refusal.blocker),
            tr("A larger disk never goes on a smaller one.")};
}

QString PlayWords::helpUsed(const HelpUsed& help) {
    if (help.moveList)
        return tr("The moves came from a list.");
    QStringList kinds;
    if (help.hint)
        kinds << tr("nudges or hints");
    if (help.solver)
        kinds << tr("auto-solve");
    if (help.panels)
        kinds << tr("the map") << tr("the review");
    if (help.toGo)
        kinds << tr("the moves to go");
    if (help.lesson)
        kinds << tr("the lesson");
    return kinds.isEmpty() ? tr("No help used.") : tr("With help from %1.").arg(QLocale().createSeparatedList(kinds));
}

Message PlayWords::win(const Game& game) {
    if (game.cursor() == 0)
        return {MessageLine::Plain, tr("This puzzle starts at its goal."), tr("Try Scramble, or set up another.")};
    const auto [best, proved] = game.fewestMoves();
    QString comparison = tr("That is the best possible.");
    if (!proved)
        comparison = tr("The fewest possible is at most %1.").arg(Words::number(std::min(best, game.cursor())));
    else if (game.cursor() > best)
        comparison = tr("That is %1 more than the best possible, %2.")
                         .arg(Words::number(game.cursor() - best), Words::number(best));
    return {MessageLine::Success, tr("Solved in %1.").arg(Words::moves(game.cursor())),
            comparison + u' ' + helpUsed(game.help())};
}

} // namespace hanoi
