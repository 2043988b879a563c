#include "app.h"

#include "common/words.h"
#include "core/scramble.h"

namespace hanoi {
namespace {

App* existing = nullptr;

} // namespace

App::App(const QString& dataFolder, const QString& settingsFile)
    : m_preferences(settingsFile), m_records(dataFolder), m_keeper(dataFolder, m_game, m_clock) {
    existing = this;
    const auto report = [this](const QString& problem) { m_notice.show({MessageLine::Trouble, problem}); };
    connect(&m_records, &RecordBook::failed, this, report);
    connect(&m_keeper, &GameKeeper::failed, this, report);
    connect(&m_review, &ReviewModel::hintWanted, &m_coach, &Coach::hint);
    connect(&m_review, &ReviewModel::retryBegun, &m_coach, &Coach::inviteRetry);
    connect(&m_documents, &Documents::puzzlePasted, this, &App::start);
    connect(&m_documents, &Documents::gameOpened, this, [this] { setLearning(false); });
    connect(&m_checker, &ListChecker::loaded, this, [this] {
        setLearning(false);
        m_review.openForList();
    });
}

App::~App() {
    existing = nullptr;
}

App* App::create(QQmlEngine* /*engine*/, QJSEngine* /*scripts*/) {
    QJSEngine::setObjectOwnership(existing, QJSEngine::CppOwnership);
    return existing;
}

void App::launch(const Launch& request) {
    m_keeper.resume();
    // A lesson's puzzle does not displace a game that is under way.
    if (request.puzzle && request.file.isEmpty() && !(request.learn && m_game.begun())) {
        if (m_game.canUndo() || m_game.begun())
            m_game.start(Game(*request.puzzle));
        else
            m_game.restore({Game(*request.puzzle)});
    }
    if (request.puzzle && request.learn)
        m_lesson.begin(*request.puzzle);
    else if (request.puzzle)
        m_lesson.forgetPlace();
    setLearning(request.learn);
    if (!request.file.isEmpty())
        m_documents.openFile(request.file, request.puzzle);
}

void App::setLearning(bool learning) {
    if (std::exchange(m_learning, learning) == learning)
        return;
    m_playback.pause();
    m_game.board()->putBack();
    m_lesson.board()->putBack();
    if (learning)
        m_lesson.suggest(m_game.game().puzzle());
    m_map.showLesson(learning);
    emit learningChanged();
}

void App::start(const Puzzle& puzzle) {
    if (m_learning)
        m_lesson.teach(puzzle);
    else
        m_game.start(Game(puzzle));
}

void App::startPuzzle(const QString& text) {
    if (const std::optional<Puzzle> puzzle = Words::puzzle(text))
        start(*puzzle);
}

void App::startTower(int disks) {
    if (disks >= 1 && disks <= maxDisks)
        start(Puzzle::classic(disks));
}

void App::scramble() {
    // A lesson always gathers a tower.
    const GoalKind goal = m_learning ? GoalKind::Tower : choice(m_preferences.scrambleGoal, GoalKind::AnyPosition);
    start(hanoi::scramble(m_learning ? m_lesson.disks() : m_game.disks(), goal,
                          choice(m_preferences.scrambleReach, Reach::Far), m_random));
}

void App::explainFromHere() {
    if (!m_game.solved())
        m_game.noteHelp(&HelpUsed::hint);
    setLearning(true);
    m_lesson.teach({m_game.game().position(), m_game.game().puzzle().goal}, Algorithm::AnyPosition);
}

} // namespace hanoi
