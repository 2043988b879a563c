#pragma once

#include "app/storage/file_error.h"
#include "core/game.h"

namespace hanoi::storage {

enum class ExportFormat : std::uint8_t { Text, Csv };

inline constexpr std::uint64_t maxExportedMoves = std::uint64_t{1} << 20;

/// A table with a row for each move of the whole history and for each refused move, in order of time.
/// Throws FileError if there are too many.
QByteArray exportMoves(const Game& game, ExportFormat format);

} // namespace hanoi::storage
