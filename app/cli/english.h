#pragma once

#include "core/hint.h"
#include "core/route.h"

namespace hanoi::cli {

/// "Move disk 3 from A to B".
std::string describe(const Move& move);

/// "12", or "at most 12" if that is not proved to be the fewest.
std::string describe(const Distance& distance);

/// The move, then a line for each reason.
std::string describe(const Hint& hint, const Rules& rules);

/// "1 move", "7 moves".
std::string counted(const Count& count, std::string_view noun);

} // namespace hanoi::cli
