#pragma once

#include "common/rows_model.h"
#include "common/sketch.h"
#include "play/game_model.h"

namespace hanoi {

/// The game's turns as rows, and its distance from the goal as a plot. Only what is on screen is worked out.
class ReviewModel : public RowsModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(int currentRow READ currentRow NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(bool judged READ judged NOTIFY changed)
    Q_PROPERTY(bool perfect READ perfect NOTIFY changed)
    Q_PROPERTY(bool hasMistake READ hasMistake NOTIFY changed)
    Q_PROPERTY(hanoi::Figure marks READ marks NOTIFY changed)
    Q_PROPERTY(hanoi::Figure plot READ plot NOTIFY changed)
    Q_PROPERTY(QString highest READ highest NOTIFY changed)
    Q_PROPERTY(QString lowest READ lowest NOTIFY changed)
    Q_PROPERTY(QString spread READ spread NOTIFY changed)
    Q_PROPERTY(QString length READ length NOTIFY changed)

public:
    explicit ReviewModel(GameModel& game);

    [[nodiscard]] int currentRow() const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] bool hasMistake() const;

    /// Whether it is proved how many moves the game wasted in all.
    [[nodiscard]] bool judged() const;
    [[nodiscard]] bool perfect() const;

    /// The mistakes along the timeline.
    [[nodiscard]] Figure marks() const;

    /// The distance over the game, from highest() at the top to lowest(), with the mistakes as dots.
    [[nodiscard]] Figure plot() const;

    /// The figures on the plot's axes. Long ones are rounded, so that they fit.
    [[nodiscard]] QString highest() const;
    [[nodiscard]] QString lowest() const;
    [[nodiscard]] QString spread() const; ///< From the lowest to the highest.
    [[nodiscard]] QString length() const;

    Q_INVOKABLE void goAfter(int row);

signals:
    void changed();

protected:
    [[nodiscard]] QVariantList row(int index) const override;
    [[nodiscard]] int available() const override { return static_cast<int>(game().turns().size()); }

private:
    struct Sample {
        Count moves;
        Distance toGo;
        bool mistake;
    };

    [[nodiscard]] const Game& game() const { return m_game.game(); }
    [[nodiscard]] const std::vector<Sample>& samples() const;
    [[nodiscard]] std::pair<Distance, Distance> range() const;
    void judgeAgain();

    GameModel& m_game;
    mutable std::vector<Sample> m_samples; ///< Empty until they are asked for.
};

} // namespace hanoi
