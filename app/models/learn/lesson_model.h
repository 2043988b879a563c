#pragma once

#include "common/activity.h"
#include "common/playback.h"
#include "learn/guide_pages.h"
#include "learn/learn_settings.h"
#include "learn/scene.h"

#include <set>

namespace hanoi {

/// A lesson and the step that it is at. It has a board of its own, so looking at it never disturbs a game.
class LessonModel : public hanoi::Activity {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(int algorithm READ algorithm WRITE setAlgorithm NOTIFY changed)
    Q_PROPERTY(bool looping READ looping NOTIFY changed)
    Q_PROPERTY(bool showsProgram READ showsProgram NOTIFY changed)
    Q_PROPERTY(qreal progress READ progress NOTIFY changed)
    Q_PROPERTY(bool hasSteps READ hasSteps NOTIFY changed)
    Q_PROPERTY(bool atStart READ atStart NOTIFY changed)
    Q_PROPERTY(bool atEnd READ atEnd NOTIFY changed)
    Q_PROPERTY(bool predicting READ predicting WRITE setPredicting NOTIFY changed)
    Q_PROPERTY(bool asking READ asking NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    /// The class's guesses at the next move. Only the first answer for a move counts.
    struct Score {
        int right = 0;
        std::set<Count> answered;
    };

    LessonModel(Playback& playback, LearnSettings& settings);

    [[nodiscard]] const Walkthrough& walkthrough() const { return m_walkthrough; }
    [[nodiscard]] const Puzzle& puzzle() const override;
    [[nodiscard]] const Trace& trace() const { return *m_walkthrough.trace; }
    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] const Count& step() const { return m_scene.step.number; }
    [[nodiscard]] const Viewpoint& viewpoint() const { return m_view; }
    [[nodiscard]] const Score& score() const { return m_score; }
    [[nodiscard]] Stride stride() const;

    // What is taught

    /// Teaches a puzzle by the method that fits it best.
    void teach(const Puzzle& puzzle, Method wanted);
    void teach(const Puzzle& puzzle, Algorithm wanted) { teach(puzzle, static_cast<Method>(wanted)); }
    void start(const Puzzle& puzzle) override;

    /// Like start(), but leaves nothing to undo.
    void begin(const Puzzle& puzzle);

    /// Teaches a game's puzzle if the lesson has not been taken anywhere yet, or if the game has changed its rules.
    void suggest(const Puzzle& puzzle);
    void forgetPlace() { m_settings.set(&LearnSettings::lessonPlace, QString()); }

    /// These go between the lessons that were taught, each at the step where it was left.
    Q_INVOKABLE void undo() { revisit(m_earlier, m_later); }
    Q_INVOKABLE void redo() { revisit(m_later, m_earlier); }
    [[nodiscard]] bool canUndo() const { return !m_earlier.isEmpty(); }
    [[nodiscard]] bool canRedo() const { return !m_later.isEmpty(); }

    /// A Method, or -1 for a student's program.
    [[nodiscard]] int algorithm() const { return showsProgram() ? -1 : static_cast<int>(*m_walkthrough.method); }
    void setAlgorithm(int index);
    [[nodiscard]] bool looping() const { return m_walkthrough.method == Method::Iterative; }

    /// Shows a student's program in place of the built-in lesson. It has no trace until it has run.
    void showProgram(Walkthrough program, const Count& step);
    Q_INVOKABLE void leaveProgram();
    [[nodiscard]] bool showsProgram() const { return !m_walkthrough.method; }

    /// Shows a page of the guided lesson. The lesson counts as guided until something else is taught.
    void showPage(const Page& page);
    void leaveGuide();
    [[nodiscard]] bool guided() const { return m_guided; }

    /// The page on show, until the teacher steps away from it.
    [[nodiscard]] const std::optional<Page>& page() const { return m_page; }

    // Stepping

    void seek(const Count& step);
    Q_INVOKABLE void forward();
    Q_INVOKABLE void back();
    Q_INVOKABLE void moveForward();
    Q_INVOKABLE void moveBack();
    Q_INVOKABLE void over();
    Q_INVOKABLE void out();
    Q_INVOKABLE void scrub(qreal fraction);
    Q_INVOKABLE void togglePlaying();

    /// Returns what is wrong with the number, if anything.
    Q_INVOKABLE QString goToMove(const QString& number);

    /// Turns the panes to a frame, counted from the innermost.
    Q_INVOKABLE void showFrame(int frame);

    [[nodiscard]] bool atStart() const { return step() == 0; }
    [[nodiscard]] bool atEnd() const { return step() == trace().lastStep() && !asking(); }
    [[nodiscard]] bool hasSteps() const { return !(atStart() && atEnd()); }
    [[nodiscard]] qreal progress() const;

    // Predict

    [[nodiscard]] bool predicting() const { return m_view.predicting; }
    void setPredicting(bool predicting);
    [[nodiscard]] bool asking() const { return m_view.asking; }
    [[nodiscard]] bool takesMoves() const override { return predicting(); }

    /// The class's answer.
    void propose(const Move& guess) override;

signals:
    /// The user chose a puzzle while a student's program is showing.
    void programPuzzleWanted(const hanoi::Puzzle& puzzle);

private:
    void load(const Puzzle& puzzle, Method wanted);
    void replace(Walkthrough walkthrough);
    [[nodiscard]] Method methodToKeep() const;
    void revisit(QStringList& from, QStringList& to);
    void restore(const QString& place);
    void remember();

    void advanceTo(const Count& step);
    void leapTo(const Count& step);
    void show(const Count& step, Viewpoint view = {}, std::optional<Page> page = {});

    Playback& m_playback;
    LearnSettings& m_settings;
    Puzzle m_asked = Puzzle::classic(3); ///< The built-in lesson may solve a simpler one.
    Rules m_suggestedRules;
    Walkthrough m_walkthrough;
    bool m_replaced = false; ///< Since the last event.
    bool m_guided = false;
    std::optional<Page> m_page;
    Viewpoint m_view;
    Scene m_scene;
    Score m_score;
    std::vector<std::pair<Count, bool>>
        m_leaps;     ///< Back undoes an Over or an Out whole: the step, and if it was leapt to.
    QString m_place; ///< Of the built-in lesson: "puzzle/method/step".
    QStringList m_earlier;
    QStringList m_later;
};

} // namespace hanoi
