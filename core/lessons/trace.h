#pragma once

#include "core/lesson.h"

#include <string>
#include <string_view>

namespace hanoi {

/// One run of a program, step by step. All of Learn's panes read it. The built-in lessons work each step out when it
/// is asked for, and a student's program records them.
///
/// Step 0 is the untouched start. A step makes at most one move, and every call begins with a step of its own.
class Trace {
public:
    enum class Kind : std::uint8_t {
        Start,
        Enter,  ///< The innermost call has just begun.
        Line,   ///< A line about which there is no more to say.
        Move,   ///< The move has been made.
        Return, ///< The innermost call's last step. It is still on the stack.
        // The built-in lessons also say what a line is for.
        TestBase,
        TestInPlace,
        Skip,
        PickSpare,
        PickSplit,
        ClearWay,
        CarryLarge,
        Cover,
        PickDirection,
        Loop,
        TestOdd,
    };

    struct Variable {
        std::string name;
        std::string value;        ///< As it is shown, in UTF-8.
        std::optional<Rod> rod{}; ///< The rod that the value stands for. The board tags it with the name.
    };

    /// What a call is meant to do: bring disks `smallest` to `largest` onto `to`.
    struct Task {
        int largest = 0;
        Rod from = Rod::A; ///< Where the largest of them is.
        Rod to = Rod::C;
        int smallest = 1;

        [[nodiscard]] int disks() const { return largest - smallest + 1; }
        bool operator==(const Task&) const = default;
    };

    struct Call {
        std::string function;
        std::vector<Variable> arguments;
        std::optional<Task> task; ///< Only where it is known. It lights the call's disks and names it in the tree.
        Count firstStep;
        Count lastStep; ///< The trace's last, if the call never returns.
        Count movesBefore;
        Count movesAfter;
        bool minor = false; ///< Such as a call with no disks: the tree shows it only while it runs.
        std::size_t id = 0; ///< For the trace's own use, to find the call again.

        /// "hanoi(2, C, B, A)".
        [[nodiscard]] std::string signature() const;
    };

    struct Frame {
        Call call;
        int line = 0; ///< Where it is, or waits.
        std::vector<Variable> locals{};
    };

    /// Everything that is true at a step.
    struct Step {
        Count number;
        Kind kind = Kind::Start;
        int line = 0;             ///< From 1; 0 if no line runs.
        std::vector<Frame> stack; ///< Outermost first. It may be empty.
        Position position;
        Count moves;              ///< How many have been made.
        std::optional<Move> move; ///< The one that this step made.
        std::string_view output;  ///< All that has been printed so far. It lives as long as the trace.
    };

    virtual ~Trace() = default;

    [[nodiscard]] virtual Count lastStep() const = 0;
    [[nodiscard]] virtual Count moveCount() const = 0;

    /// `step` is at most lastStep().
    [[nodiscard]] virtual Step at(const Count& step) const = 0;

    /// The step that makes a move, numbered from 1 to moveCount(). For 0 it is 0.
    [[nodiscard]] virtual Count stepOfMove(const Count& move) const = 0;

    /// The first `most` calls that `caller` makes itself, in order and without the minor ones.
    /// With no caller, the outermost calls.
    [[nodiscard]] virtual std::vector<Call> callsIn(const Call* caller, std::size_t most) const = 0;

    /// Whether stepping by call stops here: at each move, and where a call that is not minor begins or returns.
    /// It is asked of one step after another, so a long recording should answer without building the stack.
    [[nodiscard]] virtual bool stopsAt(const Count& step) const;

    /// Whether the timeline and the tree give each move the same room. Otherwise they give it to each step.
    [[nodiscard]] virtual bool spacedByMoves() const { return false; }

    /// The trace and step whose calls the tree shows. A loop makes none, and shows those of the recursion.
    [[nodiscard]] virtual std::pair<const Trace*, Count> treeAt(const Count& step) const { return {this, step}; }
};

} // namespace hanoi
