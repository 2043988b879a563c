#pragma once

#include "core/position.h"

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
};

/// Three different names, each one word or number: "0,1,2".
std::optional<RodNames> parseRodNames(std::string_view text);

/// "step,disk,from,to", where "step" stands for any column that is not part of the move.
std::optional<Columns> parseColumns(std::string_view text);

/// Whether From and To occur once each, and Disk at most once.
bool namesAMove(const Columns& columns);

std::string toText(const RodNames& rods);
std::string toText(const Columns& columns);

} // namespace hanoi::movelist
