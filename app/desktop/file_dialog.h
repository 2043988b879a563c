#pragma once

#include "common/desk.h"

class QDialog;
class QWindow;

namespace hanoi {

/// Opens a modal dialog over `window`, and deletes it when it closes.
void showOver(QWindow* window, QDialog* dialog);

/// Shows the platform's dialog over `window`, and returns at once. No file is replaced without asking.
void askForFile(const FileRequest& request, QWindow* window);

} // namespace hanoi
