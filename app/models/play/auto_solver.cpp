#include "play/auto_solver.h"

#include "core/solver.h"

#include <QScopedValueRollback>

namespace hanoi {

AutoSolver::AutoSolver(GameModel& game, Playback& playback) : m_game(game), m_playback(playback) {
    // Whatever the player does takes over.
    connect(game.board(), &BoardModel::pickedUp, &playback, &Playback::pause);
    connect(&game, &GameModel::aboutToChange, this, [this] {
        if (!m_stepping)
            m_playback.pause();
    });
}

void AutoSolver::toggle() {
    if (m_playback.running() || m_game.solved()) {
        m_playback.pause();
        return;
    }
    m_playback.start(m_game.disks(), [this](int bundle) {
        const QScopedValueRollback own(m_stepping, true);
        m_game.solve(Solution(m_game.game().position(), m_game.game().puzzle().goal).leapAfter(0, bundle));
        return !m_game.solved();
    });
}

void AutoSolver::step() {
    if (!m_game.solved())
        m_game.solve(1);
}

void AutoSolver::skipToEnd() {
    if (!m_game.solved())
        m_game.solve(m_game.game().toGo());
}

void AutoSolver::replay(const Count& moves, int slowest) {
    m_game.seek(moves);
    const auto stride = [this](int bundle) {
        const QScopedValueRollback own(m_stepping, true);
        m_game.seek(m_game.game().cursor() + only(bundle));
        return m_game.game().cursor() < m_game.game().length();
    };
    m_playback.start(m_game.disks(), stride, slowest);
}

} // namespace hanoi
