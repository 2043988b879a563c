#pragma once

#include <QString>

class QWindow;

namespace hanoi {

/// Has a screen reader say something, and leaves the focus where it is.
void announce(QWindow* window, const QString& text);

} // namespace hanoi
