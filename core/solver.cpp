#include "core/solver.h"

#include <algorithm>

namespace hanoi {
namespace {

/// The position `moves` moves into gathering disks 1 to `disks` on `target`.
Position gathered(Position position, int disks, Rod target, std::uint64_t moves) {
    // Bit d - 1 of what is left says whether disk d has yet to move, so no sub-problem is measured twice.
    std::uint64_t left = gatherMoves(position, disks, target) - moves;
    for (int disk = disks; disk > 0; --disk) {
        const Rod source = position.rodOf(disk);
        if (source == target)
            continue;
        const Rod spare = thirdRod(source, target);
        if (left >= only(disk)) {
            left -= only(disk);
            target = spare;
        } else {
            position = position.with(disk, target).withTower(disk - 1, spare);
        }
    }
    return position;
}

} // namespace

std::uint64_t gatherMoves(const Position& position, int disks, Rod rod) {
    std::uint64_t moves = 0;
    for (int disk = disks; disk > 0; --disk) {
        if (const Rod source = position.rodOf(disk); source != rod) {
            moves += 1 + towerMoves(disk - 1);
            rod = thirdRod(source, rod);
        }
    }
    return moves;
}

Solution::Solution(const Position& start, const Position& goal) : m_start(start), m_goal(goal) {
    if (start == goal)
        return;
    m_largest = moveBetween(start, goal);
    const int rest = m_largest.disk - 1;
    m_opening = gatherMoves(start, rest, m_largest.spare());
    m_closing = gatherMoves(goal, rest, m_largest.spare());
    m_length = m_directLength = m_opening + 1 + m_closing;

    // The other route's total can pass 64 bits, so its parts are compared instead.
    const std::uint64_t opening = gatherMoves(start, rest, m_largest.to);
    const std::uint64_t closing = gatherMoves(goal, rest, m_largest.from);
    const std::uint64_t middle = 1 + towerMoves(rest) + 1;
    if (middle < m_directLength && opening + closing < m_directLength - middle) {
        m_opening = opening;
        m_closing = closing;
        m_length = opening + middle + closing;
    }
}

Position Solution::positionAfter(std::uint64_t moves) const {
    if (moves >= m_length)
        return m_goal;
    const int rest = m_largest.disk - 1;
    if (moves <= m_opening)
        return gathered(m_start, rest, firstGathering(), moves);
    // The way from a tower to the goal is the way from the goal to that tower, backwards.
    if (m_length - moves <= m_closing)
        return gathered(m_goal, rest, lastGathering(), m_length - moves);
    const Position halfway = m_start.with(m_largest.disk, m_largest.spare()).withTower(rest, firstGathering());
    return gathered(halfway, rest, lastGathering(), moves - m_opening - 1);
}

Move Solution::moveAfter(std::uint64_t moves) const {
    return moveBetween(positionAfter(moves), positionAfter(moves + 1));
}

std::uint64_t Solution::leapAfter(std::uint64_t moves, int bundle) const {
    if (moves >= m_length)
        return m_length;
    const Position here = positionAfter(moves);
    std::uint64_t reached = moves;
    for (std::uint64_t stride = only(std::min(bundle, maxDisks)); stride > 0; stride /= 2) {
        if (stride <= m_length - reached && largestOf(here.differences(positionAfter(reached + stride))) <= bundle)
            reached += stride;
    }
    return std::max(reached, moves + 1);
}

std::vector<std::uint64_t> Solution::milestones() const {
    if (m_length == 0)
        return {0};
    std::vector<std::uint64_t> stops{0, m_length};
    stops.insert(stops.end(), {m_opening, m_opening + 1, m_length - m_closing - 1, m_length - m_closing});
    for (int disk = 1; disk < m_largest.disk; ++disk) {
        const std::uint64_t opened = m_opening & smallest(disk - 1);
        const std::uint64_t closed = m_closing & smallest(disk - 1);
        if ((m_opening & only(disk)) != 0)
            stops.insert(stops.end(), {opened, opened + 1});
        if ((m_closing & only(disk)) != 0)
            stops.insert(stops.end(), {m_length - closed - 1, m_length - closed});
    }
    std::ranges::sort(stops);
    stops.erase(std::ranges::unique(stops).begin(), stops.end());
    return stops;
}

} // namespace hanoi
