#pragma once

#include "core/route.h"

namespace hanoi::cli {

enum class Format : std::uint8_t { Text, Pairs, Json, Csv };

/// A shortest route where a formula or a search finds one, and otherwise an unproved one.
Route bestRoute(const Puzzle& puzzle);

/// Streams up to `limit` moves of that route, after the first `skip`.
void printSolution(const Puzzle& puzzle, Format format, const Count& skip, const Count& limit);

} // namespace hanoi::cli
