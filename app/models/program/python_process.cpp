#include "program/python_process.h"

#include "app/storage/files.h"

#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace hanoi {
namespace {

using Kind = programs::Ending::Kind;

constexpr qint64 megabyte = 1'000'000;
constexpr qint64 recordSize = 64 * megabyte;

/// QSaveFile would wait for the disk, which files that last for one run don't need.
void write(const QString& path, const QByteArray& bytes, qint64 size) {
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.resize(size))
        throw storage::FileError::writing(path, file.errorString());
}

#ifdef Q_OS_UNIX
/// The processes under one, even those that have left its group. Only Linux lists them.
QList<pid_t> descendantsOf(pid_t parent) {
    QFile list(QStringLiteral("/proc/%1/task/%1/children").arg(parent));
    QList<pid_t> found;
    for (const QByteArray& word : list.open(QFile::ReadOnly) ? list.readAll().split(' ') : QByteArrayList()) {
        if (const pid_t child = word.toInt(); child > 0)
            found << child << descendantsOf(child);
    }
    return found;
}
#endif

} // namespace

QString PythonProcess::interpreter() {
    return QStandardPaths::findExecutable(QStringLiteral("python3"));
}

PythonProcess::PythonProcess(const Job& job) {
    if (!m_folder.isValid())
        throw storage::FileError::writing(QDir::tempPath(), m_folder.errorString());
    const auto add = [this](const char* name, const QByteArray& bytes, qint64 size = 0) {
        write(m_folder.filePath(name), bytes, std::max<qint64>(size, bytes.size()));
        return m_folder.filePath(name);
    };
    const RunLimits& limits = job.limits;
    m_process.setProgram(interpreter());
    m_process.setArguments({"-B", "-X", "utf8", add("tracer.py", storage::readFile(":/programs/tracer.py", megabyte)),
                            add("program.py", job.source.toUtf8()), job.call, add("record", {}, recordSize),
                            QString::number(limits.steps), QString::number(limits.depth),
                            QString::number(limits.outputMegabytes * megabyte)});
    m_process.setStandardInputFile(add("input", QByteArray::number(job.disks) + '\n'));
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.setWorkingDirectory(QFileInfo(job.folder).isDir() ? job.folder : m_folder.path());
#ifdef Q_OS_UNIX
    m_process.setChildProcessModifier([limits] {
        const auto bytes = static_cast<rlim_t>(limits.memoryMegabytes * megabyte);
        const rlimit memory{bytes, bytes};
        setrlimit(RLIMIT_DATA, &memory);
        setsid();
        // This ends the program even if the window is killed first.
        alarm(2 * static_cast<unsigned>(limits.time.count()));
    });
#endif
    connect(&m_process, &QProcess::finished, this, &PythonProcess::report);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            QTimer::singleShot(0, this, [this] { emit finished({}, Kind::Died); });
    });
    m_deadline.callOnTimeout(this, [this] { end(Kind::TooSlow); });
    m_deadline.start(limits.time);
    m_process.start();
    m_group = m_process.processId();
}

PythonProcess::~PythonProcess() {
    m_process.disconnect(this);
    end(Kind::Stopped);
    m_process.waitForFinished();
}

void PythonProcess::end(Kind reason) {
    if (m_process.state() == QProcess::NotRunning)
        return;
    m_reason = reason;
    killAll();
}

void PythonProcess::killAll() {
#ifdef Q_OS_UNIX
    if (const auto group = static_cast<pid_t>(std::exchange(m_group, 0)); group > 0) {
        const bool running = m_process.state() != QProcess::NotRunning;
        for (const pid_t process : running ? descendantsOf(group) : QList<pid_t>())
            kill(process, SIGKILL);
        kill(-group, SIGKILL);
    }
#endif
    m_process.kill();
}

void PythonProcess::report() {
    m_deadline.stop();
    killAll();
    std::string events;
    QFile record(m_folder.filePath("record"));
    // The events end where the zeros begin.
    if (const uchar* bytes = record.open(QFile::ReadOnly) ? record.map(0, record.size()) : nullptr) {
        const std::string_view all(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(record.size()));
        events = all.substr(0, all.find('\0'));
    }
    const bool exited = m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0;
    emit finished(events, exited ? Kind::Done : m_reason);
}

} // namespace hanoi
