#pragma once

#include "common/stage.h"

namespace hanoi {

/// Gives the board's events their sounds.
class Sound : public QObject {
    Q_OBJECT

public:
    Sound(Stage& /*stage*/, Playback& /*playback*/, Preferences& /*preferences*/) {}
};

} // namespace hanoi
