#pragma once

#include "core/lessons/script.h"

#include <map>

namespace hanoi {

/// The run of a built-in recursion. Calls with equal arguments do the same, so each is kept once, with its size.
/// That is a few hundred at 64 disks, and any step is found by going down from the first call.
class RecursionTrace : public Trace {
public:
    RecursionTrace(const Position& start, const Invocation& first);

    [[nodiscard]] Count lastStep() const override { return m_bodies.back().steps; }
    [[nodiscard]] Count moveCount() const override { return m_bodies.back().moves; }
    [[nodiscard]] Step at(const Count& step) const override;
    [[nodiscard]] Count stepOfMove(const Count& move) const override;
    [[nodiscard]] std::vector<Call> callsIn(const Call* caller, std::size_t most) const override;
    [[nodiscard]] bool spacedByMoves() const override { return true; }

private:
    struct Instruction {
        Script::Line line;
        Count stepsBefore; ///< Since its call began.
        Count movesBefore;
        std::optional<std::size_t> callee;
    };

    struct Body {
        Call call; ///< Without its place in the run.
        std::vector<Instruction> instructions;
        Count steps;
        Count moves;
    };

    using Key = std::tuple<std::uintptr_t, int, std::array<Rod, 4>, int, bool>;

    std::size_t bodyOf(const Invocation& invocation, std::map<Key, std::size_t>& known);
    [[nodiscard]] Call placed(std::size_t body, const Count& firstStep, const Count& movesBefore) const;
    [[nodiscard]] Call firstCall() const { return placed(m_bodies.size() - 1, 1, 0); }
    [[nodiscard]] Call callOf(const Call& caller, const Instruction& instruction) const;

    Position m_start;
    std::vector<Body> m_bodies; ///< A caller comes after those that it calls.
};

} // namespace hanoi
