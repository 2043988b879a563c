#pragma once

#include "common/desk.h"
#include "common/stage.h"
#include "learn/learn.h"

namespace hanoi {

class MapModel;

/// Worksheets, slides and pictures.
class Paper : public QObject, public Singleton<Paper> {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Paper(Stage& /*stage*/, Learn& /*learn*/, Desk& /*desk*/) {}
    Paper(Stage& /*stage*/, Learn& /*learn*/, MapModel& /*map*/, Desk& /*desk*/) {}
};

} // namespace hanoi
