#pragma once

#include "core/position.h"

#include <vector>

namespace hanoi::test {

/// The graph of all positions under any rules, built without the core's moves or solvers so that it can judge them.
/// A position's number is its rods as digits, with disk 1 the lowest.
class RulesSearch {
public:
    RulesSearch(const Rules& rules, int disks) : m_rods(rules.rods().size()) {
        std::size_t count = 1;
        for (int disk = 1; disk <= disks; ++disk)
            count *= m_rods;
        m_sources.resize(count);
        for (std::size_t number = 0; number < count; ++number)
            add(number, rules, disks);
    }

    [[nodiscard]] const std::vector<Position>& positions() const { return m_positions; }

    [[nodiscard]] std::size_t numberOf(const Position& position) const {
        std::size_t number = 0;
        for (int disk = position.disks(); disk > 0; --disk)
            number = (number * m_rods) + indexOf(position.rodOf(disk));
        return number;
    }

    /// Breadth-first search against the moves. The distances are by the positions' numbers.
    [[nodiscard]] std::vector<unsigned> distancesTo(const Position& goal) const {
        std::vector<unsigned> distances(m_positions.size());
        std::vector queue{numberOf(goal)};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const std::size_t number : m_sources[queue[next]]) {
                if (distances[number] == 0 && number != queue.front()) {
                    distances[number] = distances[queue[next]] + 1;
                    queue.push_back(number);
                }
            }
        }
        return distances;
    }

private:
    void add(std::size_t number, const Rules& rules, int disks) {
        Position& position = m_positions.emplace_back();
        std::array<bool, maxRods> holdsSmaller{};
        std::size_t weight = 1;
        for (int disk = 1; disk <= disks; ++disk, weight *= m_rods) {
            const std::size_t from = number / weight % m_rods;
            position = position.with(disk, static_cast<Rod>(from));
            for (std::size_t to = 0; to < m_rods && !holdsSmaller[from]; ++to) {
                if (!holdsSmaller[to] && rules.allows(static_cast<Rod>(from), static_cast<Rod>(to)))
                    m_sources[number - (from * weight) + (to * weight)].push_back(number);
            }
            holdsSmaller[from] = true;
        }
    }

    std::size_t m_rods;
    std::vector<Position> m_positions;
    std::vector<std::vector<std::size_t>> m_sources; ///< For each position, those that lead to it in one move.
};

} // namespace hanoi::test
