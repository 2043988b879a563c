#include "core/game.h"

#include "core/solvers/solvers.h"

#include <algorithm>

namespace hanoi {
namespace {

std::uint64_t cappedAt64Bits(const Count& moves) {
    return static_cast<std::uint64_t>(std::min<Count>(moves, std::numeric_limits<std::uint64_t>::max()));
}

} // namespace

Distance Game::fewestMoves() const {
    return solverFor(m_puzzle)->distance(m_puzzle.start);
}

Distance Game::movesLeft() const {
    return solverFor(m_puzzle)->distance(m_position);
}

std::uint64_t Game::bestPossible() const {
    return cappedAt64Bits(fewestMoves().moves);
}

std::uint64_t Game::toGo() const {
    return cappedAt64Bits(movesLeft().moves);
}

std::size_t Game::turnAfter(const Count& moves) const {
    return firstWhere(std::size_t{0}, m_turns.size(), [&](std::size_t turn) { return m_turns[turn].end > moves; });
}

Position Game::positionAfter(const Count& moves) const {
    const std::size_t turn = turnAfter(moves);
    if (turn == m_turns.size() || moves == startOf(turn))
        return positionBefore(turn);
    return routeOfRun(turn).positionAfter(moves - startOf(turn));
}

Move Game::moveAfter(const Count& moves) const {
    return moveBetween(positionAfter(moves), positionAfter(moves + 1));
}

std::variant<Move, Refusal> Game::play(Rod from, Rod to) {
    const std::variant<Move, Refusal> result = tryMove(m_position, from, to, m_puzzle.rules);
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

void Game::follow(const Route& route, const Count& moves) {
    const Count made = std::min(moves, route.length());
    if (made == 0)
        return;
    dropLaterMoves();
    if (route.searched()) {
        for (Count move = 1; move <= made; ++move)
            m_turns.push_back({m_cursor + move, route.positionAfter(move), m_elapsed, Mover::Solver, true});
    } else {
        if (continuesLastRun(route, made))
            m_turns.truncate(m_turns.size() - 1);
        m_turns.push_back({m_cursor + made, route.positionAfter(made), m_elapsed, Mover::Solver});
    }
    m_cursor += made;
    m_position = m_turns.back().after;
    m_help.solver = true;
}

void Game::solve(std::uint64_t moves) {
    follow(solverFor(m_puzzle)->route(m_position), moves);
}

void Game::seek(const Count& moves) {
    m_tookBack |= moves < m_cursor && !finished();
    m_cursor = std::min(moves, length());
    m_position = positionAfter(m_cursor);
}

Route Game::routeOfRun(std::size_t turn) const {
    return solverFor(m_puzzle)->fixedRoute(positionBefore(turn));
}

/// In the classic puzzle the route from the end of a run is always the rest of it. Elsewhere it may be another.
bool Game::continuesLastRun(const Route& route, const Count& moves) const {
    if (m_turns.empty() || m_turns.back().by != Mover::Solver || m_turns.back().searched)
        return false;
    const Route run = routeOfRun(m_turns.size() - 1);
    const Count done = m_cursor - startOf(m_turns.size() - 1);
    return run.length() - done == route.length() && run.positionAfter(done + 1) == route.positionAfter(1) &&
           run.positionAfter(done + moves) == route.positionAfter(moves);
}

void Game::dropLaterMoves() {
    if (m_cursor == length())
        return;
    m_tookBack = true;
    const std::size_t kept = turnAfter(m_cursor);
    Turn cut = m_turns[kept];
    m_turns.truncate(kept);
    if (length() < m_cursor) {
        cut.end = m_cursor;
        cut.after = m_position;
        m_turns.push_back(cut);
    }
}

} // namespace hanoi
