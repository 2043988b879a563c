#include "core/lessons/loop_trace.h"

#include "core/lessons/recursions.h"

namespace hanoi {
namespace {

/// What a line of the loop does, and its number in the pseudocode.
std::pair<Trace::Kind, int> describe(Line line) {
    switch (line) {
    case Line::PickDirection: return {Trace::Kind::PickDirection, 2};
    case Line::Loop: return {Trace::Kind::Loop, 3};
    case Line::TestOdd: return {Trace::Kind::TestOdd, 4};
    case Line::MoveSmallest: return {Trace::Kind::Move, 5};
    case Line::MoveOther: return {Trace::Kind::Move, 7};
    case Line::Done: return {Trace::Kind::Return, 8};
    default: return {Trace::Kind::Start, 0};
    }
}

} // namespace

LoopTrace::LoopTrace(int disks, Rod source, Rod target)
    : m_loop(Algorithm::Iterative, Position::tower(disks, source), target),
      m_recursion(Position::tower(disks, source),
                  {recursions::classic, disks, {source, target, thirdRod(source, target)}}),
      m_call(m_recursion.callsIn(nullptr, 1).front()), m_ring(1, letterOf(source)) {
    m_call.lastStep = m_loop.lastStep();
    Rod rod = source;
    do {
        rod = m_loop.smallestGoesAfter(rod);
        m_ring += std::string(" → ") + letterOf(rod);
    } while (rod != source);
}

Trace::Step LoopTrace::at(const Count& step) const {
    const Moment moment = m_loop.at(step);
    Step now;
    now.number = std::min(step, lastStep());
    std::tie(now.kind, now.line) = describe(moment.line);
    now.position = moment.position;
    now.moves = moment.moves;
    if (now.kind == Kind::Move)
        now.move = m_loop.solution().moveAfter(moment.moves - 1);
    if (step > 0)
        now.stack.push_back({m_call, now.line, {{"ring", m_ring}}});
    if (step > 1)
        now.stack.back().locals.push_back({"m", decimal(std::max(moment.counter, moment.moves))});
    return now;
}

Count LoopTrace::stepOfMove(const Count& move) const {
    return m_loop.stepOfMove(static_cast<std::uint64_t>(std::min(move, moveCount())));
}

std::vector<Trace::Call> LoopTrace::callsIn(const Call* caller, std::size_t most) const {
    return std::vector(std::min<std::size_t>(most, caller == nullptr ? 1 : 0), m_call);
}

std::pair<const Trace*, Count> LoopTrace::treeAt(const Count& step) const {
    return {&m_recursion, step >= lastStep() ? m_recursion.lastStep() : m_recursion.stepOfMove(m_loop.at(step).moves)};
}

} // namespace hanoi
