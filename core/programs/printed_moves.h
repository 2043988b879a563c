#pragma once

#include "core/movelist/report.h"
#include "core/programs/tower_function.h"

namespace hanoi::programs {

/// A program's output as a move list, judged against the puzzle that the program set out to solve.
struct PrintedMoves {
    /// `offered` is the puzzle on the board, whose disk count the program could read.
    PrintedMoves(const Recording& recording, const Puzzle& offered, const std::stop_token& stop);

    Puzzle puzzle;
    movelist::Report report; ///< Its offsets count from the start of the output.
    std::optional<TowerFunction> function;
    std::optional<Ends> ends; ///< Of the function, if there is no doubt about them and about their rods.
    bool goalAssumed = false; ///< Nothing but the moves told where the tower was to go.

    /// The rod that a value stands for.
    [[nodiscard]] std::optional<Rod> rodOf(const Value& value) const;

    /// Whether the program ran through other towers before the one that is judged.
    [[nodiscard]] bool followsOthers() const { return m_skipped > 0 || report.listsBefore > 0; }

    /// The number of the first move that is illegal or leaves the best route.
    [[nodiscard]] std::optional<std::uint64_t> firstWrongMove() const;

private:
    void findRods(const movelist::Options& options);
    void findEnds(const Recording& recording);
    void judge(int disks, movelist::Options options);
    [[nodiscard]] movelist::Report read(const movelist::Options& options) const;
    [[nodiscard]] std::optional<std::size_t> placeOf(std::optional<Rod> rod) const;

    std::string_view m_output;
    std::size_t m_skipped = 0;        ///< The output of earlier towers.
    std::optional<int> m_firstNumber; ///< Of rod A, if rods are passed as numbers and printed as something else.
};

} // namespace hanoi::programs
