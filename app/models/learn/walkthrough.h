#pragma once

#include "common/message_line.h"
#include "learn/listing.h"

namespace hanoi {

/// What Learn steps through: a built-in lesson, or the run of a student's program.
struct Walkthrough {
    Puzzle puzzle;
    std::shared_ptr<const Trace> trace;
    Listing listing;

    /// What to say at a step. Where it gives no headline, the step is narrated as usual.
    std::function<Message(const Trace::Step&)> caption{};

    std::optional<Method> method{}; ///< Of a built-in lesson.
    Count unplayedMoves{};          ///< Those that a wrong program's board never gets to. The counter includes them.

    /// The lesson that fits a puzzle best, by `wanted` if that can solve it. Its start says what had to be changed.
    static Walkthrough builtIn(Method wanted, const Puzzle& puzzle, Language language);
};

/// The trace of a program that has not run: a start, and no more.
std::shared_ptr<const Trace> idleTrace(const Position& start);

} // namespace hanoi
