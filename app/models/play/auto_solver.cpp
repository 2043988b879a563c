#include "play/auto_solver.h"

#include "core/solver.h"

namespace hanoi {

void AutoSolver::toggle() {
    if (m_playback.running() || m_game.solved()) {
        m_playback.pause();
        return;
    }
    m_playback.start(m_game.disks(), [this](int bundle) {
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
        m_game.seek(m_game.game().cursor() + only(bundle));
        return m_game.game().cursor() < m_game.game().length();
    };
    m_playback.start(m_game.disks(), stride, slowest);
}

} // namespace hanoi
