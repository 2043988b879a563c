#pragma once

#include "core/position.h"

namespace hanoi::cli {

enum class Format : std::uint8_t { Text, Pairs, Json, Csv };

/// Streams up to `limit` moves of a shortest solution, after the first `skip`.
void printSolution(const Puzzle& puzzle, Format format, std::uint64_t skip, std::uint64_t limit);

} // namespace hanoi::cli
