#pragma once

#include "common/singleton.h"
#include "play/game_model.h"

namespace hanoi {

class Journey;

/// Best move: a quick run of positions, each of which asks for one move.
class Drill : public hanoi::Activity, public Singleton<Drill> {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Drill(GameModel& game, Journey& /*journey*/) : Activity(QStringLiteral("drill")), m_game(game) {}

    [[nodiscard]] const Puzzle& puzzle() const override { return m_game.puzzle(); }
    void start(const Puzzle& puzzle) override {
        m_game.start(puzzle);
        m_game.bringForward();
    }
    void propose(const Move& /*move*/) override {}

private:
    GameModel& m_game;
};

} // namespace hanoi
