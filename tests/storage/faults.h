#pragma once

#include "app/storage/files.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace hanoi::test {

inline QByteArray contentsOf(const QString& path) {
    return storage::readFile(path, 1 << 30);
}

inline QByteArray sample(const QString& name) {
    return contentsOf(SAMPLES "/" + name);
}

/// The message of the FileError that `action` throws; empty if it throws none.
QString errorFrom(const auto& action) {
    try {
        action();
        return {};
    } catch (const storage::FileError& error) {
        return error.message();
    }
}

inline bool names(const QString& message, const QString& path, const QString& cause) {
    return message.contains(QDir::toNativeSeparators(path)) && message.contains(cause);
}

#ifdef Q_OS_UNIX

/// The error from `action` while `folder` is read-only. Permissions don't bind root, so root acts as another user.
QString errorWhenReadOnly(const QString& folder, const auto& action) {
    constexpr uid_t nobody = 65534;
    const uid_t user = geteuid();
    const QFile::Permissions permissions = QFile::permissions(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                                      QFile::ReadOther | QFile::ExeOther);
    if (user == 0 && seteuid(nobody) != 0)
        qFatal("Can't give up root's rights");
    QString message = errorFrom(action);
    if (seteuid(user) != 0)
        qFatal("Can't take back root's rights");
    QFile::setPermissions(folder, permissions);
    return message;
}

/// The error from `action` while the system refuses to write past `room` bytes of any file, as on a full disk.
QString errorWhenFull(rlim_t room, const auto& action, void (*atTheLimit)(int) = SIG_IGN) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{room, usual.rlim_max};
    std::signal(SIGXFSZ, atTheLimit);
    setrlimit(RLIMIT_FSIZE, &tight);
    QString message = errorFrom(action);
    setrlimit(RLIMIT_FSIZE, &usual);
    return message;
}

/// Runs `action` in a process that gets SIGKILL as it writes past `bytes` bytes of a file. Returns whether it did.
bool killedWhileWriting(rlim_t bytes, const auto& action) {
    const pid_t child = fork();
    if (child == 0) {
        errorWhenFull(bytes, action, [](int) { std::raise(SIGKILL); });
        _exit(0);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

#endif

} // namespace hanoi::test
