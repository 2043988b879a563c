#pragma once

#include <QStringList>

namespace hanoi {

// What each operating system asks of a program that Qt does not do for it.

/// Before QApplication exists. On Windows this also lets --help and errors reach the console.
QStringList commandLine(int count, char** values);

/// Has SIGTERM, SIGINT and SIGHUP end the event loop, as Quit does.
void quitOnSignals();

} // namespace hanoi
