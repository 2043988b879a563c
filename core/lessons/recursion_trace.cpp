#include "core/lessons/recursion_trace.h"

namespace hanoi {
namespace {

Position afterTask(const Position& position, const Trace::Task& task) {
    return position.placing(smallest(task.largest) & ~smallest(task.smallest - 1), task.to);
}

} // namespace

RecursionTrace::RecursionTrace(const Position& start, const Invocation& first) : m_start(start) {
    std::map<Key, std::size_t> known;
    bodyOf(first, known);
}

std::size_t RecursionTrace::bodyOf(const Invocation& invocation, std::map<Key, std::size_t>& known) {
    const auto& [function, n, rods, k, mixed] = invocation;
    const Key key{reinterpret_cast<std::uintptr_t>(function), n, rods, k, mixed != nullptr};
    if (const auto found = known.find(key); found != known.end())
        return found->second;

    const Script script = function(invocation);
    Body body;
    for (const Script::Line& line : script.lines) {
        const auto callee = line.call ? std::optional{bodyOf(*line.call, known)} : std::nullopt;
        body.instructions.push_back({line, body.steps, body.moves, callee});
        body.steps += 1 + (callee ? m_bodies[*callee].steps : 0);
        body.moves += callee ? m_bodies[*callee].moves : Count{line.move ? 1 : 0};
    }
    body.call.function = script.function;
    body.call.arguments = script.arguments;
    body.call.task = Task{n, rods[0], rods[1], k + 1};
    body.call.minor = n == k;
    body.call.id = m_bodies.size();
    m_bodies.push_back(std::move(body));
    return known[key] = m_bodies.size() - 1;
}

Trace::Call RecursionTrace::placed(std::size_t body, const Count& firstStep, const Count& movesBefore) const {
    Call call = m_bodies[body].call;
    call.firstStep = firstStep;
    call.lastStep = firstStep + m_bodies[body].steps - 1;
    call.movesBefore = movesBefore;
    call.movesAfter = movesBefore + m_bodies[body].moves;
    return call;
}

Trace::Call RecursionTrace::callOf(const Call& caller, const Instruction& instruction) const {
    return placed(*instruction.callee, caller.firstStep + instruction.stepsBefore + 1,
                  caller.movesBefore + instruction.movesBefore);
}

Trace::Step RecursionTrace::at(const Count& step) const {
    Step now;
    now.number = std::min(step, lastStep());
    now.position = m_start;
    for (std::optional<Call> call = firstCall(); call && step > 0;) {
        Frame& frame = now.stack.emplace_back(Frame{*std::exchange(call, std::nullopt)});
        for (const Instruction& instruction : m_bodies[frame.call.id].instructions) {
            const Script::Line& line = instruction.line;
            frame.line = line.number;
            if (line.sets)
                frame.locals.push_back(*line.sets);
            if (line.move)
                now.position = now.position.after(*line.move);

            const Count lineStep = frame.call.firstStep + instruction.stepsBefore;
            if (lineStep == now.number) {
                now.kind = line.kind;
                now.line = line.number;
                now.move = line.move;
                now.moves = frame.call.movesBefore + instruction.movesBefore + (line.move ? 1 : 0);
                break;
            }
            if (!instruction.callee)
                continue;
            const Body& callee = m_bodies[*instruction.callee];
            if (now.number <= lineStep + callee.steps) {
                call = callOf(frame.call, instruction);
                break;
            }
            now.position = afterTask(now.position, *callee.call.task);
        }
    }
    return now;
}

Count RecursionTrace::stepOfMove(const Count& move) const {
    Count step;
    Count left = std::min(move, moveCount());
    for (const Body* body = &m_bodies.back(); left > 0;) {
        const auto later = std::ranges::lower_bound(body->instructions, left, {}, &Instruction::movesBefore);
        const Instruction& making = *std::prev(later);
        step += making.stepsBefore + 1;
        if (!making.callee)
            break;
        left -= making.movesBefore;
        body = &m_bodies[*making.callee];
    }
    return step;
}

std::vector<Trace::Call> RecursionTrace::callsIn(const Call* caller, std::size_t most) const {
    if (caller == nullptr)
        return std::vector(std::min<std::size_t>(most, 1), firstCall());
    std::vector<Call> calls;
    for (const Instruction& instruction : m_bodies[caller->id].instructions) {
        if (calls.size() < most && instruction.callee && !m_bodies[*instruction.callee].call.minor)
            calls.push_back(callOf(*caller, instruction));
    }
    return calls;
}

} // namespace hanoi
