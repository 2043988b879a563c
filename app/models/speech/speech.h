#pragma once

#include "common/stage.h"

namespace hanoi {

/// Has a screen reader say what the message lines show.
class Speech : public QObject {
    Q_OBJECT

public:
    Speech(Stage& /*stage*/, Playback& /*playback*/, MessageLine& /*notice*/) {}
};

} // namespace hanoi
