#pragma once

#include "core/call_tree.h"
#include "core/solver.h"

namespace hanoi {

/// How far one press goes. By call, it stops at each call, skip, move and return, but not in empty calls.
enum class Stride : std::uint8_t { Line, Call, Move };

struct Frame {
    Call call;
    Line line; ///< Where it is, or waits.
};

/// Everything that is true at a step. At a moving line, the move has been made.
struct Moment {
    Line line = Line::Start;
    std::vector<Frame> stack;  ///< Outermost first; empty at the start and for the loop.
    std::uint64_t counter = 0; ///< The loop's variable, or 0 outside the loop.
    std::uint64_t moves = 0;
    Position position;
};

/// The run of one algorithm, line by line, as a function of the step's number. A query takes O(disks).
class Lesson {
public:
    /// Recursive and Iterative need a tower that is not on `target`; any other start is taught by AnyPosition.
    Lesson(Algorithm algorithm, const Position& start, Rod target);

    [[nodiscard]] Algorithm algorithm() const { return m_algorithm; }
    [[nodiscard]] const Solution& solution() const { return m_solution; }

    /// The loop makes no calls; its tree is that of the recursion, which makes the same moves.
    [[nodiscard]] const CallTree& tree() const { return m_tree; }

    /// Step 0 is the untouched start.
    [[nodiscard]] Count lastStep() const;
    [[nodiscard]] Moment at(const Count& step) const;

    /// The step that makes move number `move`, from 1; 0 for the start.
    [[nodiscard]] Count stepOfMove(std::uint64_t move) const;

    /// These return `step` where there is no further to go.
    [[nodiscard]] Count next(const Count& step, Stride stride) const;
    [[nodiscard]] Count previous(const Count& step, Stride stride) const;

    /// Like next() by call, but a sub-call is run to its return. From the start it begins within the first call.
    [[nodiscard]] Count over(const Count& step) const;

    /// The return of the current call, or of its caller if it is already there.
    [[nodiscard]] Count out(const Count& step) const;

    /// The rod that the loop takes disk 1 to, after `rod`.
    [[nodiscard]] Rod smallestGoesAfter(Rod rod) const;

private:
    [[nodiscard]] Moment inLoop(const Count& step) const;
    [[nodiscard]] Moment inRecursion(const Count& step) const;
    [[nodiscard]] bool stopsAt(const Count& step, Stride stride) const;

    Algorithm m_algorithm;
    Solution m_solution;
    CallTree m_tree;
};

} // namespace hanoi
