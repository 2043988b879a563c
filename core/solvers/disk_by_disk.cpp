#include "core/solvers/disk_by_disk.h"

namespace hanoi {
namespace {

/// Longer than any route, which has under 4 * 3^64 moves, yet safe to add to.
constexpr Count noWay = Count{1} << 120;

} // namespace

DiskByDisk::DiskByDisk(const Position& goal, const Rules& rules)
    : m_goal(goal), m_rules(rules), m_plans(slotOf(goal.disks() + 1, 0, {}), Plan{noWay, {}}) {
    for (int disk = 1; disk <= goal.disks(); ++disk) {
        for (Aim aim = 0; aim <= goalAim(); ++aim)
            plan(disk, aim);
    }
}

Rod DiskByDisk::targetOf(int disk, Aim aim) const {
    return aim == goalAim() ? m_goal.rodOf(disk) : static_cast<Rod>(aim);
}

std::size_t DiskByDisk::slotOf(int disk, Aim aim, Stance stance) const {
    const std::size_t rods = m_rules.rods().size();
    const std::size_t table = (static_cast<std::size_t>(disk - 1) * (rods + 1)) + aim;
    return (((table * rods) + indexOf(stance.disk)) * rods) + indexOf(stance.tower);
}

Count DiskByDisk::towerMovesTo(int disks, Rod rod, Aim aim) const {
    return disks == 0 ? Count{0} : m_plans[slotOf(disks, aim, {rod, rod})].moves;
}

Count DiskByDisk::movesBetween(int disk, Stance stance, Stance next) const {
    return next.disk != stance.disk ? Count{1} : towerMovesTo(disk - 1, stance.tower, indexOf(next.tower));
}

/// Finds the shortest way through the stances by improving each until none changes (Bellman and Ford).
void DiskByDisk::plan(int disk, Aim aim) {
    const Rod target = targetOf(disk, aim);
    for (const Rod tower : m_rules.rods())
        m_plans[slotOf(disk, aim, {target, tower})].moves = towerMovesTo(disk - 1, tower, aim);
    for (bool changed = true; changed;) {
        changed = false;
        for (const Rod rod : m_rules.rods()) {
            for (const Rod tower : m_rules.rods())
                changed |= rod != target && improve(disk, aim, {rod, tower});
        }
    }
}

bool DiskByDisk::improve(int disk, Aim aim, Stance stance) {
    Plan& best = m_plans[slotOf(disk, aim, stance)];
    const Count before = best.moves;
    const auto consider = [&](Stance next) {
        const Count moves = movesBetween(disk, stance, next) + m_plans[slotOf(disk, aim, next)].moves;
        if (moves < best.moves)
            best = {moves, next};
    };
    for (const Rod rod : m_rules.rods()) {
        if (m_rules.allows(stance.disk, rod) && stance.tower != stance.disk && stance.tower != rod)
            consider({rod, stance.tower});
        consider({stance.disk, rod});
    }
    return best.moves < before;
}

DiskByDisk::Openings DiskByDisk::openingsFrom(const Position& start) const {
    Openings openings(1);
    openings.reserve(static_cast<std::size_t>(start.disks()) + 1);
    for (int disk = 1; disk <= start.disks(); ++disk) {
        const auto smaller = openings.back();
        auto& row = openings.emplace_back(smaller);
        const Rod rod = start.rodOf(disk);
        for (Aim aim = 0; aim <= goalAim(); ++aim) {
            if (rod == targetOf(disk, aim))
                continue;
            row[aim].moves = noWay;
            for (const Rod tower : m_rules.rods()) {
                const Count moves = smaller[indexOf(tower)].moves + m_plans[slotOf(disk, aim, {rod, tower})].moves;
                if (tower != rod && moves < row[aim].moves)
                    row[aim] = {moves, {rod, tower}};
            }
        }
    }
    return openings;
}

/// Each disk makes those of its moves that fall within `moves`. That leaves the smaller disks one aim to work toward.
Position DiskByDisk::positionAfter(Position position, const Openings& openings, Count moves) const {
    Aim aim = goalAim();
    bool gathered = false; // Whether the smaller disks have left the start and formed a tower.
    for (int disk = position.disks(); moves > 0; --disk) {
        Stance stance{position.rodOf(disk), position.rodOf(disk)};
        if (gathered && disk > 1)
            stance.tower = position.rodOf(disk - 1);
        while (stance.disk != targetOf(disk, aim) && moves > 0) {
            const auto row = static_cast<std::size_t>(disk);
            const Stance next = gathered ? m_plans[slotOf(disk, aim, stance)].next : openings[row][aim].next;
            const Count cost =
                gathered ? movesBetween(disk, stance, next) : openings[row - 1][indexOf(next.tower)].moves;
            if (moves < cost) {
                aim = indexOf(next.tower);
                break;
            }
            moves -= cost;
            stance = next;
            position = position.with(disk, stance.disk).withTower(disk - 1, stance.tower);
            gathered = true;
        }
    }
    return position;
}

Route DiskByDisk::fixedRoute(const Position& from) const {
    const auto openings = std::make_shared<const Openings>(openingsFrom(from));
    const Count length = openings->back()[goalAim()].moves;
    return {{length, provesAll() || length <= 1},
            [this, alive = shared_from_this(), from, openings](const Count& moves) {
                return positionAfter(from, *openings, moves);
            }};
}

} // namespace hanoi
