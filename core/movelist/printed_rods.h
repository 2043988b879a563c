#pragma once

#include "core/movelist/token.h"

#include <vector>

namespace hanoi::movelist {

/// Takes "[3, 2] [] [1]" off the end of a line, since its numbers are disks and would pass for moves.
void dropPrintedRods(std::vector<Token>& line);

} // namespace hanoi::movelist
