#pragma once

#include "common/activity.h"
#include "common/playback.h"
#include "core/lesson.h"
#include "learn/learn_settings.h"

#include <set>

namespace hanoi {

/// A lesson and the step that it is at. It has a board of its own, so looking at it never disturbs a game.
class LessonModel : public hanoi::Activity {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(int algorithm READ algorithm WRITE setAlgorithm NOTIFY changed)
    Q_PROPERTY(bool looping READ looping NOTIFY changed)
    Q_PROPERTY(qreal progress READ progress NOTIFY changed)
    Q_PROPERTY(bool atStart READ atStart NOTIFY changed)
    Q_PROPERTY(bool atEnd READ atEnd NOTIFY changed)
    Q_PROPERTY(bool predicting READ predicting WRITE setPredicting NOTIFY changed)
    Q_PROPERTY(bool asking READ asking NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    /// The class's guesses at the next move.
    struct Prediction {
        bool asking = false;       ///< The step is a move that is being held back.
        std::optional<Move> guess; ///< The answer that led to this step.
        int right = 0;
        std::set<std::uint64_t> answered; ///< Only the first answer for a move counts.
    };

    LessonModel(Playback& playback, LearnSettings& settings);

    [[nodiscard]] const Puzzle& puzzle() const override { return m_puzzle; }
    [[nodiscard]] bool takesMoves() const override { return predicting(); }
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] const Count& step() const { return m_step; }
    [[nodiscard]] const Moment& moment() const { return m_moment; }
    [[nodiscard]] const std::optional<Prediction>& prediction() const { return m_prediction; }
    [[nodiscard]] bool asking() const { return m_prediction && m_prediction->asking; }

    /// Where the lesson ends, which is the puzzle's goal if that is a tower.
    [[nodiscard]] Position tower() const { return m_lesson.solution().positionAfter(m_lesson.solution().length()); }

    /// Whether one Over has just done the whole of the innermost call.
    [[nodiscard]] bool leaptOverCall() const;

    /// The call whose disks and roles are shown, and how many frames it is below the innermost.
    [[nodiscard]] std::optional<Call> shownCall() const;
    [[nodiscard]] int shownFrame() const { return m_shownFrame; }
    Q_INVOKABLE void showFrame(int frame);

    /// A start that is not a tower is taught by AnyPosition.
    void teach(const Puzzle& puzzle, Algorithm algorithm);
    void start(const Puzzle& puzzle) override { teach(puzzle, algorithmToKeep()); }

    /// The class's answer to a prediction.
    void propose(const Move& guess) override;

    /// Like teach(), but leaves nothing to undo.
    void begin(const Puzzle& puzzle) { begin(puzzle, algorithmToKeep()); }

    /// These go between the lessons that were taught, each at the step where it was left.
    Q_INVOKABLE void undo() { revisit(m_earlier, m_later); }
    Q_INVOKABLE void redo() { revisit(m_later, m_earlier); }
    [[nodiscard]] bool canUndo() const { return !m_earlier.isEmpty(); }
    [[nodiscard]] bool canRedo() const { return !m_later.isEmpty(); }

    /// Teaches a game's puzzle, unless the lesson has been taken somewhere already.
    void suggest(const Puzzle& puzzle);
    void forgetPlace() { m_settings.set(&LearnSettings::lessonPlace, QString()); }

    void seek(const Count& step);
    Q_INVOKABLE void forward();
    Q_INVOKABLE void back();
    Q_INVOKABLE void moveForward() { advanceTo(m_lesson.next(m_step, Stride::Move)); }
    Q_INVOKABLE void moveBack() { seek(m_lesson.stepOfMove(std::max<std::uint64_t>(m_moment.moves, 1) - 1)); }
    Q_INVOKABLE void over() { leapTo(m_lesson.over(m_step)); }
    Q_INVOKABLE void out() { leapTo(m_lesson.out(m_step)); }
    Q_INVOKABLE void scrub(qreal fraction);
    Q_INVOKABLE void togglePlaying();

    /// Returns what is wrong with the number, if anything.
    Q_INVOKABLE QString goToMove(const QString& number);

    [[nodiscard]] int algorithm() const { return static_cast<int>(m_lesson.algorithm()); }
    void setAlgorithm(int index);
    [[nodiscard]] bool looping() const { return m_lesson.algorithm() == Algorithm::Iterative; }
    [[nodiscard]] bool atStart() const { return m_step == 0; }
    [[nodiscard]] bool atEnd() const { return m_step == m_lesson.lastStep(); }
    [[nodiscard]] bool predicting() const { return m_prediction.has_value(); }
    void setPredicting(bool predicting);

    /// Move m of M is at m / (M + 1), as in the call tree.
    [[nodiscard]] qreal progress() const;

private:
    [[nodiscard]] Stride stride() const;
    void advanceTo(const Count& step);
    void leapTo(const Count& step);
    void show(const Count& step, bool asking = false, std::optional<Move> guess = {});
    void begin(const Puzzle& puzzle, Algorithm algorithm);
    void revisit(QStringList& from, QStringList& to);
    [[nodiscard]] Algorithm algorithmToKeep() const;
    [[nodiscard]] QString place() const;
    void restorePlace(const QString& place);

    Playback& m_playback;
    LearnSettings& m_settings;
    Puzzle m_puzzle = Puzzle::classic(3);
    Lesson m_lesson{Algorithm::Recursive, m_puzzle.start, Rod::C};
    Count m_step;
    Moment m_moment;
    int m_shownFrame = 0;
    std::vector<Count> m_leapOrigins; ///< Back undoes an Over or an Out as a whole.
    std::optional<Prediction> m_prediction;
    QStringList m_earlier;
    QStringList m_later;
};

} // namespace hanoi
