#pragma once

#include "core/programs/recording.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

namespace hanoi {

/// What a run may use. The manual states the same figures.
struct RunLimits {
    std::chrono::seconds time{10};
    int steps = 500'000;
    int depth = 1000;
    int outputMegabytes = 1;
    int memoryMegabytes = 512;
};

/// One run of a program under resources/programs/tracer.py, in a process of its own. Destroying it ends the run.
class PythonProcess : public QObject {
    Q_OBJECT

public:
    struct Job {
        QString source;
        QString call{};
        int disks = 3;    ///< What the program reads from its input.
        QString folder{}; ///< Where it runs. If empty, in a temporary folder.
        RunLimits limits{};
    };

    /// Empty if there is no Python 3.
    static QString interpreter();

    /// Throws FileError if the temporary files can't be written.
    explicit PythonProcess(const Job& job);
    ~PythonProcess() override;

    /// What has run so far is still reported.
    void stop() { end(programs::Ending::Kind::Stopped); }

signals:
    /// `unreported` is why the run ended, if the events don't say.
    void finished(const std::string& events, hanoi::programs::Ending::Kind unreported);

private:
    void end(programs::Ending::Kind reason);
    void killAll();
    void report();

    QTemporaryDir m_folder;
    QProcess m_process;
    QTimer m_deadline;
    qint64 m_group = 0; ///< The process leads a group, which the processes that it starts belong to.
    programs::Ending::Kind m_reason = programs::Ending::Kind::Died;
};

} // namespace hanoi
