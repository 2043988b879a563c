#pragma once

#include <QPalette>

namespace hanoi {

/// Colours for Qt's own dialogs, to go with the window's dark or light theme.
inline QPalette dialogPalette(bool dark) {
    QPalette palette(dark ? QColor(48, 52, 62) : QColor(239, 239, 239));
    if (dark)
        palette.setColor(QPalette::Base, QColor(29, 33, 43));
    // Qt would darken disabled text, which hides it on a dark ground.
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, QColor(140, 144, 154));
    return palette;
}

} // namespace hanoi
