#include "learn/step_words.h"

namespace hanoi {
namespace {

QString nameOf(const Trace::Call& call) {
    return QString::fromStdString(call.signature());
}

} // namespace

Message StepWords::caption(const Trace& trace, const Trace::Step& step) {
    if (step.number == 0)
        return {MessageLine::Plain, tr("The start."), tr("Step forward to follow the program.")};
    const Trace::Call* call = step.stack.empty() ? nullptr : &step.stack.back().call;
    if (step.move)
        return {MessageLine::Plain, Words::instruction(*step.move), tr("Line %1 prints this move.").arg(step.line)};
    if (step.number == trace.lastStep())
        return {MessageLine::Plain, tr("The program has ended after %1.").arg(Words::moves(step.moves))};
    if (call != nullptr && step.kind == Trace::Kind::Enter)
        return {MessageLine::Plain, tr("Call %1.").arg(nameOf(*call)), task(*call)};
    if (call != nullptr && step.kind == Trace::Kind::Return)
        return {MessageLine::Plain, tr("Return from %1.").arg(nameOf(*call)),
                tr("It made %1.").arg(Words::moves(call->movesAfter - call->movesBefore))};
    return {MessageLine::Plain, tr("Line %1 runs.").arg(step.line)};
}

Message StepWords::leap(const Trace::Call& call) {
    return {MessageLine::Plain,
            about(*call.task, tr("Disk %1 reaches %2 in one leap."), tr("Disks %1 reach %2 in one leap."))
                .arg(Words::rod(call.task->to)),
            tr("We trust %1 to do its task. It takes %2.")
                .arg(nameOf(call), Words::moves(call.movesAfter - call.movesBefore))};
}

Message StepWords::waiting(const Trace::Call& call, bool secret) {
    return {MessageLine::Plain, tr("Waiting: %1.").arg(nameOf(call)), secret ? QString() : task(call)};
}

QString StepWords::progress(const Count& moves, const Count& total) {
    return tr("Move %1 of %2").arg(Words::number(moves), Words::number(total));
}

QString StepWords::status(const Trace::Step& step, int line) {
    if (step.move && step.move->disk > 0)
        return tr("moving disk %1").arg(step.move->disk);
    if (step.kind == Trace::Kind::Skip)
        return tr("skipping disk %1").arg(step.stack.back().call.task->largest);
    return step.kind == Trace::Kind::Return ? tr("returning") : tr("at line %1").arg(line);
}

Message StepWords::withoutRods(const Trace::Step& step, int line) {
    return {MessageLine::Plain,
            step.kind == Trace::Kind::Enter ? tr("A new call begins.") : tr("Line %1 runs.").arg(line),
            tr("Follow the code and the stack, and be ready to name the next move.")};
}

QString StepWords::howToPredict() {
    return tr("Predict each move by making it on the board. Step on to follow the code until then.");
}

Message StepWords::question() {
    return {MessageLine::Advice, tr("Predict: which move comes next?"),
            tr("Make it on the board, or step on to see the answer.")};
}

Message StepWords::verdict(Message caption, const Move& guess, const Trace::Step& step) {
    const bool right = guess == step.move;
    const QString verdict =
        right ? tr("Right!") : tr("Not %1 to %2.").arg(Words::rod(guess.from), Words::rod(guess.to));
    caption.tone = right ? MessageLine::Success : MessageLine::Trouble;
    caption.headline = verdict + u' ' + caption.headline;
    return caption;
}

QString StepWords::whyThere(const Trace::Step& step) {
    const Trace::Task& own = *step.stack.back().call.task;
    if (step.stack.size() == 1)
        return tr("The largest disk belongs on %1, and its way is clear.").arg(Words::rod(own.to));
    const Trace::Task& callers = *step.stack.rbegin()[1].call.task;
    if (own.to == callers.to)
        return tr("Disk %1 is on %2, and disk %3 belongs on top of it.")
            .arg(QString::number(callers.largest), Words::rod(callers.to), QString::number(own.largest));
    // The caller's target would give a later move away.
    return tr("This call clears the way for disk %1, so its target is its caller's spare, %2.")
        .arg(QString::number(callers.largest), Words::rod(own.to));
}

QString StepWords::task(const Trace::Call& call) {
    if (!call.task)
        return {};
    const Trace::Task& task = *call.task;
    const QString from = Words::rod(task.from);
    const QString to = Words::rod(task.to);
    if (task.disks() < 1)
        return tr("This call has no disks to move.");
    const auto rods = std::ranges::count_if(call.arguments, [](const auto& each) { return each.rod.has_value(); });
    if (rods == 1)
        return about(task, tr("Its task: get disk %1 onto %2."), tr("Its task: gather disks %1 on %2.")).arg(to);
    const auto spare = std::ranges::find(call.arguments, "spare", &Trace::Variable::name);
    if (rods == 3 && spare != call.arguments.end() && spare->rod)
        return about(task, tr("Its task: take disk %1 from %2 to %3, with %4 as the spare."),
                     tr("Its task: take disks %1 from %2 to %3, with %4 as the spare."))
            .arg(from, to, Words::rod(*spare->rod));
    return about(task, tr("Its task: take disk %1 from %2 to %3."), tr("Its task: take disks %1 from %2 to %3."))
        .arg(from, to);
}

QString StepWords::about(const Trace::Task& task, const QString& one, const QString& several) {
    return task.disks() == 1 ? one.arg(task.largest)
                             : several.arg(QStringLiteral("%1–%2").arg(task.smallest).arg(task.largest));
}

} // namespace hanoi
