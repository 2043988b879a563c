#pragma once

#include "core/game.h"

namespace hanoi {

/// The games of one window, oldest first. Undo and redo carry on from one into the next, so that neither a restart
/// nor a new game loses anything.
class Session {
public:
    explicit Session(Game game);

    /// The last of `games`, which must not be empty, is the one being played.
    explicit Session(std::vector<Game> games);

    [[nodiscard]] const Game& game() const { return m_games[m_current]; }
    Game& game() { return m_games[m_current]; }
    [[nodiscard]] std::span<const Game> games() const { return m_games; }
    [[nodiscard]] std::size_t current() const { return m_current; }

    void start(Game game);

    /// Makes one of games() the latest, and plays on in it.
    void resume(std::size_t index);

    /// To call when the game takes a new course: games that were undone can't be redone any more.
    /// Those with moves are kept among the earlier ones.
    void commit();

    [[nodiscard]] bool canUndo() const { return game().cursor() > 0 || m_current > 0; }
    [[nodiscard]] bool canRedo() const { return game().cursor() < game().length() || !m_leftAt.empty(); }
    void undo();
    void redo();

private:
    std::vector<Game> m_games;
    std::size_t m_current = 0;
    std::vector<Count> m_leftAt; ///< For each game undone, the cursor in the one before it from which redo goes on.
};

} // namespace hanoi
