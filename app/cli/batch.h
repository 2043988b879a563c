#pragma once

namespace hanoi::cli {

/// Prints the distance for each START GOAL line of standard input, and stops at the first bad line.
void printDistances();

} // namespace hanoi::cli
