#include "core/game.h"

#include "core/solver.h"

#include <algorithm>

namespace hanoi {

std::uint64_t Game::bestPossible() const {
    return distance(m_puzzle.start, m_puzzle.goal);
}

std::uint64_t Game::toGo() const {
    return distance(m_position, m_puzzle.goal);
}

std::size_t Game::turnAfter(const Count& moves) const {
    return firstWhere(std::size_t{0}, m_turns.size(), [&](std::size_t turn) { return m_turns[turn].end > moves; });
}

Position Game::positionAfter(const Count& moves) const {
    const std::size_t turn = turnAfter(moves);
    if (turn == m_turns.size() || moves == startOf(turn))
        return positionBefore(turn);
    const auto intoRun = static_cast<std::uint64_t>(moves - startOf(turn));
    return Solution(positionBefore(turn), m_puzzle.goal).positionAfter(intoRun);
}

Move Game::moveAfter(const Count& moves) const {
    return moveBetween(positionAfter(moves), positionAfter(moves + 1));
}

std::variant<Move, Refusal> Game::play(Rod from, Rod to) {
    const std::variant<Move, Refusal> result = tryMove(m_position, from, to);
    if (const Move* move = std::get_if<Move>(&result)) {
        if (m_cursor == length() || moveAfter(m_cursor) != *move) {
            dropLaterMoves();
            m_turns.push_back({m_cursor + 1, m_position.after(*move), m_elapsed, Mover::Player});
        }
        m_position = m_position.after(*move);
        ++m_cursor;
    }
    return result;
}

void Game::solve(std::uint64_t moves) {
    const Solution solution(m_position, m_puzzle.goal);
    moves = std::min(moves, solution.length());
    if (moves == 0)
        return;
    dropLaterMoves();
    // The solution from here is the rest of the last run's solution, so the two runs are one.
    if (!m_turns.empty() && m_turns.back().by == Mover::Solver)
        m_turns.pop_back();
    m_cursor += moves;
    m_position = solution.positionAfter(moves);
    m_turns.push_back({m_cursor, m_position, m_elapsed, Mover::Solver});
    m_help.solver = true;
}

void Game::seek(const Count& moves) {
    m_cursor = std::min(moves, length());
    m_position = positionAfter(m_cursor);
}

void Game::dropLaterMoves() {
    if (m_cursor == length())
        return;
    std::size_t kept = turnAfter(m_cursor);
    if (startOf(kept) < m_cursor) {
        m_turns[kept].end = m_cursor;
        m_turns[kept].after = m_position;
        ++kept;
    }
    m_turns.resize(kept);
}

} // namespace hanoi
