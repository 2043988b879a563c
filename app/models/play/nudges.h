#pragma once

#include "core/hint.h"

namespace hanoi {

/// The sub-goals that nudges have set, each within the one before it.
class Nudges {
public:
    /// Clear the way for `move`, by putting the smaller disks where `position` has them.
    struct SubGoal {
        Move move;
        Position position;
    };

    /// Sets a sub-goal one level further down. Returns false if all that is left to give is the move.
    bool deepen(const Hint& hint);

    /// Drops the sub-goals that a position has reached or left behind. Returns the largest that it reached.
    std::optional<SubGoal> check(const Position& position);

    void clear() { m_goals.clear(); }
    [[nodiscard]] const SubGoal* current() const { return m_goals.empty() ? nullptr : &m_goals.back(); }

private:
    std::vector<SubGoal> m_goals;
};

} // namespace hanoi
