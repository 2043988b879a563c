#pragma once

#include "core/game.h"

#include <QDate>

/// The daily puzzle as the window knows it: by its date.
namespace hanoi::days {

Puzzle puzzle(QDate day);
QString origin(QDate day);

/// The day whose puzzle a game was started as, if any.
std::optional<QDate> dayOf(const Game& game);

/// A won game as one line to share: "Hanoi 2026-12-25 ★★☆ 31 moves, 1:42". It gives away no move.
QString resultLine(QDate day, const Game& game, int stars);

/// The day of such a line, in any language and with any text around it.
std::optional<QDate> dayInResult(const QString& text);

} // namespace hanoi::days
