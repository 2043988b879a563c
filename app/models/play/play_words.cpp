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

QString PlayWords::rules() {
    return tr("Drag or click one disk at a time, and never put a larger disk on a smaller one.");
}

QString PlayWords::moved(const Move& move) {
    return tr("Disk %1 went from %2 to %3.").arg(move.disk).arg(Words::rod(move.from), Words::rod(move.to));
}

Message PlayWords::refusal(const Refusal& refusal) {
    if (refusal.kind == Refusal::Kind::EmptyRod)
        return {MessageLine::Plain, tr("There is no disk on rod %1.").arg(Words::rod(refusal.from))};
    return {MessageLine::Trouble, tr("Disk %1 can't go on disk %2.").arg(refusal.disk).arg(refusal.blocker),
            tr("A larger disk never goes on a smaller one.")};
}

QString PlayWords::need(const Move& move) {
    const QString sentence = move.disk == 2 ? tr("Disk %1 must reach %2, so disk %3 must first be on %4.")
                                            : tr("Disk %1 must reach %2, so disks 1–%3 must first gather on %4.");
    return sentence.arg(move.disk).arg(Words::rod(move.to)).arg(move.disk - 1).arg(Words::rod(move.spare()));
}

Message PlayWords::hint(const Hint& hint) {
    const Move& largest = hint.chain.front();
    Message message{MessageLine::Advice, Words::instruction(hint.move())};
    if (hint.detour) {
        message.detail =
            tr("Disk %1 should move twice, to %2 and then to %3. That route takes %4; moving it once takes %5.")
                .arg(largest.disk)
                .arg(Words::rod(largest.to), Words::rod(hint.detour->destination), Words::moves(hint.detour->twice),
                     Words::number(hint.detour->once));
        message.reasons << message.detail;
    } else {
        message.detail = hint.chain.size() > 1 ? need(hint.chain.rbegin()[1])
                                               : tr("It is the largest disk out of place, and nothing is in its way.");
        message.reasons << tr("Disk %1 is the largest disk out of place: it belongs on %2.")
                               .arg(largest.disk)
                               .arg(Words::rod(largest.to));
    }
    for (std::size_t link = 0; link + 1 < hint.chain.size(); ++link)
        message.reasons << need(hint.chain[link]);
    message.reasons << tr("Nothing is in the way of disk %1, so it goes from %2 to %3 now.")
                           .arg(hint.move().disk)
                           .arg(Words::rod(hint.move().from), Words::rod(hint.move().to));
    return message;
}

QString PlayWords::helpUsed(const HelpUsed& help) {
    if (help.moveList)
        return tr("The moves came from a list.");
    QStringList kinds;
    if (help.hint)
        kinds << tr("hints");
    if (help.solver)
        kinds << tr("auto-solve");
    if (help.panels)
        kinds << tr("the map") << tr("the review");
    return kinds.isEmpty() ? tr("No help used.") : tr("With help from %1.").arg(QLocale().createSeparatedList(kinds));
}

Message PlayWords::win(const Game& game) {
    if (game.cursor() == 0)
        return {MessageLine::Plain, tr("This puzzle starts at its goal."), tr("Try Scramble, or set up another.")};
    const Count extra = game.cursor() - game.bestPossible();
    const QString comparison = extra == 0 ? tr("That is the best possible.")
                                          : tr("That is %1 more than the best possible, %2.")
                                                .arg(Words::number(extra), Words::number(game.bestPossible()));
    return {MessageLine::Success, tr("Solved in %1.").arg(Words::moves(game.cursor())),
            comparison + u' ' + helpUsed(game.help())};
}

} // namespace hanoi
