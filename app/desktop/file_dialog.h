#pragma once

#include "common/desk.h"

class QWindow;

namespace hanoi {

/// Shows the platform's dialog over `window`, and returns at once.
void askForFile(const FileRequest& request, QWindow* window);

} // namespace hanoi
