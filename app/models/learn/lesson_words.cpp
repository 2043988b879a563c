#include "learn/lesson_words.h"

namespace hanoi {
namespace {

using Kind = Trace::Kind;

Message plain(QString headline, QString detail) {
    return {MessageLine::Plain, std::move(headline), std::move(detail)};
}

QString localOf(const Trace::Step& step, std::size_t index) {
    return QString::fromStdString(step.stack.back().locals[index].value);
}

} // namespace

Message LessonWords::caption(const Plan& plan, const Trace& trace, const Trace::Step& step) {
    if (step.kind == Kind::Start)
        return opening(plan, trace);
    return plan.method == Method::Iterative ? inLoop(step) : inCall(plan.method, trace, step);
}

Message LessonWords::opening(const Plan& plan, const Trace& trace) {
    const int disks = plan.puzzle.disks();
    const QString source = Words::rod(plan.puzzle.start.rodOf(disks));
    const QString target = Words::rod(plan.puzzle.goal.rodOf(disks));
    const QString task = plan.method == Method::AnyPosition
                             ? tr("The task: gather %n disk(s) on %1.", nullptr, disks).arg(target)
                             : tr("The task: take %n disk(s) from %1 to %2.", nullptr, disks).arg(source, target);
    switch (plan.change) {
    case Plan::Change::Rules:
        return {MessageLine::Advice, tr("Learn has no recursion for those rules."),
                tr("This is the classic lesson instead. Algorithm, under More, also has neighbours only, one way "
                   "round and four rods.")};
    case Plan::Change::Towers:
        return {MessageLine::Advice, task,
                tr("Learn has no recursion for that start and goal under these rules, so this lesson moves a tower "
                   "from the first rod to the last.")};
    case Plan::Change::Goal:
        return plain(
            task,
            tr("The puzzle's goal is not a tower, so this lesson gathers a tower on rod %1 instead.").arg(target));
    case Plan::Change::None: break;
    }
    return plain(task, trace.moveCount() == 0 ? tr("Every disk is there already, so every one will be skipped.")
                                              : idea(plan.method, disks));
}

QString LessonWords::idea(Method method, int disks) {
    if (method == Method::Adjacent)
        return tr("A disk moves only to a neighbour, so it takes two moves to cross, and its way is cleared twice.");
    if (method == Method::Cyclic)
        return tr("A disk moves only one way round. step takes a tower one rod on, jump takes it two, and each calls "
                  "the other.");
    if (disks == 1)
        return tr("With no other disk in the way, one move will do.");
    switch (method) {
    case Method::Iterative:
        return tr("No recursion: disk 1 goes round in a ring, taking turns with the only other legal move.");
    case Method::AnyPosition: return tr("Work from the largest disk down. A disk that is already in place is skipped.");
    case Method::FourRods:
        return tr("The plan: park some small disks, carry the others with the three rods that are left, and bring "
                  "the parked ones on top.");
    default: return tr("The plan: clear the way for the largest disk, move it, and bring the rest on top.");
    }
}

Message LessonWords::inCall(Method method, const Trace& trace, const Trace::Step& step) {
    const Trace::Call& call = step.stack.back().call;
    const Trace::Task& task = *call.task;
    const int n = task.largest;
    const QString source = Words::rod(task.from);
    const QString target = Words::rod(task.to);
    switch (step.kind) {
    case Kind::Enter: return StepWords::caption(trace, step);
    case Kind::TestBase: return baseTest(method, task);
    case Kind::TestInPlace:
        return plain(tr("Is disk %1 on %2 already?").arg(n).arg(target),
                     task.from == task.to ? tr("Yes, so it need not move.") : tr("No, it is on %1.").arg(source));
    case Kind::Skip:
        return {MessageLine::Advice, tr("Skip disk %1: it is already on %2.").arg(n).arg(target),
                n == 1 ? tr("No smaller disk is left to gather.")
                       : tr("It is in no smaller disk's way, so just gather the smaller ones on top of it.")};
    case Kind::PickSpare:
        return plain(tr("The spare rod is %1.").arg(localOf(step, 0)),
                     tr("Disk %1 goes from %2 to %3, so any smaller disk must wait on the third rod.")
                         .arg(n)
                         .arg(source, target));
    case Kind::PickSplit:
        return plain(tr("Choose the split: k = %1.").arg(localOf(step, 0)),
                     tr("Parked disks make two journeys, and the others have only three rods. No other k takes fewer "
                        "than this one's %1.")
                         .arg(Words::moves(call.movesAfter - call.movesBefore)));
    case Kind::Move: return plain(Words::instruction(*step.move), whyMove(method, step));
    case Kind::Return: return returning(step);
    default: return subCall(method, step, *trace.at(step.number + 1).stack.back().call.task);
    }
}

Message LessonWords::baseTest(Method method, const Trace::Task& task) {
    const bool base = task.disks() == (method == Method::FromOne ? 1 : 0);
    const QString answer = base ? tr("Yes. This is the base case.") : tr("No, it is %1, so go on.").arg(task.largest);
    if (method == Method::FromOne)
        return plain(tr("Is n one?"), answer);
    return plain(task.smallest > 1 ? tr("Is n down to k, which is %1?").arg(task.smallest - 1) : tr("Is n zero?"),
                 answer);
}

Message LessonWords::subCall(Method method, const Trace::Step& step, const Trace::Task& next) {
    const Trace::Call& call = step.stack.back().call;
    const int n = call.task->largest;
    const QString detail = next.disks() == 0 ? tr("There is no disk for it, so this call will have nothing to do.")
                                             : StepWords::about(next, tr("The next call will put disk %1 on %2."),
                                                                tr("The next call will put disks %1 on %2."))
                                                   .arg(Words::rod(next.to));
    const bool splits = method == Method::FourRods && !step.stack.back().locals.empty();
    if (step.kind == Kind::CarryLarge)
        return plain(tr("Next, carry the large disks with three rods."), detail);
    if (step.kind == Kind::Cover)
        return plain(splits ? tr("Then, bring the parked disks on top.")
                            : tr("Then, bring the rest on top of disk %1.").arg(n),
                     detail);
    if (splits)
        return plain(tr("First, park the small disks."), detail);
    return plain(step.moves == call.movesBefore ? tr("First, clear the way for disk %1.").arg(n)
                                                : tr("Clear the way for disk %1 again.").arg(n),
                 detail);
}

QString LessonWords::whyMove(Method method, const Trace::Step& step) {
    const Trace::Task& task = *step.stack.back().call.task;
    if (step.move->to != task.to)
        return tr("The rules don't let it go straight to its target, so it stops on the way.");
    if (task.largest == 1)
        return tr("It is the smallest disk, so nothing can be in its way.");
    Trace::Task smaller = task;
    --smaller.largest;
    const QString rod = Words::rod(step.position.rodOf(smaller.largest));
    if (smaller.disks() == 0)
        return tr("All smaller disks are parked on %1, out of the way.").arg(rod);
    if (method == Method::Adjacent || method == Method::Cyclic)
        return StepWords::about(smaller, tr("Disk %1 is out of the way, on %2."),
                                tr("Disks %1 are out of the way, on %2."))
            .arg(rod);
    return StepWords::about(smaller, tr("Disk %1 is out of the way, on the spare rod %2."),
                            tr("Disks %1 are out of the way, on the spare rod %2."))
        .arg(rod);
}

Message LessonWords::returning(const Trace::Step& step) {
    const Trace::Call& call = step.stack.back().call;
    if (call.minor)
        return plain(tr("Return at once."), tr("The base case: no disks take no moves."));
    const QString outcome =
        StepWords::about(*call.task, tr("Disk %1 is on %2, as it promised."), tr("Disks %1 are on %2, as it promised."))
            .arg(Words::rod(call.task->to));
    if (step.stack.size() > 1)
        return plain(tr("Return from %1.").arg(QString::fromStdString(call.signature())), outcome);
    return {MessageLine::Success, tr("Done in %1.").arg(Words::moves(step.moves)),
            tr("The first call returns.") + u' ' + outcome};
}

Message LessonWords::inLoop(const Trace::Step& step) {
    const QString ring = localOf(step, 0);
    if (step.kind == Kind::PickDirection)
        return plain(tr("Disk 1 will go round %1.").arg(ring),
                     step.position.disks() % 2 == 1 ? tr("n is odd, so its first move is to the target.")
                                                    : tr("n is even, so its first move is to the spare rod."));
    const std::uint64_t counter = localOf(step, 1).toULongLong();
    const QString m = Words::number(counter);
    const bool odd = counter % 2 == 1;
    switch (step.kind) {
    case Kind::Loop:
        return plain(
            tr("m is now %1.").arg(m),
            tr("In binary its lowest 1 is in place %1, so disk %1 moves next.").arg(std::countr_zero(counter) + 1));
    case Kind::TestOdd:
        return plain(tr("Is m odd?"),
                     odd ? tr("Yes, so it is the turn of disk 1.") : tr("No, so disk 1 stays where it is."));
    case Kind::Move:
        return plain(Words::instruction(*step.move),
                     odd ? tr("m = %1 is odd, so disk 1 takes its next step round %2.").arg(m, ring)
                         : tr("m = %1 is even, and this is the only legal move that leaves disk 1 alone.").arg(m));
    default:
        return {MessageLine::Success, tr("Done in %1.").arg(Words::moves(step.moves)),
                tr("They are the very moves that the recursion makes.")};
    }
}

} // namespace hanoi
