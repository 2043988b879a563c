#pragma once

#include "core/programs/recording.h"
#include "learn/learn.h"
#include "program/output_model.h"
#include "program/source_model.h"

#include <thread>

namespace hanoi {

class PythonProcess;

namespace programs {
class Run;
struct Diagnosis;
} // namespace programs

/// A student's own Python program, in Learn. Only run() runs it.
class Program : public QObject, public Singleton<Program> {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(hanoi::SourceModel* source READ source CONSTANT)
    Q_PROPERTY(hanoi::OutputModel* output READ output CONSTANT)
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(bool hasRun MEMBER m_hasRun NOTIFY changed)

public:
    Program(const Places& places, Learn& learn, Desk& desk);
    ~Program() override;

    SourceModel* source() { return &m_source; }
    OutputModel* output() { return &m_output; }
    [[nodiscard]] bool running() const { return m_process != nullptr; }

    /// These open a file or pasted text if it is a program. The first throws FileError.
    bool takesFile(const QString& path, const std::optional<Puzzle>& puzzle = {});
    bool takesText(const QString& text);

    /// Opens the Python of the built-in lesson that is showing.
    Q_INVOKABLE void editListing();

    /// Opens the program that was last in the editor, or else the listing.
    Q_INVOKABLE void resume();
    Q_INVOKABLE void openBug(int index);

    Q_INVOKABLE void run();
    Q_INVOKABLE void stop();

signals:
    void changed();

private:
    void analyse(const std::string& events, programs::Ending::Kind unreported);
    void show(const std::shared_ptr<const programs::Run>& run, const programs::Diagnosis& diagnosis);
    void showUnrun();
    void abandonRun();
    [[nodiscard]] Puzzle freshPuzzle() const;

    Learn& m_learn;
    LessonModel& m_lesson;
    Desk& m_desk;
    ProgramSettings m_settings;
    SourceModel m_source;
    OutputModel m_output{m_lesson};
    bool m_hasRun = false;
    std::optional<int> m_disksChosen;         ///< By the user, since the last run.
    std::unique_ptr<PythonProcess> m_process; ///< It lives until its run is on show.
    std::jthread m_analysis;
};

} // namespace hanoi
