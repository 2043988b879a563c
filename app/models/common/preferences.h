#pragma once

#include "common/settings.h"

namespace hanoi {

/// The settings of the window as a whole.
class Preferences : public hanoi::Settings {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    HANOI_SETTING(QString, theme, QStringLiteral("system")) // Or "light" or "dark".
    HANOI_SETTING(bool, reducedMotion, false)
    HANOI_SETTING(bool, muted, false)
    HANOI_SETTING(int, speed, 2)
    HANOI_SETTING(int, windowWidth, 1200)
    HANOI_SETTING(int, windowHeight, 760)
    HANOI_SETTING(bool, maximized, false)
    HANOI_SETTING(QStringList, recentFiles, {})
    HANOI_SETTING(int, presentPercent, 100)

    explicit Preferences(const QString& path) { load(path); }
};

} // namespace hanoi
