#pragma once

#include "core/notation.h"

namespace hanoi {

/// The values of --disks, --start, --goal, --rods and --rules, which both programs take. Their messages are English,
/// like their help.
struct PuzzleOptions {
    std::optional<std::string> disks;
    std::optional<std::string> start;
    std::optional<std::string> goal;
    std::optional<std::string> rods{}; ///< How many.
    std::optional<std::string> rules{};

    [[nodiscard]] bool empty() const { return !disks && !start && !goal && !rods && !rules; }

    /// What --rods and --rules say, or one line that names the cause.
    [[nodiscard]] std::variant<Rules, std::string> chosenRules() const;

    /// The puzzle, or one line that names the cause. `defaultDisks` serves where no option tells the size.
    [[nodiscard]] std::variant<Puzzle, std::string> puzzle(std::optional<int> defaultDisks = std::nullopt) const;
};

/// The options that give this puzzle, on one line: "--start ABC --goal DDD --rods 4".
std::string toFlags(const Puzzle& puzzle);

/// The mistake in `text`, as part of one English line.
std::string describe(const NotationError& error, std::string_view text);

} // namespace hanoi
