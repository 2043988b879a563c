#pragma once

#include "app/storage/document.h"
#include "core/game.h"

namespace hanoi::storage {

// A .hanoi file; see docs/file-formats.md. Failures are thrown as FileError.

void saveGame(const QString& path, const Game& game);
Game loadGame(const QString& path);

QByteArray encodeGame(const Game& game);

/// Replays the history through the rules. The error gives the cause alone; loadGame() adds the file's name.
Game decodeGame(const QByteArray& bytes);

/// Tells a saved game, even a damaged one, from a move list in JSON.
bool looksLikeSavedGame(const QByteArray& bytes);

/// One game's fields, which an autosave holds several times.
QJsonObject gameToJson(const Game& game);
Game gameFromJson(const QJsonObject& fields);

} // namespace hanoi::storage
