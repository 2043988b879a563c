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
        NotARod,       ///< A character other than the letter of one of the `rods`.
        TooManyDisks,  ///< More than maxDisks.
        NotThreeLists, ///< Rods listed, but not as one list for each of the `rods`: [[3],[],[2,1]].
        DiskRepeated,  ///< `number` is the disk, here and in the next two.
        DiskMissing,
        DiskOnSmaller,
        SizesDiffer,  ///< `number` is how many disks the start has, and `other` the goal.
        NotAPuzzle,   ///< No "to" between two positions.
        NotARodCount, ///< Not from minRods to maxRods.
        NotRules,     ///< Neither the name of some rules nor a list of moves.
        RodStranded,  ///< The rules have no way from the rod with index `number` to the one with index `other`.
    };

    Kind kind = Kind::Empty;
    std::size_t offset = 0; ///< In bytes, into the text.
    int number = 0;
    int other = 0;
    int rods = minRods; ///< How many rods the text was read for.
};

template <typename Value>
using Parsed = std::variant<Value, NotationError>;

/// One letter a disk, largest first: "ACC".
std::string toText(const Position& position);

/// The moves alone, without the number of rods: "classic", "adjacent", "cyclic", "star" or "AB,AC,BC,CA".
std::string toText(const Rules& rules);

/// "ACC to CAA". What is not classic follows in brackets: "(4 rods)", "(cyclic)" or "(4 rods, cyclic)".
std::string toText(const Puzzle& puzzle);

/// Letters in either case, with any spaces, or the rods from bottom to top: "[[3],[],[2,1]]".
Parsed<Position> parsePosition(std::string_view text, const Rules& rules);
Parsed<Position> parsePosition(std::string_view text); ///< On three rods.

/// A position of `disks` disks, or one letter for the whole tower on that rod.
Parsed<Position> parseGoal(std::string_view text, int disks, const Rules& rules);
Parsed<Position> parseGoal(std::string_view text, int disks); ///< On three rods.

/// What toText() writes for rules, in either case. Rules that strand a rod are refused.
Parsed<Rules> parseRules(std::string_view text, int rodCount);

/// "POSITION to POSITION" or "POSITION to ROD", and then any rules in brackets.
Parsed<Puzzle> parsePuzzle(std::string_view text);

} // namespace hanoi
