#include "core/programs/diagnosis.h"

#include <set>

namespace hanoi::programs {
namespace {

using movelist::Verdict;

/// If it could not, the fault is its caller's.
bool couldDoItsJob(const Trace::Call& call, const Trace::Task& task, const Position& before) {
    if (task.disks() < 1)
        return true;
    std::set<Rod> rods;
    for (const Trace::Variable& argument : call.arguments) {
        if (argument.rod && !rods.insert(*argument.rod).second && task.disks() > 1)
            return false;
    }
    return task.smallest == 1 && task.from != task.to && before.withTower(task.largest, task.from) == before;
}

std::optional<Culprit> failureOf(const Run& run, Run::Index index) {
    const Trace::Call call = run.call(index);
    const std::optional<Count> illegal = run.stepOfIllegalMove();
    const Position& before = run.positionAfter(call.movesBefore);
    if (!call.task || (illegal && *illegal < call.firstStep) || !couldDoItsJob(call, *call.task, before))
        return std::nullopt;
    const Trace::Task& task = *call.task;
    if (illegal && *illegal <= call.lastStep)
        return Culprit{Culprit::Kind::IllegalMove, call, task, *illegal};
    if (!run.recording().calls[index].returned)
        return std::nullopt;

    const int disks = std::max(task.largest, 0);
    const Position& after = run.positionAfter(call.movesAfter);
    if (const DiskSet astray = after.differences(before.withTower(disks, task.to)); astray != 0) {
        const DiskSet own = astray & smallest(disks);
        const int disk = largestOf(own != 0 ? own : astray);
        return Culprit{own != 0 ? Culprit::Kind::LeftDisk : Culprit::Kind::MovedOther,
                       call,
                       task,
                       call.lastStep,
                       disk,
                       after.rodOf(disk)};
    }
    if (run.moves().puzzle.rules.isClassic() && call.movesAfter - call.movesBefore > towerMoves(disks))
        return Culprit{Culprit::Kind::Wasteful, call, task, call.lastStep};
    return std::nullopt;
}

/// What a call has to do next: clear the way, move its largest disk, or cover that. It is nothing between those jobs.
std::optional<Trace::Task> nextJobOf(const Trace::Task& task, const Position& start, const Position& now) {
    const int rest = task.largest - 1;
    const Rod spare = thirdRod(task.from, task.to);
    const Position cleared = start.withTower(rest, spare);
    if (now == start)
        return Trace::Task{rest, task.from, spare};
    if (now == cleared)
        return Trace::Task{task.largest, task.from, task.to, task.largest};
    if (now == cleared.with(task.largest, task.to))
        return Trace::Task{rest, spare, task.to};
    return std::nullopt;
}

/// A call that has the same rod twice can only pass on wrong ones.
bool repeatsAnArgument(const Trace::Call& call, std::size_t placeOfCount) {
    std::set<std::string_view> values;
    for (const Trace::Variable& argument : call.arguments) {
        if (&argument != &call.arguments[placeOfCount] && !values.insert(argument.value).second)
            return true;
    }
    return false;
}

/// A call for any other number of disks than one fewer may belong to another method, and is not blamed.
std::optional<WrongCall> wrongCallIn(const Run& run, const Culprit& culprit) {
    constexpr std::size_t jobs = 3;
    const Position& start = run.positionAfter(culprit.call.movesBefore);
    if (culprit.task.disks() < 2 || !run.moves().puzzle.rules.isClassic())
        return std::nullopt;
    for (const Trace::Call& call : run.callsIn(&culprit.call, jobs)) {
        const Position& now = run.positionAfter(call.movesBefore);
        const std::optional<Trace::Task> wanted = nextJobOf(culprit.task, start, now);
        if (!wanted || !call.task || call.firstStep > culprit.step)
            break;
        if (call.task == wanted || call.task->disks() != culprit.task.disks() - 1)
            continue;
        // Other calls may come between, to work out its arguments.
        Trace::Step before = run.at(call.firstStep - 1);
        while (before.number > culprit.call.firstStep && before.stack.back().call.id != culprit.call.id)
            before = run.at(before.number - 1);
        return WrongCall{call, *wanted, before.number, before.line, wanted->largest == culprit.task.largest};
    }
    return std::nullopt;
}

/// The first call to fail has no failing call within it, so it is the smallest.
std::optional<Culprit> findCulprit(const Run& run) {
    const PrintedMoves& moves = run.moves();
    if (!moves.function || !moves.ends)
        return std::nullopt;
    // A function that returns its moves to be printed later moves no disk while it runs, and is not wrong for that.
    const Trace::Call root = run.call(moves.function->root);
    const std::optional<Count> firstMove = run.moveCount() > 0 ? run.stepOfMove(1) : run.stepOfIllegalMove();
    if (!firstMove || *firstMove < root.firstStep || *firstMove > root.lastStep)
        return std::nullopt;

    std::optional<Culprit> first;
    for (Run::Index index = moves.function->root; index < run.recording().calls.size(); ++index) {
        if (first && run.call(index).firstStep > first->step)
            break;
        if (std::optional<Culprit> failure = failureOf(run, index); failure && (!first || failure->step <= first->step))
            first = std::move(failure);
    }
    if (first && !repeatsAnArgument(first->call, moves.function->count))
        first->cause = wrongCallIn(run, *first);
    return first;
}

} // namespace

Diagnosis::Diagnosis(const Run& run) {
    const Verdict verdict = run.moves().report.verdict;
    const bool ended = run.recording().ending.kind == Ending::Kind::Done;
    if (const std::optional<std::uint64_t> move = run.moves().firstWrongMove(); move && verdict != Verdict::Unreadable)
        wrongMoveStep = *move <= run.moveCount() ? run.stepOfMove(*move) : run.stepOfIllegalMove();
    if (wrongMoveStep || verdict == Verdict::Unfinished)
        culprit = findCulprit(run);

    if (wrongMoveStep)
        stop = *wrongMoveStep;
    else if (!ended)
        stop = run.stepOfEnding();
    else if (verdict == Verdict::Unfinished || verdict == Verdict::Unreadable)
        stop = culprit ? culprit->step : run.lastStep();
}

} // namespace hanoi::programs
