#pragma once

#include "core/position.h"

#include <random>

namespace hanoi {

/// The answer to a question of Best move, which is a puzzle whose start is the position to look at.
/// Nothing if two moves are equally good, if there is no choice of move, or if the puzzle is too large to ask.
std::optional<Move> onlyBestMove(const Puzzle& question);

/// Whether a puzzle is small enough to take in at a glance, and to search with no wait.
bool smallEnoughToAsk(const Puzzle& puzzle);

/// How well someone plays Best move. Three right answers go up a level and a miss goes down one, so the level
/// settles where three answers in four are right.
class Skill {
public:
    static constexpr int levels = 12;

    explicit Skill(int points);

    [[nodiscard]] int points() const { return m_points; }
    [[nodiscard]] int level() const { return 1 + (m_points / pointsPerLevel); }
    [[nodiscard]] Skill after(bool right) const { return Skill(m_points + (right ? 1 : -pointsPerLevel)); }

    /// A random question of this level.
    [[nodiscard]] Puzzle question(std::mt19937_64& random) const;

private:
    static constexpr int pointsPerLevel = 3;

    int m_points;
};

} // namespace hanoi
