#pragma once

namespace hanoi {

/// In the archive that runs on any Linux, points Qt at the fonts that came with it and at the software renderer.
/// Anywhere else it does nothing. Call it before QApplication.
void useBundle();

} // namespace hanoi
