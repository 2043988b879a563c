#include "learn/lesson_words.h"

#include "play/play_words.h"

namespace hanoi {
namespace {

Message plain(QString headline, QString detail) {
    return {MessageLine::Plain, std::move(headline), std::move(detail)};
}

} // namespace

Message LessonWords::caption(const Puzzle& puzzle, const Lesson& lesson, const Moment& moment) {
    if (moment.line == Line::Start)
        return opening(puzzle, lesson);
    return moment.stack.empty() ? inLoop(lesson, moment) : inCall(lesson, moment);
}

Message LessonWords::leap(const Lesson& lesson, const Call& call) {
    return plain((call.disks == 1 ? tr("Disk %1 reaches %2 in one leap.") : tr("Disks 1–%1 reach %2 in one leap."))
                     .arg(call.disks)
                     .arg(Words::rod(call.target)),
                 tr("We trust the smaller call, %1, to do its task. It takes %2.")
                     .arg(signature(lesson, call), Words::moves(lesson.tree().movesIn(call))));
}

Message LessonWords::waiting(const Lesson& lesson, const Call& call) {
    return plain(tr("Waiting: %1.").arg(signature(lesson, call)), task(lesson, call));
}

QString LessonWords::whyThere(const Moment& moment) {
    const Call& call = moment.stack.back().call;
    if (moment.stack.size() == 1)
        return tr("The largest disk belongs on %1, and its way is clear.").arg(Words::rod(call.target));
    const auto& [caller, line] = moment.stack.rbegin()[1];
    if (line == Line::CallFirst)
        return PlayWords::need({caller.disks, caller.source, caller.target});
    return tr("Disk %1 is on %2, and disk %3 belongs on top of it.")
        .arg(caller.disks)
        .arg(Words::rod(caller.target))
        .arg(call.disks);
}

QString LessonWords::signature(const Lesson& lesson, const Call& call) {
    if (lesson.algorithm() == Algorithm::AnyPosition)
        return QStringLiteral("gather(%1, %2)").arg(call.disks).arg(Words::rod(call.target));
    return QStringLiteral("hanoi(%1, %2, %3, %4)")
        .arg(call.disks)
        .arg(Words::rod(call.source), Words::rod(call.target), Words::rod(call.spare()));
}

QString LessonWords::ring(const Lesson& lesson) {
    QStringList rods;
    for (Rod rod = lesson.tree().root().source; rods.size() < 4; rod = lesson.smallestGoesAfter(rod))
        rods << Words::rod(rod);
    return rods.join(QStringLiteral(" → "));
}

Message LessonWords::opening(const Puzzle& puzzle, const Lesson& lesson) {
    const Call& root = lesson.tree().root();
    const QString target = Words::rod(root.target);
    const QString headline =
        lesson.algorithm() == Algorithm::AnyPosition
            ? tr("The task: gather %n disk(s) on %1.", nullptr, root.disks).arg(target)
            : tr("The task: take %n disk(s) from %1 to %2.", nullptr, root.disks).arg(Words::rod(root.source), target);
    if (!puzzle.goal.towerRod())
        return plain(
            headline,
            tr("The puzzle's goal is not a tower, so this lesson gathers a tower on rod %1 instead.").arg(target));
    if (lesson.solution().length() == 0)
        return plain(headline, tr("Every disk is there already, so every one will be skipped."));
    if (root.disks == 1)
        return plain(headline, tr("With no other disk in the way, one move will do."));
    if (lesson.algorithm() == Algorithm::Iterative)
        return plain(headline,
                     tr("No recursion: disk 1 goes round in a ring, taking turns with the only other legal move."));
    if (lesson.algorithm() == Algorithm::AnyPosition)
        return plain(headline, tr("Work from the largest disk down. A disk that is already in place is skipped."));
    return plain(headline, tr("The plan: clear the way for the largest disk, move it, and bring the rest on top."));
}

QString LessonWords::task(const Lesson& lesson, const Call& call) {
    if (call.disks == 0)
        return tr("This call has no disks to move.");
    if (lesson.algorithm() == Algorithm::AnyPosition) {
        return (call.disks == 1 ? tr("Its task: get disk %1 onto %2.") : tr("Its task: gather disks 1–%1 on %2."))
            .arg(call.disks)
            .arg(Words::rod(call.target));
    }
    return (call.disks == 1 ? tr("Its task: take disk %1 from %2 to %3, with %4 as the spare.")
                            : tr("Its task: take disks 1–%1 from %2 to %3, with %4 as the spare."))
        .arg(call.disks)
        .arg(Words::rod(call.source), Words::rod(call.target), Words::rod(call.spare()));
}

QString LessonWords::subTask(int disks, Rod rod) {
    if (disks == 0)
        return tr("There is no smaller disk, so this call will have nothing to do.");
    return (disks == 1 ? tr("A call with n = %1 will put disk %1 on %2.")
                       : tr("A call with n = %1 will put disks 1–%1 on %2."))
        .arg(disks)
        .arg(Words::rod(rod));
}

QString LessonWords::whyMove(const Call& call) {
    if (call.disks == 1)
        return tr("It is the smallest disk, so nothing can be in its way.");
    return (call.disks == 2 ? tr("Disk %1 is out of the way, on the spare rod %2.")
                            : tr("Disks 1–%1 are out of the way, on the spare rod %2."))
        .arg(call.disks - 1)
        .arg(Words::rod(call.spare()));
}

QString LessonWords::outcome(const Call& call) {
    return (call.disks == 1 ? tr("Disk %1 is on %2, as it promised.") : tr("Disks 1–%1 are on %2, as it promised."))
        .arg(call.disks)
        .arg(Words::rod(call.target));
}

Message LessonWords::inCall(const Lesson& lesson, const Moment& moment) {
    const Call& call = moment.stack.back().call;
    const int n = call.disks;
    const QString target = Words::rod(call.target);
    const QString name = signature(lesson, call);
    switch (moment.line) {
    case Line::Enter: return plain(tr("Call %1.").arg(name), task(lesson, call));
    case Line::TestEmpty:
        return plain(tr("Is n zero?"),
                     n == 0 ? tr("Yes. This is the base case.") : tr("No, it is %1, so go on.").arg(n));
    case Line::ReturnEmpty: return plain(tr("Return at once."), tr("The base case: no disks take no moves."));
    case Line::TestInPlace:
        return plain(tr("Is disk %1 on %2 already?").arg(n).arg(target),
                     call.inPlace() ? tr("Yes, so it need not move.")
                                    : tr("No, it is on %1.").arg(Words::rod(call.source)));
    case Line::Skip:
        return {MessageLine::Advice, tr("Skip disk %1: it is already on %2.").arg(n).arg(target),
                n == 1 ? tr("No smaller disk is left to gather.")
                       : tr("It is in no smaller disk's way, so just gather the smaller ones on top of it.")};
    case Line::PickSpare:
        return plain(tr("The spare rod is %1.").arg(Words::rod(call.spare())),
                     tr("Disk %1 goes from %2 to %3, so any smaller disk must wait on the third rod.")
                         .arg(n)
                         .arg(Words::rod(call.source), target));
    case Line::CallFirst: return plain(tr("First, clear the way for disk %1.").arg(n), subTask(n - 1, call.spare()));
    case Line::Move: return plain(Words::instruction({n, call.source, call.target}), whyMove(call));
    case Line::CallSecond:
        return plain(tr("Then, bring the rest on top of disk %1.").arg(n), subTask(n - 1, call.target));
    default: break;
    }
    if (moment.stack.size() > 1)
        return plain(tr("Return from %1.").arg(name), outcome(call));
    return {MessageLine::Success, tr("Done in %1.").arg(Words::moves(moment.moves)),
            tr("The first call returns.") + u' ' + outcome(call)};
}

Message LessonWords::inLoop(const Lesson& lesson, const Moment& moment) {
    const QString counter = Words::number(moment.counter);
    const bool oddDisks = lesson.tree().root().disks % 2 == 1;
    switch (moment.line) {
    case Line::PickDirection:
        return plain(tr("Disk 1 will go round %1.").arg(ring(lesson)),
                     oddDisks ? tr("n is odd, so its first move is to the target.")
                              : tr("n is even, so its first move is to the spare rod."));
    case Line::Loop:
        return plain(tr("m is now %1.").arg(counter),
                     tr("In binary its lowest 1 is in place %1, so disk %1 moves next.")
                         .arg(std::countr_zero(moment.counter) + 1));
    case Line::TestOdd:
        return plain(tr("Is m odd?"), moment.counter % 2 == 1 ? tr("Yes, so it is the turn of disk 1.")
                                                              : tr("No, so disk 1 stays where it is."));
    case Line::MoveSmallest:
        return plain(Words::instruction(lesson.solution().moveAfter(moment.counter - 1)),
                     tr("m = %1 is odd, so disk 1 takes its next step round %2.").arg(counter, ring(lesson)));
    case Line::MoveOther:
        return plain(Words::instruction(lesson.solution().moveAfter(moment.counter - 1)),
                     tr("m = %1 is even, and this is the only legal move that leaves disk 1 alone.").arg(counter));
    default: break;
    }
    return {MessageLine::Success, tr("Done in %1.").arg(Words::moves(moment.moves)),
            tr("They are the very moves that the recursion makes.")};
}

} // namespace hanoi
