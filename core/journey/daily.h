#pragma once

#include "core/position.h"

namespace hanoi {

/// The puzzle of a day of the Gregorian calendar. Each day's is longer than the last, from Monday to Sunday.
/// People compare results by the date alone, so no release may change what this returns.
Puzzle dailyPuzzle(int year, int month, int day);

} // namespace hanoi
