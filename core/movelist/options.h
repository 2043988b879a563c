#pragma once

#include "core/position.h"

#include <string>
#include <string_view>
#include <vector>

namespace hanoi::movelist {

/// What a value in a list stands for. A step, like any other value that is not part of the move, is not checked.
enum class Role : std::uint8_t { Unknown, Step, Disk, From, To };

using Columns = std::vector<Role>;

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

/// "from" and "to" once each, "disk" at most once, and "step" for any other column: "step,disk,from,to".
std::optional<Columns> parseColumns(std::string_view text);

std::string toText(const RodNames& rods);
std::string toText(const Columns& columns);

} // namespace hanoi::movelist
