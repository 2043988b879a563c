#include "play/nudges.h"

namespace hanoi {

bool Nudges::deepen(const Hint& hint) {
    // The last link of the chain is the move itself, whose way is clear already.
    for (std::size_t link = 0; link + 1 < hint.chain.size(); ++link) {
        if (m_goals.empty() || hint.chain[link].disk < m_goals.back().move.disk) {
            m_goals.push_back({hint.chain[link], hint.stages[link].position});
            return true;
        }
    }
    return false;
}

std::optional<Nudges::SubGoal> Nudges::check(const Position& position) {
    for (auto goal = m_goals.begin(); goal != m_goals.end(); ++goal) {
        const int largestAway = largestOf(position.differences(goal->position));
        if (largestAway == 0 || largestAway >= goal->move.disk) {
            const std::optional<SubGoal> reached = largestAway == 0 ? std::optional{*goal} : std::nullopt;
            m_goals.erase(goal, m_goals.end());
            return reached;
        }
    }
    return std::nullopt;
}

} // namespace hanoi
