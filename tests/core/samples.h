#pragma once

#include "core/game.h"
#include "core/notation.h"

#include <random>

namespace hanoi::test {

inline Position position(std::string_view text) {
    return std::get<Position>(parsePosition(text));
}

inline Puzzle puzzle(std::string_view text) {
    return std::get<Puzzle>(parsePuzzle(text));
}

/// Tries moves written as "AC AB", a second apart.
inline Game played(Game game, std::string_view moves) {
    for (std::size_t at = 0; at < moves.size(); at += 3) {
        game.setElapsed(game.elapsed() + Milliseconds{1000});
        game.play(static_cast<Rod>(moves[at] - 'A'), static_cast<Rod>(moves[at + 1] - 'A'));
    }
    return game;
}

inline Game played(int disks, std::string_view moves) {
    return played(Game(Puzzle::classic(disks)), moves);
}

/// The smallest disk goes round and round.
inline Game longGame(std::uint64_t moves) {
    Game game(Puzzle::classic(3));
    for (std::uint64_t move = 0; move < moves; ++move) {
        game.setElapsed(game.elapsed() + Milliseconds{400});
        game.play(allRods[move % 3], allRods[(move + 1) % 3]);
    }
    return game;
}

/// The same draws on every run and platform.
class Dice {
public:
    /// From 0 to `most`.
    std::uint64_t upTo(std::uint64_t most) { return most == ~std::uint64_t{0} ? m_engine() : m_engine() % (most + 1); }
    int between(int least, int most) {
        return least + static_cast<int>(upTo(static_cast<std::uint64_t>(most - least)));
    }
    bool oneIn(int cases) { return between(1, cases) == 1; }
    Rod rod() { return allRods[upTo(2)]; }

    Position position(int disks) {
        Position result;
        for (int disk = 1; disk <= disks; ++disk)
            result = result.with(disk, rod());
        return result;
    }

    Puzzle puzzle(int disks) { return {position(disks), position(disks)}; }

    /// A mix of the player's moves, runs of the solver and going back.
    Game game(int disks, int actions) {
        Game result(puzzle(disks));
        for (int action = 0; action < actions; ++action) {
            result.setElapsed(result.elapsed() + Milliseconds{between(0, 2000)});
            const Rod from = rod();
            if (oneIn(8))
                result.solve(upTo(result.toGo()));
            else if (oneIn(12))
                result.seek(result.length() - (result.length() / between(2, 9)));
            else
                result.play(from, rod());
        }
        return result;
    }

private:
    std::mt19937_64 m_engine{1883};
};

} // namespace hanoi::test
