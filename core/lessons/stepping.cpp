#include "core/lessons/stepping.h"

#include <cmath>

namespace hanoi {

Count nextStep(const Trace& trace, const Count& step, Stride stride) {
    if (stride == Stride::Move) {
        const Count moves = trace.at(step).moves;
        return moves < trace.moveCount() ? trace.stepOfMove(moves + 1) : trace.lastStep();
    }
    Count reached = std::min<Count>(step + 1, trace.lastStep());
    while (stride == Stride::Call && reached < trace.lastStep() && !trace.stopsAt(reached))
        ++reached;
    return reached;
}

Count previousStep(const Trace& trace, const Count& step, Stride stride) {
    if (step == 0)
        return 0;
    Count reached = step - 1;
    if (stride == Stride::Move)
        return trace.stepOfMove(trace.at(reached).moves);
    while (stride == Stride::Call && reached > 0 && !trace.stopsAt(reached))
        --reached;
    return reached;
}

Count stepOver(const Trace& trace, const Count& step) {
    const Count from = step == 0 ? nextStep(trace, 0, Stride::Call) : step;
    const Trace::Step reached = trace.at(nextStep(trace, from, Stride::Call));
    if (reached.kind == Trace::Kind::Skip)
        return stepOver(trace, reached.number);
    return reached.kind == Trace::Kind::Enter ? reached.stack.back().call.lastStep : reached.number;
}

Count stepOut(const Trace& trace, const Count& step) {
    Count reached = trace.lastStep();
    for (const Trace::Frame& frame : trace.at(step).stack) {
        if (frame.call.lastStep > step)
            reached = frame.call.lastStep;
    }
    return reached;
}

Count stepBundled(const Trace& trace, const Count& step, int bundle) {
    const auto [tree, place] = trace.treeAt(nextStep(trace, step, Stride::Move));
    const Trace::Step next = tree->at(place);
    Count moves = next.moves;
    const Count most = (Count{1} << bundle) - 1;
    const auto isSmall = [&](const Trace::Frame& frame) {
        return frame.call.movesAfter - frame.call.movesBefore <= most;
    };
    if (const auto frame = std::ranges::find_if(next.stack, isSmall); frame != next.stack.end())
        moves = frame->call.movesAfter;
    // A program may print its moves from a loop, or a helper, with no calls that could be bundled.
    if (moves == next.moves && (next.stack.empty() || !next.stack.front().call.task))
        moves = std::min<Count>(moves + most - 1, trace.moveCount());
    const Count reached = trace.stepOfMove(moves);
    return reached > step ? reached : trace.lastStep();
}

// Move m of M lies at m / (M + 1), which puts a call of the classic recursion right above its own move.
Count Ruler::length() const {
    return m_trace.spacedByMoves() ? m_trace.moveCount() + 1 : std::max<Count>(m_trace.lastStep(), 1);
}

double Ruler::placeOf(const Trace::Step& step) const {
    if (step.number == 0 || step.number == m_trace.lastStep())
        return step.number == 0 ? 0 : 1;
    if (!m_trace.spacedByMoves())
        return static_cast<double>(step.number) / static_cast<double>(length());
    return (static_cast<double>(step.moves) + (step.move ? 0 : 0.5)) / static_cast<double>(length());
}

std::pair<double, double> Ruler::stretchOf(const Trace::Call& call) const {
    const auto whole = static_cast<double>(length());
    if (m_trace.spacedByMoves())
        return {static_cast<double>(call.movesBefore) / whole, static_cast<double>(call.movesAfter + 1) / whole};
    return {static_cast<double>(call.firstStep) / whole, static_cast<double>(call.lastStep) / whole};
}

Count Ruler::stepAt(double place) const {
    // In two parts, since a length times a fine fraction would not fit 128 bits.
    constexpr unsigned parts = 1U << 24U;
    const auto share = static_cast<unsigned>(std::lround(std::clamp(place, 0.0, 1.0) * parts));
    const Count mark = (length() / parts * share) + ((length() % parts * share + parts / 2) / parts);
    if (mark >= length())
        return m_trace.lastStep();
    return m_trace.spacedByMoves() ? m_trace.stepOfMove(mark) : mark;
}

} // namespace hanoi
