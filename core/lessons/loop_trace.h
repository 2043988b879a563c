#pragma once

#include "core/lessons/recursion_trace.h"

namespace hanoi {

/// The run of the loop that makes the classic recursion's moves. Its one frame holds the ring and the counter.
class LoopTrace : public Trace {
public:
    LoopTrace(int disks, Rod source, Rod target);

    [[nodiscard]] Count lastStep() const override { return m_loop.lastStep(); }
    [[nodiscard]] Count moveCount() const override { return m_recursion.moveCount(); }
    [[nodiscard]] Step at(const Count& step) const override;
    [[nodiscard]] Count stepOfMove(const Count& move) const override;
    [[nodiscard]] std::vector<Call> callsIn(const Call* caller, std::size_t most) const override;
    [[nodiscard]] bool spacedByMoves() const override { return true; }
    [[nodiscard]] std::pair<const Trace*, Count> treeAt(const Count& step) const override;

private:
    Lesson m_loop;
    RecursionTrace m_recursion;
    Call m_call;
    std::string m_ring;
};

} // namespace hanoi
