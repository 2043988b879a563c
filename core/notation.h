#pragma once

#include "core/position.h"

#include <string>
#include <string_view>
#include <variant>

namespace hanoi {

/// What is wrong with a typed position, and where.
struct NotationError {
    enum class Kind : std::uint8_t {
        Empty,
        NotARod,       ///< A character other than A, B and C.
        TooManyDisks,  ///< More than maxDisks.
        NotThreeLists, ///< Rods listed, but not as [[3],[],[2,1]].
        DiskRepeated,  ///< `number` is the disk, here and in the next two.
        DiskMissing,
        DiskOnSmaller,
        SizesDiffer, ///< `number` is how many disks the start has, and `other` the goal.
        NotAPuzzle,  ///< No "to" between two positions.
    };

    Kind kind = Kind::Empty;
    std::size_t offset = 0; ///< In bytes, into the text.
    int number = 0;
    int other = 0;
};

template <typename Value>
using Parsed = std::variant<Value, NotationError>;

/// One letter a disk, largest first: "ACC".
std::string toText(const Position& position);

/// "ACC to CAA".
std::string toText(const Puzzle& puzzle);

/// Letters in either case, with any spaces, or the rods from bottom to top: "[[3],[],[2,1]]".
Parsed<Position> parsePosition(std::string_view text);

/// A position of `disks` disks, or one letter for the whole tower on that rod.
Parsed<Position> parseGoal(std::string_view text, int disks);

/// "POSITION to POSITION" or "POSITION to ROD".
Parsed<Puzzle> parsePuzzle(std::string_view text);

} // namespace hanoi
