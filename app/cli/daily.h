#pragma once

#include "app/cli/console.h"

#include <optional>

namespace hanoi::cli {

/// Prints the puzzle of a day, written as YYYY-MM-DD, or of today.
ExitStatus printDaily(const std::optional<std::string>& day);

} // namespace hanoi::cli
