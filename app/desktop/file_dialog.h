#pragma once

#include "common/desk.h"

class QWindow;

namespace hanoi {

/// Shows the platform's dialog over `window`, and returns at once. No file is replaced without asking.
void askForFile(const FileRequest& request, QWindow* window);

} // namespace hanoi
