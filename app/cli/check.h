#pragma once

#include "app/cli/console.h"
#include "app/cli/solve.h"
#include "core/movelist/options.h"

namespace hanoi::cli {

/// Prints a verdict on each file; "-" is standard input.
ExitStatus checkLists(const std::vector<std::string>& files, movelist::Options options, Format format,
                      bool requireOptimal);

} // namespace hanoi::cli
