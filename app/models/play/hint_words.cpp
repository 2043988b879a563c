#include "play/hint_words.h"

#include "common/words.h"

#include <QLocale>

namespace hanoi {

QString HintWords::rodsAbove(const Position& position, int disk) {
    QStringList rods;
    for (int smaller = 1; smaller < disk; ++smaller)
        rods << Words::rod(position.rodOf(smaller));
    rods.sort();
    rods.removeDuplicates();
    return QLocale().createSeparatedList(rods);
}

QString HintWords::need(const Hint& hint, std::size_t link) {
    const Move& move = hint.chain[link];
    const auto& [position, destination] = hint.stages[link];
    const QString way = destination == move.to
                            ? Words::rod(destination)
                            //: Completes "Disk 3 has to reach…".
                            : tr("%1 by way of %2").arg(Words::rod(destination), Words::rod(move.to));
    const QString rods = rodsAbove(position, move.disk);
    if (move.disk == 2)
        return tr("Disk 2 has to reach %1, so disk 1 waits on %2.").arg(way, rods);
    if (move.disk == 3)
        return tr("Disk 3 has to reach %1, so disks 1 and 2 wait on %2.").arg(way, rods);
    return tr("Disk %1 has to reach %2, so disks 1 to %3 wait on %4.")
        .arg(move.disk)
        .arg(way)
        .arg(move.disk - 1)
        .arg(rods);
}

QString HintWords::firstReason(const Hint& hint) {
    const Move& largest = hint.chain.front();
    if (!hint.proved)
        return tr("This way gets there, but there may be a shorter one.");
    if (hint.detour)
        return tr("Disk %1 should move twice, to %2 and then to %3. That route takes %4; moving it once takes %5.")
            .arg(largest.disk)
            .arg(Words::rod(largest.to), Words::rod(hint.detour->destination), Words::moves(hint.detour->twice),
                 Words::number(hint.detour->once));
    if (largest.disk == 1)
        return tr("Only disk 1 is not in its place.");
    return tr("Disk %1 is the biggest one that is not in its place.").arg(largest.disk);
}

QString HintWords::laterReason(int disk, int larger) {
    return disk == 1 ? tr("Only disk 1 has yet to make way for disk %1.").arg(larger)
                     : tr("Disk %1 is the biggest that has yet to make way for disk %2.").arg(disk).arg(larger);
}

Message HintWords::hint(const Hint& hint) {
    const bool plain = hint.proved && !hint.detour && hint.chain.size() > 1;
    QString reason = plain ? need(hint, hint.chain.size() - 2) : firstReason(hint);
    if (const Move move = hint.move(); plain && hint.stages.back().destination != move.to) {
        reason += u' ' + tr("Disk %1 gets there by way of %2.").arg(move.disk).arg(Words::rod(move.to));
    }
    return {MessageLine::Advice, Words::instruction(hint.move()), reason};
}

Message HintWords::link(const Hint& hint, std::size_t link) {
    const Move& move = hint.chain[link];
    const QString reason = link == 0 ? firstReason(hint) : laterReason(move.disk, hint.chain[link - 1].disk);
    if (link + 1 < hint.chain.size())
        return {MessageLine::Advice, need(hint, link), reason};
    return {
        MessageLine::Advice,
        tr("Disk %1 is free, so move it from %2 to %3.").arg(move.disk).arg(Words::rod(move.from), Words::rod(move.to)),
        reason};
}

DiskSet HintWords::namedIn(const Hint& hint, std::size_t link) {
    const int disk = hint.chain[link].disk;
    const DiskSet larger = link > 0 ? only(hint.chain[link - 1].disk) : 0;
    return only(disk) | larger | (link + 1 < hint.chain.size() ? only(1) | only(disk - 1) : 0);
}

Message HintWords::nudge(const Nudges::SubGoal& goal) {
    const int smaller = goal.move.disk - 1;
    const QString rods = rodsAbove(goal.position, goal.move.disk);
    return {MessageLine::Advice,
            smaller == 1 ? tr("Get the smallest disk onto %1.").arg(rods)
                         : tr("Get these %n disk(s) onto %1.", nullptr, smaller).arg(rods),
            tr("Then disk %1 is free to go to %2.").arg(goal.move.disk).arg(Words::rod(goal.move.to))};
}

Message HintWords::reached(const Nudges::SubGoal& goal) {
    return {MessageLine::Success, tr("You did it!"),
            tr("Now disk %1 is free to go to %2.").arg(goal.move.disk).arg(Words::rod(goal.move.to))};
}

} // namespace hanoi
