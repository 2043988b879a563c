#pragma once

#include <QString>

namespace hanoi {

/// Where the program keeps what it remembers.
struct Places {
    QString dataFolder;
    QString settingsFile;
};

} // namespace hanoi
