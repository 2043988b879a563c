#pragma once

#include "core/notation.h"

namespace hanoi {

/// The values of --disks, --start and --goal, which both programs take. Their messages are English, like their help.
struct PuzzleOptions {
    std::optional<std::string> disks;
    std::optional<std::string> start;
    std::optional<std::string> goal;

    [[nodiscard]] bool empty() const { return !disks && !start && !goal; }

    /// The puzzle, or one line that names the cause. `defaultDisks` serves where no option tells the size.
    [[nodiscard]] std::variant<Puzzle, std::string> puzzle(std::optional<int> defaultDisks = std::nullopt) const;
};

/// The mistake in `text`, as part of one English line.
std::string describe(const NotationError& error, std::string_view text);

} // namespace hanoi
