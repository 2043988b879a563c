#pragma once

#include "common/singleton.h"
#include "drill/practice.h"
#include "play/explanation.h"

#include <QTimer>

namespace hanoi {

class Journey;

/// Best move: a quick run of positions, each of which asks for one move.
class Drill : public hanoi::Activity, public Singleton<Drill> {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(int runLength READ length CONSTANT)
    Q_PROPERTY(QVariantList answers MEMBER m_answers NOTIFY changed)
    Q_PROPERTY(int number READ number NOTIFY changed)
    Q_PROPERTY(int score READ score NOTIFY changed)
    Q_PROPERTY(int level READ level NOTIFY changed)
    Q_PROPERTY(bool asking READ asking NOTIFY changed)
    Q_PROPERTY(bool over READ over NOTIFY changed)
    Q_PROPERTY(QString goal READ goal NOTIFY changed)
    Q_PROPERTY(int goalRod READ goalRod NOTIFY changed)

public:
    static constexpr int runLength = 10;

    Drill(GameModel& game, Journey& journey);

    /// Comes forward with the run that is under way, or a new one.
    Q_INVOKABLE void open();

    /// Shows the reason without a try, which counts as a miss. While it shows, goes on to its next link.
    Q_INVOKABLE void giveUp();

    [[nodiscard]] const Puzzle& puzzle() const override { return m_question; }
    [[nodiscard]] bool takesMoves() const override { return m_phase == Phase::Asking || m_phase == Phase::Explaining; }

    /// A whole puzzle is for Play.
    void start(const Puzzle& puzzle) override;
    void propose(const Move& move) override;

    [[nodiscard]] static int length() { return runLength; }

    /// Of the position that is showing, from 1.
    [[nodiscard]] int number() const { return static_cast<int>(m_answers.size()) + (asking() ? 1 : 0); }
    [[nodiscard]] int score() const { return static_cast<int>(m_answers.count(QVariant(true))); }
    [[nodiscard]] int level() const { return m_practice.skill().level(); }
    [[nodiscard]] bool asking() const { return m_phase == Phase::Asking; }
    [[nodiscard]] bool over() const { return m_phase == Phase::Over; }
    [[nodiscard]] QString goal() const;
    [[nodiscard]] int goalRod() const; ///< -1 if the goal is not a tower.

private:
    enum class Phase : std::uint8_t { Asking, Explaining, Answered, Over };

    void beginRun();
    void ask();
    void next();
    void showQuestion();
    void noteAnswer(bool right);
    void explain(const QString& verdict);
    void finishRun();
    [[nodiscard]] MessageLine::Offer onward();

    GameModel& m_game;
    Practice m_practice;
    Explanation m_explanation{*this};
    QTimer m_pause;
    std::mt19937_64 m_random{std::random_device{}()};

    Phase m_phase = Phase::Over;
    QVariantList m_answers; ///< Whether each was right.
    std::vector<Puzzle> m_mistakesToAsk;
    std::vector<Puzzle> m_asked;
    Puzzle m_question = Puzzle::classic(3);
    bool m_isMistake = false;
    int m_levelAtStart = 0;
};

} // namespace hanoi
