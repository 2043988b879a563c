#include "core/session.h"

#include <algorithm>

namespace hanoi {

Session::Session(Game game) {
    m_games.push_back(std::move(game));
}

Session::Session(std::vector<Game> games) : m_games(std::move(games)), m_current(m_games.size() - 1) {}

void Session::start(Game game) {
    commit();
    m_games.push_back(std::move(game));
    ++m_current;
}

void Session::resume(std::size_t index) {
    const auto chosen = m_games.begin() + static_cast<std::ptrdiff_t>(index);
    std::rotate(chosen, chosen + 1, m_games.end());
    m_current = m_games.size() - 1;
    m_leftAt.clear();
}

void Session::commit() {
    const auto undone = m_games.begin() + static_cast<std::ptrdiff_t>(m_current) + 1;
    m_games.erase(std::remove_if(undone, m_games.end(), [](const Game& other) { return other.turns().empty(); }),
                  m_games.end());
    resume(m_current);
}

void Session::undo() {
    if (game().cursor() > 0) {
        game().seek(game().cursor() - 1);
    } else if (m_current > 0) {
        --m_current;
        m_leftAt.push_back(game().cursor());
    }
}

void Session::redo() {
    if (!m_leftAt.empty() && game().cursor() >= m_leftAt.back()) {
        game().seek(m_leftAt.back());
        m_leftAt.pop_back();
        ++m_current;
    } else {
        game().seek(game().cursor() + 1);
    }
}

} // namespace hanoi
