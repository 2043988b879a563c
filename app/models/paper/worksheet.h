#pragma once

#include "core/lessons/method.h"

#include <QCoreApplication>

namespace hanoi {

/// The exercises of one sheet, with their answers. They follow from the puzzle and the seed alone. Teachers keep
/// seeds, so a release must not change what a seed gives.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    static constexpr int fewestDisks = 2;
    static constexpr int mostDisks = 8;
    static constexpr int mostDisksInTwoRows = 6;

    struct Node {
        Trace::Call call;
        std::size_t parent = 0; ///< The first call is its own.
        int depth = 0;
        double column = 0; ///< The leaves are in columns 0, 1, 2 and so on.
        bool given = false;
    };

    /// The exercises that need a recursion.
    struct Recursion {
        Method method;
        Trace::Step step;       ///< The move whose call stack is asked for.
        std::vector<Node> tree; ///< Of a call small enough to fit, in the order in which the calls are made.
    };

    Puzzle puzzle;
    std::uint64_t seed = 0;
    int movesMade = 0;
    std::vector<Position> positions{}; ///< The one after movesMade, which is given, and those that follow.
    std::optional<Recursion> recursion{};

    /// Why there can be no sheet for a puzzle, or nothing.
    static QString obstacleTo(const Puzzle& puzzle);

    /// For a puzzle with no obstacle.
    static Worksheet of(const Puzzle& puzzle, std::uint64_t seed);
};

} // namespace hanoi
