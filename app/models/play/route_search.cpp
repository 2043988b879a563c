#include "play/route_search.h"

namespace hanoi {

using namespace std::chrono_literals;

RouteSearch::RouteSearch() {
    m_patience.setSingleShot(true);
    m_patience.setInterval(500ms);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_slow = true;
        emit changed();
    });
}

void RouteSearch::lookAt(const Game& game) {
    if (game.puzzle() != m_puzzle) {
        m_puzzle = game.puzzle();
        m_solver = solverFor(m_puzzle);
        m_cancelled = false;
        m_worker.request_stop();
    }
    m_position = game.position();
    m_waiting = nullptr;
    searchNext();
}

bool RouteSearch::needs(const Position& position) const {
    return !m_cancelled && m_solver->searchWouldHelp(position);
}

bool RouteSearch::whenReady(std::function<void()> action) {
    if (!needs(m_position)) {
        action();
        return false;
    }
    m_waiting = std::move(action);
    searchNext();
    return true;
}

void RouteSearch::cancel() {
    m_cancelled = true;
    m_worker.request_stop();
}

void RouteSearch::searchNext() {
    // A search that is under way goes on while the player moves, since what it builds may serve every position.
    const Position from = needs(m_position) ? m_position : m_puzzle.start;
    if (m_worker.joinable() || !needs(from))
        return;
    m_patience.start();
    m_worker = std::jthread([this, from, solver = m_solver](std::stop_token stop) {
        const auto showProgress = [this](double progress) {
            QMetaObject::invokeMethod(this, [this, progress] {
                m_progress = progress;
                emit changed();
            });
        };
        solver->search(from, {std::move(stop), showProgress});
        QMetaObject::invokeMethod(this, &RouteSearch::finish);
    });
}

void RouteSearch::finish() {
    m_worker.join();
    m_patience.stop();
    m_slow = false;
    m_progress = 0;
    emit changed();
    emit found();
    if (m_waiting && !needs(m_position))
        std::exchange(m_waiting, nullptr)();
    searchNext();
}

} // namespace hanoi
