#pragma once

#include "core/rule_set.h"

namespace hanoi::cli {

/// Prints the distance for each START GOAL line of standard input, and stops at the first bad line.
void printDistances(const Rules& rules);

} // namespace hanoi::cli
