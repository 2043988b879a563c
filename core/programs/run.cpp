#include "core/programs/run.h"

#include "core/solvers/solvers.h"

#include <algorithm>

namespace hanoi::programs {

Run::Run(std::string events, Ending::Kind unreported, const Puzzle& offered, const std::stop_token& stop)
    : m_recording(std::move(events), unreported), m_moves(m_recording, offered, stop),
      m_positions{m_moves.puzzle.start} {
    if (m_moves.report.verdict != movelist::Verdict::Unreadable) {
        for (const auto [from, to] : m_moves.report.kept)
            m_positions.push_back(m_positions.back().with(m_positions.back().top(from).value_or(1), to));
    }
    addMoments();
    findMinorCalls();
    if (!m_moves.function || !m_moves.ends)
        return;
    // A later argument for the same rod is something else, such as a depth.
    std::vector<std::optional<Rod>> taken{std::nullopt};
    for (const Value& argument : m_moves.function->arguments) {
        const std::optional<Rod> rod = m_moves.rodOf(argument);
        if (&argument != &m_moves.function->arguments[m_moves.function->count] && std::ranges::count(taken, rod) == 0) {
            taken.push_back(rod);
            m_rodNames.push_back(argument.name);
        }
    }
}

void Run::addMoments() {
    const movelist::Report& report = m_moves.report;
    std::vector<std::uint64_t> ends = report.keptEnds;
    ends.resize(m_positions.size() - 1);
    const auto legal = static_cast<Index>(ends.size());
    if (report.verdict == movelist::Verdict::Illegal && report.fault)
        ends.push_back(std::clamp<std::uint64_t>(report.fault->end, 1, m_recording.output.size()));

    Index reached = 0;
    for (Index step = 0; step < m_recording.steps.size(); ++step) {
        const Index printed = m_recording.steps[step].printed;
        const std::size_t before = m_moments.size();
        for (; reached < ends.size() && ends[reached] <= printed; ++reached) {
            if (reached == legal)
                m_illegalStep = m_moments.size();
            m_moments.push_back({step, std::min(reached + 1, legal), static_cast<Index>(ends[reached])});
        }
        if (m_moments.size() == before)
            m_moments.push_back({step, std::min(reached, legal)});
        m_moments.back().printed = printed;
    }
}

/// Beside a recursion, the calls that only help it and those with nothing to do would crowd the tree.
void Run::findMinorCalls() {
    const std::vector<Recording::Call>& calls = m_recording.calls;
    const std::optional<TowerFunction>& function = m_moves.function;
    m_minor.assign(calls.size(), function && function->recursive);
    m_callsMade.resize(calls.size());
    for (auto index = static_cast<Index>(calls.size()); index-- > 1;) {
        const Recording::Call& call = calls[index];
        if (m_minor[index] && function && call.sameFunction(calls[function->root])) {
            const std::vector<Value> values = valuesIn(call.arguments);
            m_minor[index] = call.returned && function->count < values.size() &&
                             values[function->count].number() == -function->uncounted &&
                             call.printedAfter == call.printedBefore;
        }
        if (!m_minor[index])
            m_minor[call.caller] = false;
    }
    for (Index index = 1; index < calls.size(); ++index) {
        if (!m_minor[index])
            m_callsMade[calls[index].caller].push_back(index);
    }
}

Run::Index Run::lastMomentOf(Index recorded) const {
    return static_cast<Index>(std::ranges::upper_bound(m_moments, recorded, {}, &Moment::recorded) - m_moments.begin() -
                              1);
}

bool Run::isTowerCall(Index index) const {
    const std::optional<TowerFunction>& function = m_moves.function;
    return function && index >= function->root &&
           m_recording.calls[index].sameFunction(m_recording.calls[function->root]);
}

std::vector<Trace::Variable> Run::variablesOf(Index call, const std::vector<Value>& values) const {
    std::vector<Variable> variables;
    for (const Value& value : values) {
        const bool holdsRod = isTowerCall(call) && std::ranges::count(m_rodNames, value.name) > 0;
        variables.push_back(
            {std::string(value.name), std::string(value.text), holdsRod ? m_moves.rodOf(value) : std::nullopt});
    }
    return variables;
}

std::optional<Trace::Task> Run::taskOf(const Call& call, const std::vector<Value>& values) const {
    const std::optional<TowerFunction>& function = m_moves.function;
    const std::optional<Ends>& ends = m_moves.ends;
    // With more rods, a count does not tell which disks are meant.
    if (!function || !ends || values.size() != function->arguments.size() || m_moves.puzzle.rules.rodCount() > minRods)
        return std::nullopt;
    const std::optional<int> count = values[function->count].number();
    const std::optional<Rod> from = m_moves.rodOf(values[ends->from]);
    const std::optional<Rod> to = m_moves.rodOf(values[ends->to]);
    if (!count || !from || !to || *count > m_moves.puzzle.disks() - function->uncounted)
        return std::nullopt;
    const int disks = *count + function->uncounted;
    // Many programs move the largest disk by a call for one disk.
    if (disks == 1 && call.movesAfter == call.movesBefore + 1) {
        const Move move = moveBetween(positionAfter(call.movesBefore), positionAfter(call.movesAfter));
        if (move.from == from && move.to == to)
            return Task{move.disk, *from, *to, move.disk};
    }
    return Task{disks, *from, *to};
}

Trace::Call Run::call(Index index) const {
    const Recording::Call& recorded = m_recording.calls[index];
    const std::vector<Value> values = valuesIn(recorded.arguments);
    const Index first = lastMomentOf(recorded.firstStep);
    const Index last = lastMomentOf(recorded.lastStep);
    Call call{
        std::string(recorded.function), variablesOf(index, values),  std::nullopt, first, last, m_moments[first].moves,
        m_moments[last].moves,          index > 0 && m_minor[index], index};
    if (isTowerCall(index))
        call.task = taskOf(call, values);
    return call;
}

const Position& Run::positionAfter(const Count& moves) const {
    return m_positions[static_cast<std::size_t>(moves)];
}

Trace::Step Run::at(const Count& step) const {
    const auto index = static_cast<std::size_t>(step);
    const Moment& moment = m_moments[index];
    const Recording::Step& recorded = m_recording.steps[moment.recorded];
    Step now;
    now.number = step;
    now.position = m_positions[moment.moves];
    now.moves = moment.moves;
    now.output = std::string_view(m_recording.output).substr(0, moment.printed);
    // In the order of Recording::Step::Kind.
    constexpr std::array kinds{Kind::Start, Kind::Enter, Kind::Line, Kind::Line, Kind::Return};
    now.kind = kinds[static_cast<std::size_t>(recorded.kind)];
    if (index > 0 && m_moments[index - 1].moves < moment.moves) {
        now.kind = Kind::Move;
        now.move = moveBetween(m_positions[moment.moves - 1], now.position);
    }
    for (Index place = recorded.frame; place != Recording::none; place = m_recording.frames[place].below) {
        // The module is shown only while no function runs.
        if (const Recording::Frame& frame = m_recording.frames[place]; frame.call > 0 || now.stack.empty())
            now.stack.push_back({call(frame.call), frame.line, variablesOf(frame.call, valuesIn(frame.variables))});
    }
    std::ranges::reverse(now.stack);
    now.line = now.stack.empty() ? 0 : now.stack.back().line;
    if (m_recording.ending.kind == Ending::Kind::Syntax)
        now.line = m_recording.ending.line;
    return now;
}

Count Run::stepOfMove(const Count& move) const {
    const auto found = std::ranges::lower_bound(m_moments, static_cast<Index>(move), {}, &Moment::moves);
    return static_cast<std::size_t>(found - m_moments.begin());
}

std::vector<Trace::Call> Run::callsIn(const Call* caller, std::size_t most) const {
    std::vector<Call> calls;
    if (m_callsMade.empty())
        return calls;
    const std::vector<Index>& made = m_callsMade[caller ? caller->id : 0];
    for (const Index index : std::span(made).first(std::min(most, made.size())))
        calls.push_back(call(index));
    return calls;
}

bool Run::stopsAt(const Count& step) const {
    using Recorded = Recording::Step::Kind;
    const Index index = m_moments[static_cast<std::size_t>(step)].recorded;
    const Recording::Step& recorded = m_recording.steps[index];
    if (recorded.kind == Recorded::Enter || recorded.kind == Recorded::Return)
        return !m_minor[m_recording.frames[recorded.frame].call];
    return recorded.kind == Recorded::Print || index == m_recording.endingStep;
}

Count Run::unplayedMoves() const {
    const movelist::Report& report = m_moves.report;
    if (report.verdict == movelist::Verdict::Illegal)
        return std::max(report.listed, report.moves + 1) - report.moves;
    // Output with no moves in it has not been judged.
    if (report.verdict == movelist::Verdict::Unreadable)
        return solverFor(m_moves.puzzle)->distance(m_moves.puzzle.start).moves;
    return report.left.moves;
}

std::string_view Run::printedAt(const Count& step) const {
    const auto index = static_cast<std::size_t>(step);
    const Index before = index == 0 ? 0 : m_moments[index - 1].printed;
    return std::string_view(m_recording.output).substr(before, m_moments[index].printed - before);
}

} // namespace hanoi::programs
