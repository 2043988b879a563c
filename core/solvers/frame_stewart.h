#pragma once

#include "core/solvers/carry.h"
#include "core/solvers/solvers.h"

namespace hanoi {

/// Solves without a search when there are four rods or more and every move is allowed. The method is Frame and
/// Stewart's: park the smallest disks on one rod, move the rest without that rod, and bring the parked disks after
/// them. Between towers on four rods no route is shorter (Bousch, 2014).
class FrameStewart final : public Solver {
public:
    FrameStewart(const Position& goal, const Rules& rules);

    Route fixedRoute(const Position& from) const override;
    bool provesAll() const override { return false; }

private:
    /// Where some disks are headed: a rod's index for a tower on that rod, or the rod count for the puzzle's goal.
    using Aim = std::size_t;

    /// The best way found to take the smallest disks to an aim.
    struct Choice {
        std::uint64_t moves = 0;
        int parked = 0;
        std::optional<Rod> spare{}; ///< Where those wait. Nothing if the largest disk is in place and is left out.
    };

    struct Plan {
        Position start;
        std::vector<std::array<Choice, maxRods + 1>> choices{1}; ///< By the number of disks, then by their aim.

        [[nodiscard]] const Choice& at(int disks, Aim aim) const {
            return choices[static_cast<std::size_t>(disks)][aim];
        }
    };

    [[nodiscard]] Aim goalAim() const { return m_rules.rods().size(); }
    [[nodiscard]] Position positionOf(Aim aim) const;
    [[nodiscard]] Choice choose(const Plan& plan, int disks, Aim aim) const;
    void addDisk(Plan& plan) const;
    [[nodiscard]] Plan planFrom(const Position& start) const;
    [[nodiscard]] std::uint64_t lengthOf(const Plan& plan) const { return plan.choices.back()[goalAim()].moves; }
    [[nodiscard]] bool isShortest(const Plan& plan) const;
    void addCarries(const Plan& plan, int disks, Aim aim, std::vector<Carry>& carries) const;

    Position m_goal;
    Rules m_rules;
    RodSet m_rods;
    std::vector<Plan> m_fromTowers; ///< From the tower on each rod.
};

} // namespace hanoi
