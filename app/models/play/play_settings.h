#pragma once

#include "common/settings.h"

namespace hanoi {

/// What Play remembers between runs, apart from games.
class PlaySettings : public hanoi::Settings {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    HANOI_SETTING(bool, showToGo, true)
    HANOI_SETTING(bool, showPanels, false)
    HANOI_SETTING(int, scrambleGoal, 0)
    HANOI_SETTING(int, scrambleReach, 1)

    explicit PlaySettings(const QString& path) { load(path); }
};

} // namespace hanoi
