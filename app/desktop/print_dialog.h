#pragma once

#include "common/desk.h"
#include "paper/booklet.h"

class QWindow;

namespace hanoi {

/// Shows the platform's print dialog over `window`, and returns at once. The desk's notice says how it went.
void askToPrint(const Booklet& booklet, Desk& desk, QWindow* window);

} // namespace hanoi
