// What happens at each step of a run. Which call is to blame is told in program_blame.cpp.
#include "program/program_words.h"

#include <QLocale>

namespace hanoi {
namespace {

using movelist::Fault;
using movelist::Verdict;
using programs::Culprit;
using programs::Ending;

QString shortened(std::string_view text) {
    constexpr std::size_t longest = 90;
    const QString start = QString::fromUtf8(text.substr(0, longest)).simplified();
    return text.size() > longest ? start + u'…' : start;
}

QString withNote(const QString& detail, const QString& note) {
    return (detail + u'\n' + note).trimmed();
}

} // namespace

ProgramWords::ProgramWords(std::shared_ptr<const programs::Run> run, programs::Diagnosis diagnosis,
                           const Setting& setting, std::function<void(const Count&)> seek)
    : m_run(std::move(run)), m_diagnosis(std::move(diagnosis)), m_setting(setting), m_seek(std::move(seek)) {}

Message ProgramWords::caption(const Trace::Step& step) const {
    Message message = whatHappens(step);
    if (step.number == m_diagnosis.stop && message.tone != MessageLine::Success)
        message.detail = withNote(message.detail, whatWasGuessed(step));
    const bool otherDisks = m_setting.disksChosen && m_setting.disksChosen != m_run->moves().puzzle.disks();
    if (step.number == m_diagnosis.stop && otherDisks && !m_run->recording().askedAt)
        message.detail =
            withNote(message.detail, tr("The program sets its own number of disks. Change it in the code."));
    // The board stands still while the earlier runs print their moves.
    const bool printsEarly = step.moves == 0 && !m_run->printedAt(step.number).empty();
    if (m_run->moves().followsOthers() && (step.number == m_diagnosis.stop || printsEarly))
        message.detail = withNote(message.detail, tr("The board plays only the last of the program's runs."));
    return message;
}

/// A right program can go wrong on values that Hanoi gave it.
QString ProgramWords::whatWasGuessed(const Trace::Step& step) const {
    const programs::Recording& recording = m_run->recording();
    if (recording.ending.kind == Ending::Kind::Syntax)
        return {};
    QStringList answers;
    for (const auto& [answer, printed] : recording.guesses) {
        // The start gives the verdict on the whole run.
        if (step.number == 0 || printed <= step.output.size())
            answers << (answer.empty() ? tr("an empty line") : tr("“%1”").arg(shortened(answer)));
    }
    answers.removeDuplicates();
    QString call =
        m_setting.callGuessed ? tr("Hanoi guessed the first call. You can change it in the Call box.") : QString();
    if (answers.isEmpty())
        return call;
    return joined(call, tr("Hanoi answered input() with %1. For other values, write them in its place.")
                            .arg(QLocale().createSeparatedList(answers)));
}

Message ProgramWords::whatHappens(const Trace::Step& step) const {
    const std::optional<Culprit>& culprit = m_diagnosis.culprit;
    const bool ended = m_run->recording().ending.kind == Ending::Kind::Done;
    if (step.number == m_diagnosis.wrongMoveStep)
        return withCause(step.move ? wrongMove(step) : illegalMove(step), step);
    if (step.number == m_run->stepOfIllegalMove())
        return illegalMove(step);
    if (!ended && (step.number == m_run->stepOfEnding() || step.number == m_run->lastStep()))
        return ending();
    if (culprit && step.number == culprit->step)
        return {MessageLine::Trouble, at(tr("This call ends without doing its job"), step.line), blame(*culprit)};
    if (culprit && culprit->cause && step.number == culprit->cause->step)
        return wrongCall(*culprit->cause, culprit->call);
    if (step.number == m_run->lastStep())
        return m_run->moves().report.verdict == Verdict::Optimal ? outcome() : withCause(outcome(), step);
    if (step.number == 0 && m_diagnosis.stop == 0)
        return outcome();
    if (step.number == 0)
        return {MessageLine::Plain,
                tr("The start."),
                tr("Step forward to follow the program."),
                {{tr("Go to the fault"), [seek = m_seek, stop = m_diagnosis.stop] { seek(stop); }}}};
    if (step.move && step.line == 0)
        return {MessageLine::Plain, Words::instruction(*step.move), tr("The call gave back this move.")};
    if (const QString printed = shortened(m_run->printedAt(step.number)); !step.move && !printed.isEmpty())
        return {MessageLine::Plain, at(tr("The program prints"), step.line), printed};
    return {};
}

QString ProgramWords::joined(const QString& first, const QString& second) {
    return (first + u' ' + second).trimmed();
}

QString ProgramWords::at(const QString& what, int line) {
    return line > 0 ? tr("%1, at line %2.").arg(what, QString::number(line)) : tr("%1.").arg(what);
}

QString ProgramWords::rod(Rod rod) const {
    const QString own = QString::fromStdString(m_run->moves().report.style.nameOf(rod));
    return own.compare(Words::rod(rod), Qt::CaseInsensitive) == 0 ? Words::rod(rod)
                                                                  : tr("%1 (%2)").arg(Words::rod(rod), own);
}

Message ProgramWords::wrongMove(const Trace::Step& step) const {
    const Move made = step.move.value_or(Move{});
    const std::optional<Move>& best = m_run->moves().report.insteadOfMistake;
    const QString what =
        tr("It takes disk %1 from %2 to %3.").arg(QString::number(made.disk), rod(made.from), rod(made.to));
    return {MessageLine::Trouble, at(tr("Move %1 leaves the best route").arg(Words::number(step.moves)), step.line),
            joined(what, best ? tr("Best is disk %1 to %2.").arg(QString::number(best->disk), rod(best->to))
                              : tr("The puzzle was already solved."))};
}

Message ProgramWords::illegalMove(const Trace::Step& step) const {
    const movelist::Report& report = m_run->moves().report;
    const Fault fault = report.fault.value_or(Fault());
    const Refusal& refusal = fault.refusal;
    QString why = tr("“%1” is no move in this puzzle.").arg(shortened(fault.text));
    if (fault.kind == Fault::Kind::WrongDisk) {
        why = tr("It names disk %1, but the top disk of %2 is disk %3.")
                  .arg(QString::number(fault.namedDisk), rod(refusal.from), QString::number(refusal.disk));
    } else if (fault.kind == Fault::Kind::Refused) {
        const QString disk = QString::number(refusal.disk);
        switch (refusal.kind) {
        case Refusal::Kind::EmptyRod: why = tr("There is no disk on %1.").arg(rod(refusal.from)); break;
        case Refusal::Kind::SameRod: why = tr("It goes from %1 to the same rod.").arg(rod(refusal.from)); break;
        case Refusal::Kind::LargerOnSmaller:
            why = tr("Disk %1 can't go on disk %2.").arg(disk).arg(refusal.blocker);
            break;
        case Refusal::Kind::Forbidden:
            why = tr("The rules allow no move from %1 to %2.").arg(rod(refusal.from), rod(refusal.to));
            break;
        }
    }
    return {MessageLine::Trouble, at(tr("Move %1 is illegal").arg(Words::number(step.moves + 1)), step.line), why};
}

QString ProgramWords::whyTooDeep() const {
    const std::vector<Trace::Frame> stack = m_run->at(m_run->stepOfEnding()).stack;
    const QString depth = tr("It was stopped %1 calls deep.").arg(Words::number(stack.size()));
    const std::optional<programs::TowerFunction>& function = m_run->moves().function;
    const auto countIn = [&](const Trace::Frame& frame) {
        const bool same = function && frame.call.function == m_run->recording().calls[function->root].function &&
                          function->count < frame.call.arguments.size();
        return same ? QString::fromStdString(frame.call.arguments[function->count].value) : QString();
    };
    if (!function || stack.size() < 2 || countIn(stack.back()).isEmpty())
        return joined(depth, tr("Is the base case missing?"));
    const QString name = QString::fromUtf8(function->arguments[function->count].name);
    const QString last = countIn(stack.back());
    if (last == countIn(stack.rbegin()[1]))
        return joined(depth, tr("%1 is %2 in call after call, so no base case is ever reached.").arg(name, last));
    return joined(depth, tr("%1 has gone from %2 to %3, and no base case has ended it.")
                             .arg(name, QString::number(function->disks), last));
}

Message ProgramWords::ending() const {
    const Ending& end = m_run->recording().ending;
    const QString text = QString::fromStdString(end.text);
    const QString stepBack = tr("You can step back through what ran.");
    const QString loop = joined(tr("Is there an endless loop, or are there too many disks?"), stepBack);
    const auto trouble = [&end](const QString& what, const QString& detail) {
        return Message{MessageLine::Trouble, at(what, end.line), detail};
    };
    switch (end.kind) {
    case Ending::Kind::Syntax:
        return trouble(
            end.line > 0 ? tr("Python can't read the program") : tr("Python can't read the program or its call"), text);
    case Ending::Kind::Exception: return trouble(tr("The program fails"), text);
    case Ending::Kind::TooDeep: return trouble(tr("The stack keeps growing"), whyTooDeep());
    case Ending::Kind::TooManySteps:
        return trouble(tr("Stopped at the limit of %1 steps").arg(Words::number(m_setting.limits.steps)), loop);
    case Ending::Kind::TooMuchOutput:
        return trouble(tr("Stopped at the limit of %1 MB of output").arg(m_setting.limits.outputMegabytes), loop);
    case Ending::Kind::TooMuchMemory:
        return trouble(tr("Stopped at the limit of %1 MB of memory").arg(m_setting.limits.memoryMegabytes), stepBack);
    case Ending::Kind::TooSlow:
        return trouble(
            tr("Stopped at the limit of %n second(s)", nullptr, static_cast<int>(m_setting.limits.time.count())), loop);
    case Ending::Kind::Stopped: return {MessageLine::Advice, at(tr("You stopped the program"), end.line), stepBack};
    case Ending::Kind::Done:
    case Ending::Kind::Died: break;
    }
    if (m_run->lastStep() == 0)
        return trouble(tr("Python could not start the program"),
                       tr("Hanoi ran %1, and needs Python 3.8 or later.").arg(PythonProcess::interpreter()));
    return trouble(tr("Python ended before the program did"), stepBack);
}

Message ProgramWords::outcome() const {
    const programs::PrintedMoves& printed = m_run->moves();
    const movelist::Report& report = printed.report;
    const QString moves = Words::moves(m_run->moveCount());
    const QString goal = rod(printed.puzzle.goal.rodOf(1));
    // A call with two rods swapped solves another puzzle than the student may think.
    const bool otherRods =
        printed.ends && printed.puzzle != Puzzle::towers(printed.puzzle.disks(), printed.puzzle.rules);
    switch (report.verdict) {
    case Verdict::Optimal:
        if (printed.goalAssumed)
            return {MessageLine::Advice, tr("The program moves the tower in %1, but to %2.").arg(moves, goal),
                    tr("That is the fewest possible, if it was meant to go there.")};
        return {MessageLine::Success,
                tr("The program solves %n disk(s) in %1.", nullptr, printed.puzzle.disks()).arg(moves),
                otherRods ? tr("That is the fewest possible. As its first call asks, the tower goes from %1 to %2.")
                                .arg(rod(printed.puzzle.start.rodOf(1)), goal)
                          : tr("That is the fewest possible. Step through it to see how.")};
    case Verdict::Solved:
        return {MessageLine::Advice,
                tr("The program solves %n disk(s) in %1.", nullptr, printed.puzzle.disks()).arg(moves),
                tr("The fewest possible is %1.").arg(Words::distance(report.fewest))};
    case Verdict::Unfinished:
        return {MessageLine::Trouble, tr("The program ends after %1, with the puzzle unsolved.").arg(moves)};
    case Verdict::Illegal:
        return {MessageLine::Trouble, tr("The program has ended."),
                tr("The board stopped at move %1, which is illegal.").arg(Words::number(m_run->moveCount() + 1))};
    case Verdict::Unreadable: break;
    }
    const QString advice = tr("Print each move on a line of its own, such as “Move disk 1 from A to C”.");
    if (!report.fault || report.fault->kind == Fault::Kind::NoMoves)
        return {MessageLine::Trouble, tr("The program printed no moves."), advice};
    const QString line = shortened(report.fault->text);
    return {MessageLine::Trouble, tr("The program's output can't be read as moves."),
            joined(line.isEmpty() ? line : tr("“%1” is unclear.").arg(line), advice)};
}

} // namespace hanoi
