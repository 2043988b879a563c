#pragma once

#include "core/lessons/trace.h"

namespace hanoi {

struct Script;

/// A function of a built-in recursion, and the values that it is called with.
struct Invocation {
    Script (*function)(const Invocation&) = nullptr;
    int n = 0;
    std::array<Rod, 4> rods{};       ///< The source, the target, then the spares.
    int k = 0;                       ///< It leaves disks 1 to k alone.
    const Position* mixed = nullptr; ///< Where its disks are, if they are not a tower on the source.
};

/// What one call does: the lines that it runs, in order, without those of its sub-calls.
struct Script {
    struct Line {
        int number = 0; ///< In the pseudocode.
        Trace::Kind kind = Trace::Kind::Line;
        std::optional<Move> move{};
        std::optional<Invocation> call{};
        std::optional<Trace::Variable> sets{};
    };

    std::string function;
    std::vector<Trace::Variable> arguments;
    std::vector<Line> lines;
};

} // namespace hanoi
