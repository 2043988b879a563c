#pragma once

namespace hanoi {

/// Chooses Qt's software renderer where OpenGL would only be emulated, which is many times slower and larger.
/// It loads no driver to find out, and gives way to Qt's own environment variables. Call it before QApplication.
void chooseRenderer();

} // namespace hanoi
