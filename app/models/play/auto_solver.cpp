#include "play/auto_solver.h"

namespace hanoi {

Route AutoSolver::route() const {
    return m_game.solver().route(m_game.game().position());
}

void AutoSolver::toggle() {
    if (m_playback.running() || m_game.solved()) {
        m_playback.pause();
        return;
    }
    m_game.search()->whenReady([this] {
        m_playback.start(m_game.disks(), [this](int bundle) {
            const Route rest = route();
            m_game.follow(rest, rest.leapAfter(0, bundle));
            return !m_game.solved();
        });
    });
}

void AutoSolver::step() {
    if (!m_game.solved())
        m_game.search()->whenReady([this] { m_game.follow(route(), 1); });
}

void AutoSolver::skipToEnd() {
    if (!m_game.solved())
        m_game.search()->whenReady([this] { m_game.follow(route(), route().length()); });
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
