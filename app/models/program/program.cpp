#include "program/program.h"

#include "app/storage/files.h"
#include "program/program_words.h"
#include "program/python_text.h"

namespace hanoi {

Program::Program(const Places& places, Learn& learn, Desk& desk)
    : m_learn(learn), m_lesson(*learn.lesson()), m_desk(desk), m_settings(places.settingsFile),
      m_source(places, m_settings, desk) {
    connect(&m_lesson, &LessonModel::programPuzzleWanted, this, [this](const Puzzle& puzzle) {
        m_source.setPuzzle(puzzle);
        m_disksChosen = puzzle.disks();
    });
    connect(&m_source, &SourceModel::edited, this, [this] {
        if (m_lesson.showsProgram() && (m_hasRun || running() || m_lesson.puzzle() != m_source.puzzle()))
            showUnrun();
    });
    connect(&m_source, &SourceModel::replaced, this, [this] {
        m_disksChosen.reset();
        showUnrun();
    });
    connect(&m_lesson, &Activity::happened, this, [this](const Event& event) {
        if (event.kind != Event::Kind::Replaced)
            return;
        m_settings.set(&ProgramSettings::programShowing, m_lesson.showsProgram());
        if (!m_lesson.showsProgram())
            abandonRun();
    });
    if (m_settings.programShowing)
        m_source.resume();
}

Program::~Program() = default;

/// A program that comes from elsewhere is taken for the classic puzzle, whatever the lesson was about.
Puzzle Program::freshPuzzle() const {
    return Puzzle::classic(m_lesson.disks());
}

bool Program::takesFile(const QString& path, const std::optional<Puzzle>& puzzle) {
    if (!path.endsWith(u".py", Qt::CaseInsensitive))
        return false;
    m_source.openFile(path, puzzle.value_or(freshPuzzle()));
    m_lesson.bringForward();
    return true;
}

bool Program::takesText(const QString& text) {
    const QString source = text.size() > SourceModel::largest ? QString() : python::tidied(text);
    if (!python::looksLikeProgram(source))
        return false;
    m_desk.notice()->clear();
    m_source.replace({.text = source, .puzzle = Words::text(freshPuzzle())});
    m_lesson.bringForward();
    return true;
}

void Program::editListing() {
    if (!m_lesson.showsProgram())
        m_source.open({.text = m_learn.pythonProgram()}, m_lesson.walkthrough().puzzle);
}

void Program::resume() {
    if (m_source.resume())
        showUnrun();
    else
        editListing();
}

void Program::openBug(int index) {
    constexpr std::array names{"swapped_rods", "no_base_case", "wrong_base_case", "misplaced_move", "same_size"};
    const QString path =
        QStringLiteral(":/programs/bugs/%1.py").arg(names[static_cast<std::size_t>(index) % names.size()]);
    const QString text = QString::fromUtf8(storage::readFile(path, SourceModel::largest));
    m_source.open({.name = tr("Broken program %1").arg(index + 1), .text = text}, Puzzle::classic(3));
}

void Program::abandonRun() {
    m_analysis = {};
    m_process.reset();
    m_hasRun = false;
    emit changed();
}

void Program::showUnrun() {
    abandonRun();
    const auto caption = [](const Trace::Step& /*step*/) {
        return Message{MessageLine::Plain, tr("Press Run to follow the program on the board."),
                       tr("Its moves are what it prints. It can change your files.")};
    };
    m_lesson.showProgram({m_source.puzzle(), nullptr, Listing(m_source.text()), caption}, 0);
}

void Program::run() {
    if (!m_lesson.showsProgram())
        return;
    m_lesson.seek(m_lesson.step());
    if (PythonProcess::interpreter().isEmpty()) {
        m_lesson.line()->show({MessageLine::Trouble, tr("Python 3 is not installed."),
                               tr("Install it from python.org or as your system's package, such as with “sudo apt "
                                  "install python3”. Then press Run again.")});
        return;
    }
    if (m_source.text().size() > SourceModel::largest) {
        m_lesson.line()->show({MessageLine::Trouble, tr("The program is too long."),
                               tr("It may have %1 characters.").arg(Words::number(SourceModel::largest))});
        return;
    }
    m_analysis = {};
    m_process.reset();
    const PythonProcess::Job job{m_source.text(), m_source.call().trimmed(), m_source.puzzle().disks(),
                                 m_source.folder()};
    m_desk.attempt([&] { m_process = std::make_unique<PythonProcess>(job); });
    emit changed();
    if (!m_process)
        return;
    m_lesson.line()->show({MessageLine::Plain, tr("Running…")});
    connect(m_process.get(), &PythonProcess::finished, this, &Program::analyse);
}

void Program::analyse(const std::string& events, programs::Ending::Kind unreported) {
    // With more rods the reader may search for the fewest moves, which must not hold up the window.
    m_analysis = std::jthread(
        [this, events, unreported, puzzle = m_source.puzzle(), process = m_process.get()](const std::stop_token& stop) {
            const auto run = std::make_shared<const programs::Run>(events, unreported, puzzle, stop);
            // An abandoned run's process is destroyed, and this call with it.
            QMetaObject::invokeMethod(process,
                                      [this, run, diagnosis = programs::Diagnosis(*run)] { show(run, diagnosis); });
        });
}

void Program::show(const std::shared_ptr<const programs::Run>& run, const programs::Diagnosis& diagnosis) {
    m_process.release()->deleteLater();
    m_hasRun = true;
    const ProgramWords words(run, diagnosis, {m_source.callIsGuessed(), std::exchange(m_disksChosen, {})},
                             [this](const Count& step) { m_lesson.seek(step); });
    m_lesson.showProgram({run->moves().puzzle, run, Listing(m_source.text()),
                          std::bind_front(&ProgramWords::caption, words), std::nullopt, run->unplayedMoves()},
                         diagnosis.stop);
    emit changed();
}

void Program::stop() {
    m_analysis.request_stop();
    if (m_process)
        m_process->stop();
}

} // namespace hanoi
