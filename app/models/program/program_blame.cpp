// The words that tell which call of a program is at fault, and why.
#include "program/program_words.h"

namespace hanoi {

using programs::Culprit;
using programs::Ending;

QString ProgramWords::disks(int count) {
    if (count == 1)
        return tr("disk 1");
    return count == 2 ? tr("disks 1 and 2") : tr("disks 1 to %1").arg(count);
}

Message ProgramWords::withCause(Message message, const Trace::Step& step) const {
    const movelist::Report& report = m_run->moves().report;
    const std::optional<Culprit>& culprit = m_diagnosis.culprit;
    if (culprit)
        message.detail = joined(message.detail, blame(*culprit));
    else if (report.failedTower && report.failedTower->disks > 1)
        message.detail = joined(message.detail, subTower(*report.failedTower));
    if (m_run->recording().ending.kind != Ending::Kind::Done)
        message.detail = joined(message.detail, tr("Later: %1").arg(ending().headline));
    if (culprit) {
        // A call that is still running is best seen where it began.
        const Count failure = culprit->step == step.number ? culprit->call.firstStep : culprit->step;
        const Count place = culprit->cause ? culprit->cause->step : failure;
        message.offers = {{tr("Show that call"), [seek = m_seek, place] { seek(place); }}};
    }
    return message;
}

Message ProgramWords::wrongCall(const programs::WrongCall& wrong, const Trace::Call& caller) const {
    const Trace::Task& wanted = wrong.wanted;
    const QString what = wanted.disks() == 1 ? tr("disk %1").arg(wanted.largest) : disks(wanted.largest);
    return {MessageLine::Trouble,
            at(wrong.early ? tr("A move is missing before the next call") : tr("The next call gets the wrong rods"),
               wrong.line),
            tr("%1 now has to move %2 from %3 to %4, but calls %5.")
                .arg(QString::fromStdString(caller.signature()), what, rod(wanted.from), rod(wanted.to),
                     QString::fromStdString(wrong.call.signature()))};
}

QString ProgramWords::blame(const Culprit& culprit) const {
    const std::optional<programs::WrongCall>& cause = culprit.cause;
    if (!cause)
        return job(culprit);
    return joined(
        job(culprit),
        cause->early
            ? tr("It does not move disk %1 before its call at line %2.").arg(cause->wanted.largest).arg(cause->line)
            : tr("Its call at line %1 gets the wrong rods.").arg(cause->line));
}

QString ProgramWords::job(const Culprit& culprit) const {
    const QString call = QString::fromStdString(culprit.call.signature());
    const int count = culprit.task.disks();
    const QString to = rod(culprit.task.to);
    const QString disk = QString::number(culprit.disk);
    if (count < 1)
        return tr("%1 has no disks to move, but prints a move.").arg(call);
    switch (culprit.kind) {
    case Culprit::Kind::LeftDisk:
        return tr("%1 should leave %2 on %3, but left disk %4 on %5.")
            .arg(call, disks(count), to, disk, rod(culprit.rod));
    case Culprit::Kind::MovedOther:
        return tr("%1 should move only %2, but also moved disk %3.").arg(call, disks(count), disk);
    case Culprit::Kind::IllegalMove:
        return tr("%1 should leave %2 on %3, but prints move %4, which is illegal.")
            .arg(call, disks(count), to, Words::number(m_run->moveCount() + 1));
    case Culprit::Kind::Wasteful: break;
    }
    return tr("%1 should take %2, but took %3.")
        .arg(call, Words::moves(towerMoves(count)), Words::moves(culprit.call.movesAfter - culprit.call.movesBefore));
}

QString ProgramWords::subTower(const movelist::SubTower& tower) const {
    const QString first = Words::number(tower.firstMove);
    const QString last = Words::number(tower.lastMove);
    if (!tower.to)
        return tr("Moves %1 to %2 should carry %3 together to another rod.").arg(first, last, disks(tower.disks));
    return tr("Moves %1 to %2 should carry %3 from %4 to %5.")
        .arg(first, last, disks(tower.disks), rod(tower.from), rod(*tower.to));
}

} // namespace hanoi
