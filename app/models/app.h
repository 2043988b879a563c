#pragma once

#include "files/documents.h"
#include "files/game_keeper.h"
#include "learn/narrator.h"
#include "learn/stack_model.h"
#include "map/map_model.h"
#include "play/review_model.h"

#include <random>

namespace hanoi {

/// Makes the models and hands them to QML. All it decides itself is which view a new puzzle goes to.
class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(hanoi::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(hanoi::MessageLine* notice READ notice CONSTANT)
    Q_PROPERTY(hanoi::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(hanoi::GameModel* game READ game CONSTANT)
    Q_PROPERTY(hanoi::GameClock* clock READ clock CONSTANT)
    Q_PROPERTY(hanoi::ReviewModel* review READ review CONSTANT)
    Q_PROPERTY(hanoi::AutoSolver* solver READ solver CONSTANT)
    Q_PROPERTY(hanoi::RecordBook* records READ records CONSTANT)
    Q_PROPERTY(hanoi::Coach* coach READ coach CONSTANT)
    Q_PROPERTY(hanoi::LessonModel* lesson READ lesson CONSTANT)
    Q_PROPERTY(hanoi::Narrator* narrator READ narrator CONSTANT)
    Q_PROPERTY(hanoi::CodeModel* code READ code CONSTANT)
    Q_PROPERTY(hanoi::StackModel* stack READ stack CONSTANT)
    Q_PROPERTY(hanoi::MapModel* map READ map CONSTANT)
    Q_PROPERTY(hanoi::Documents* documents READ documents CONSTANT)
    Q_PROPERTY(bool learning MEMBER m_learning WRITE setLearning NOTIFY learningChanged)

public:
    /// What the program was started with.
    struct Launch {
        std::optional<Puzzle> puzzle;
        bool learn = false;
        QString file;
    };

    App(const QString& dataFolder, const QString& settingsFile);
    ~App() override;

    /// For QML: the App that exists, which must outlive the engine.
    static App* create(QQmlEngine* engine, QJSEngine* scripts);

    /// Resumes the last game, then does as asked.
    void launch(const Launch& request);

    void setLearning(bool learning);

    /// These start a puzzle in the view that is showing. They ignore text and numbers that make no puzzle.
    Q_INVOKABLE void startPuzzle(const QString& text);
    Q_INVOKABLE void startTower(int disks);
    Q_INVOKABLE void scramble();

    Q_INVOKABLE void explainFromHere();

    Preferences* preferences() { return &m_preferences; }
    MessageLine* notice() { return &m_notice; }
    Playback* playback() { return &m_playback; }
    GameModel* game() { return &m_game; }
    GameClock* clock() { return &m_clock; }
    ReviewModel* review() { return &m_review; }
    AutoSolver* solver() { return &m_solver; }
    RecordBook* records() { return &m_records; }
    Coach* coach() { return &m_coach; }
    LessonModel* lesson() { return &m_lesson; }
    Narrator* narrator() { return &m_narrator; }
    CodeModel* code() { return &m_code; }
    StackModel* stack() { return &m_stack; }
    MapModel* map() { return &m_map; }
    Documents* documents() { return &m_documents; }

signals:
    void learningChanged();

private:
    void start(const Puzzle& puzzle);

    bool m_learning = false;
    std::mt19937_64 m_random{std::random_device{}()};

    Preferences m_preferences;
    MessageLine m_notice;
    Playback m_playback{m_preferences};
    GameModel m_game;
    GameClock m_clock{m_game};
    ReviewModel m_review{m_game, m_preferences}; // Before the coach, so that a win knows of its help.
    AutoSolver m_solver{m_game, m_playback};
    RecordBook m_records;
    Coach m_coach{m_game, m_solver, m_playback, m_records};
    LessonModel m_lesson{m_playback, m_preferences};
    Narrator m_narrator{m_lesson};
    CodeModel m_code{m_lesson, m_preferences};
    StackModel m_stack{m_lesson, m_code};
    MapModel m_map{m_game, m_lesson};
    ListChecker m_checker{m_game, m_solver, m_coach, m_notice};
    Documents m_documents{m_game, m_checker, m_preferences, m_notice};
    GameKeeper m_keeper;
};

} // namespace hanoi
