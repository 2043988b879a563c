#pragma once

#include "core/solvers/solvers.h"

namespace hanoi {

/// Solves under any rules by bringing the disks to the goal from the largest down. Whenever a disk moves, all the
/// smaller ones wait as one tower. With three rods they have no other choice, so there the route is a shortest one.
class DiskByDisk final : public Solver {
public:
    DiskByDisk(const Position& goal, const Rules& rules);

    Route fixedRoute(const Position& from) const override;
    bool provesAll() const override { return m_rules.rodCount() == minRods; }

private:
    /// Where some disks are headed: a rod's index for a tower on that rod, or the rod count for the puzzle's goal.
    using Aim = std::size_t;

    /// A disk on one rod, and all smaller disks as a tower on the same rod or another.
    struct Stance {
        Rod disk = Rod::A;
        Rod tower = Rod::A;
    };

    /// The moves that remain to an aim, and the stance to take next.
    struct Plan {
        Count moves;
        Stance next;
    };

    /// For one start, by the number of disks and then by their aim.
    using Openings = std::vector<std::array<Plan, maxRods + 1>>;

    [[nodiscard]] Aim goalAim() const { return m_rules.rods().size(); }
    [[nodiscard]] Rod targetOf(int disk, Aim aim) const;
    [[nodiscard]] std::size_t slotOf(int disk, Aim aim, Stance stance) const;
    [[nodiscard]] Count towerMovesTo(int disks, Rod rod, Aim aim) const;
    [[nodiscard]] Count movesBetween(int disk, Stance stance, Stance next) const;
    void plan(int disk, Aim aim);
    bool improve(int disk, Aim aim, Stance stance);
    [[nodiscard]] Openings openingsFrom(const Position& start) const;
    [[nodiscard]] Position positionAfter(Position position, const Openings& openings, Count moves) const;

    Position m_goal;
    Rules m_rules;
    std::vector<Plan> m_plans; ///< See slotOf().
};

} // namespace hanoi
