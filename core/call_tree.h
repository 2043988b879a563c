#pragma once

#include "core/count.h"
#include "core/position.h"

#include <span>
#include <vector>

namespace hanoi {

enum class Algorithm : std::uint8_t { Recursive, AnyPosition, Iterative };

/// What a step of a lesson does. Each listing marks the line that does it.
enum class Line : std::uint8_t {
    Start,
    // The two recursions
    Enter,
    TestEmpty,
    ReturnEmpty,
    TestInPlace,
    Skip,
    PickSpare,
    CallFirst,
    Move,
    CallSecond,
    Return,
    // The loop
    PickDirection,
    Loop,
    TestOdd,
    MoveSmallest,
    MoveOther,
    Done,
};

/// Whether the steps of a sub-call follow this line.
constexpr bool isCalling(Line line) {
    return line == Line::Skip || line == Line::CallFirst || line == Line::CallSecond;
}

constexpr bool isMoving(Line line) {
    return line == Line::Move || line == Line::MoveSmallest || line == Line::MoveOther;
}

/// One call of either recursion. It owns disks 1 to `disks`.
struct Call {
    Count firstStep;
    std::uint64_t movesBefore = 0;
    int disks = 0;
    Rod source = Rod::A; ///< Where its largest disk is.
    Rod target = Rod::C;
    bool untouched = true; ///< Its disks are as they were at the start; otherwise they are a tower on `source`.

    [[nodiscard]] bool inPlace() const { return source == target; }
    [[nodiscard]] Rod spare() const { return thirdRod(source, target); } ///< Unless inPlace().
};

/// The calls that gather a position on a rod. None is stored: a call's sub-calls and sizes take O(1) to work out.
class CallTree {
public:
    /// `testsPlace` is for the listing that first asks whether a disk is in place.
    CallTree(const Position& start, Rod target, bool testsPlace);

    [[nodiscard]] const Call& root() const { return m_root; }

    /// The lines that a call runs itself, in order.
    [[nodiscard]] std::span<const Line> script(const Call& call) const;

    /// The sub-call made by a calling line of the call's script.
    [[nodiscard]] Call child(const Call& call, Line line) const;

    /// The step at which a call runs a line of its script.
    [[nodiscard]] Count stepOf(const Call& call, Line line) const;
    [[nodiscard]] Count lastStepOf(const Call& call) const { return call.firstStep + stepsIn(call) - 1; }

    [[nodiscard]] Count stepsIn(const Call& call) const { return sizeOf(call.disks, call.untouched).steps; }
    [[nodiscard]] std::uint64_t movesIn(const Call& call) const { return sizeOf(call.disks, call.untouched).moves; }

    /// The moves made once a call has run a line of its script, and before any sub-call that the line makes.
    [[nodiscard]] std::uint64_t movesAt(const Call& call, Line line) const;

private:
    struct Size {
        Count steps;
        std::uint64_t moves = 0;
    };

    [[nodiscard]] const Size& sizeOf(int disks, bool untouched) const {
        return (untouched ? m_untouched : m_towers)[static_cast<std::size_t>(disks)];
    }
    [[nodiscard]] std::span<const Line> script(int disks, bool inPlace) const;

    Position m_start;
    bool m_testsPlace;
    Call m_root;
    std::vector<Size> m_untouched; ///< By disks; only the chain of first sub-calls finds its disks untouched.
    std::vector<Size> m_towers;
};

} // namespace hanoi
