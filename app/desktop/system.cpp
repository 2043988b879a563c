#include "app/desktop/system.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <span>

#ifdef Q_OS_WIN
#include <cstdio>
#include <qt_windows.h>
#else
#include <csignal>
#include <unistd.h>
#endif

namespace hanoi {

QStringList commandLine(int count, char** values) {
#ifdef Q_OS_WIN
    if (GetStdHandle(STD_OUTPUT_HANDLE) == nullptr && AttachConsole(ATTACH_PARENT_PROCESS)) {
        std::freopen("CONOUT$", "w", stdout);
        std::freopen("CONOUT$", "w", stderr);
    }
#endif
    // Not by a passing QCoreApplication, whose end would also unregister Qt Quick from screen readers.
    // On Windows our manifest makes the local encoding UTF-8, so no character is lost.
    QStringList arguments;
    for (const char* value : std::span(values, static_cast<std::size_t>(count)))
        arguments << QString::fromLocal8Bit(value);
    return arguments;
}

void quitOnSignals() {
#ifndef Q_OS_WIN
    // A signal handler may not call Qt, so it wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit(); // An open dialog could refuse quit().
    });
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        const auto before = std::signal(number, [](int) { std::ignore = write(ends[1], "", 1); });
        // As under nohup, which asks that the signal be ignored.
        if (before == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
#endif
}

} // namespace hanoi
