#pragma once

#include "core/programs/run.h"

namespace hanoi::programs {

/// A call that is made in place of the next of the recursion's three jobs.
struct WrongCall {
    Trace::Call call;
    Trace::Task wanted;
    Count step; ///< Its caller is about to make it.
    int line = 0;
    bool early = false; ///< What is wanted is the move of its caller's own disk.
};

/// A call that found its disks where its arguments say, and did not do its job with them.
struct Culprit {
    enum class Kind : std::uint8_t {
        LeftDisk,   ///< One of its disks is not on the target.
        MovedOther, ///< It moved a disk that is not its own.
        IllegalMove,
        Wasteful,
    };

    Kind kind = Kind::LeftDisk;
    Trace::Call call;
    Trace::Task task;
    Count step; ///< Where its failure shows.
    int disk = 0;
    Rod rod = Rod::A; ///< Where that disk ended.
    std::optional<WrongCall> cause{};
};

/// What went wrong in a run, if anything did.
struct Diagnosis {
    explicit Diagnosis(const Run& run);

    std::optional<Count> wrongMoveStep; ///< Of the first move that is illegal or leaves the best route.
    std::optional<Culprit> culprit;     ///< The smallest, if the arguments allow that to be told.

    /// The step to show first: the wrong move, an error, the end of an unfinished solution, or else the start.
    Count stop;
};

} // namespace hanoi::programs
