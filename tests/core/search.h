#pragma once

#include "core/position.h"

#include <algorithm>
#include <vector>

namespace hanoi::test {

/// The graph of all positions, built without the core's rules or solver so that it can judge them.
/// A position's number is its rods in base 3, with disk 1 as the lowest digit.
class Search {
public:
    explicit Search(int disks) {
        std::size_t count = 1;
        for (int disk = 1; disk <= disks; ++disk)
            count *= 3;
        for (std::size_t number = 0; number < count; ++number)
            add(number, disks);
    }

    [[nodiscard]] const std::vector<Position>& positions() const { return m_positions; }

    [[nodiscard]] std::vector<Position> neighbours(const Position& position) const {
        std::vector<Position> found;
        for (const std::size_t number : m_neighbours[numberOf(position)])
            found.push_back(m_positions[number]);
        return found;
    }

    [[nodiscard]] bool adjacent(const Position& one, const Position& other) const {
        return std::ranges::count(m_neighbours[numberOf(one)], numberOf(other)) > 0;
    }

    static std::size_t numberOf(const Position& position) {
        std::size_t number = 0;
        for (int disk = position.disks(); disk > 0; --disk)
            number = (number * 3) + indexOf(position.rodOf(disk));
        return number;
    }

    struct Distances {
        std::vector<std::uint64_t> byNumber;

        std::uint64_t operator()(const Position& position) const { return byNumber[numberOf(position)]; }
    };

    /// Breadth-first search.
    [[nodiscard]] Distances distancesTo(const Position& goal) const {
        std::vector<std::uint64_t> distances(m_positions.size());
        std::vector queue{numberOf(goal)};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const std::size_t number : m_neighbours[queue[next]]) {
                if (distances[number] == 0 && number != queue.front()) {
                    distances[number] = distances[queue[next]] + 1;
                    queue.push_back(number);
                }
            }
        }
        return {distances};
    }

private:
    void add(std::size_t number, int disks) {
        Position& position = m_positions.emplace_back();
        std::vector<std::size_t>& neighbours = m_neighbours.emplace_back();
        std::array<bool, 3> holdsSmaller{};
        std::size_t weight = 1;
        for (int disk = 1; disk <= disks; ++disk, weight *= 3) {
            const std::size_t from = number / weight % 3;
            position = position.with(disk, allRods[from]);
            for (std::size_t to = 0; to < 3; ++to) {
                if (to != from && !holdsSmaller[from] && !holdsSmaller[to])
                    neighbours.push_back(number - (from * weight) + (to * weight));
            }
            holdsSmaller[from] = true;
        }
    }

    std::vector<Position> m_positions;
    std::vector<std::vector<std::size_t>> m_neighbours;
};

} // namespace hanoi::test
