#pragma once

#include "core/lessons/trace.h"
#include "core/programs/printed_moves.h"

namespace hanoi::programs {

/// The run of a student's program as a Trace: its recording, joined with the moves that it printed.
///
/// One print may hold many moves, and then becomes a step for each. After an illegal move the board stands still.
class Run : public Trace {
public:
    using Index = Recording::Index;

    Run(std::string events, Ending::Kind unreported, const Puzzle& offered, const std::stop_token& stop = {});

    [[nodiscard]] Count lastStep() const override { return m_moments.size() - 1; }
    [[nodiscard]] Count moveCount() const override { return m_positions.size() - 1; }
    [[nodiscard]] Step at(const Count& step) const override;
    [[nodiscard]] Count stepOfMove(const Count& move) const override;
    [[nodiscard]] std::vector<Call> callsIn(const Call* caller, std::size_t most) const override;
    [[nodiscard]] bool stopsAt(const Count& step) const override;

    [[nodiscard]] const Recording& recording() const { return m_recording; }
    [[nodiscard]] const PrintedMoves& moves() const { return m_moves; }
    [[nodiscard]] Call call(Index index) const;
    [[nodiscard]] const Position& positionAfter(const Count& moves) const;

    /// What a step adds to the output.
    [[nodiscard]] std::string_view printedAt(const Count& step) const;

    /// The moves that were printed from the illegal one on, or else those that the puzzle still needs.
    [[nodiscard]] Count unplayedMoves() const;

    [[nodiscard]] std::optional<Count> stepOfIllegalMove() const { return m_illegalStep; }
    [[nodiscard]] Count stepOfEnding() const { return lastMomentOf(m_recording.endingStep); }

private:
    /// A step of the trace.
    struct Moment {
        Index recorded = 0; ///< The recording's step.
        Index moves = 0;
        Index printed = 0;
    };

    void addMoments();
    void findMinorCalls();
    [[nodiscard]] bool isTowerCall(Index index) const;
    [[nodiscard]] std::optional<Task> taskOf(const Call& call, const std::vector<Value>& values) const;
    [[nodiscard]] std::vector<Variable> variablesOf(Index call, const std::vector<Value>& values) const;
    [[nodiscard]] Index lastMomentOf(Index recorded) const;

    Recording m_recording;
    PrintedMoves m_moves;
    std::vector<Position> m_positions; ///< The start, and the position after each legal move.
    std::vector<Moment> m_moments;
    std::optional<Count> m_illegalStep;
    std::vector<bool> m_minor;                   ///< For each call.
    std::vector<std::vector<Index>> m_callsMade; ///< For each call, those that are not minor.
    std::vector<std::string_view> m_rodNames;    ///< The tower function's parameters that hold rods.
};

} // namespace hanoi::programs
