#pragma once

#include "common/desk.h"
#include "common/places.h"
#include "learn/learn.h"

namespace hanoi {

/// A student's own Python program, in Learn.
class Program : public QObject, public Singleton<Program> {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Program(const Places& /*places*/, Learn& /*learn*/, Desk& /*desk*/) {}

    /// These open a file or pasted text if it is a program, and never run it.
    bool takesFile(const QString& /*path*/) { return false; }
    bool takesText(const QString& /*text*/) { return false; }
};

} // namespace hanoi
