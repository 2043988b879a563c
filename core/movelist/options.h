#pragma once

#include "core/position.h"

#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::movelist {

/// What a value in a list stands for. A step, like any other value that is not part of the move, is not checked.
enum class Role : std::uint8_t { Unknown, Step, Disk, From, To };

using Columns = std::vector<Role>;

inline constexpr std::size_t maxColumns = 32;
inline constexpr int maxNesting = 32;

/// What a list calls A, B and C.
using RodNames = std::array<std::string, 3>;

/// What is known about a list before it is read. The reader works out the rest.
struct Options {
    std::optional<Puzzle> puzzle;
    std::optional<RodNames> rods;
    Columns columns;
    std::size_t movesToKeep = 0; ///< How many of the legal moves the report lists.

    std::vector<std::string> moreRods{}; ///< What the list calls D to H, if `rods` is given.
    Rules rules{};                       ///< For when there is no puzzle.
    std::string pattern{};               ///< The shape of a move: "take {disk} off {from}, put on {to}".
    bool anyGoal = false;                ///< The goal is the tower on any rod but the one it started on.
    bool keepOffsets = false;            ///< Whether to fill Report::keptEnds.
    std::stop_token stop{};              ///< Ends a search for the fewest moves, which then stay unproved.

    [[nodiscard]] const Rules& rulesInPlay() const { return puzzle ? puzzle->rules : rules; }

    /// `rods` and `moreRods` as one list, which is empty if they are not given.
    [[nodiscard]] std::vector<std::string> rodNames() const;

    /// Sets them from 3 to 8 different names: "S,T,U,D". Returns false, and changes nothing, for any other text.
    bool setRodNames(std::string_view text);
};

/// Whether it has {to} once, and {from} or {disk}, and none of them twice.
bool isPattern(std::string_view text);

/// Three different names: "0,1,2".
std::optional<RodNames> parseRodNames(std::string_view text);

/// "step,disk,from,to", where "step" stands for any column that is not part of the move.
std::optional<Columns> parseColumns(std::string_view text);

/// Whether From and To occur once each, and Disk at most once.
bool namesAMove(const Columns& columns);

std::string toText(const RodNames& rods);
std::string toText(const Columns& columns);

} // namespace hanoi::movelist
