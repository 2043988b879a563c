#include "core/solvers/frame_stewart.h"

#include "core/rules.h"

#include <algorithm>

namespace hanoi {
namespace {

Route routeOf(Position position, const std::vector<Carry>& carries, bool proved) {
    struct Leg {
        std::uint64_t movesBefore;
        Position start;
        Carry carry;
    };
    const auto legs = std::make_shared<std::vector<Leg>>();
    std::uint64_t length = 0;
    for (const Carry& carry : carries) {
        legs->push_back({length, position, carry});
        length += carry.moves();
        position = position.placing(carry.pile.disks(), carry.to);
    }
    return {{length, proved || length <= 1}, [legs, length, goal = position](const Count& moves) {
                const auto made = static_cast<std::uint64_t>(moves);
                if (made == length)
                    return goal;
                const Leg& leg = std::ranges::upper_bound(*legs, made, {}, &Leg::movesBefore)[-1];
                return leg.carry.positionAfter(leg.start, made - leg.movesBefore);
            }};
}

} // namespace

FrameStewart::FrameStewart(const Position& goal, const Rules& rules)
    : m_goal(goal), m_rules(rules), m_rods(smallest(rules.rodCount())) {
    for (const Rod rod : rules.rods())
        m_fromTowers.push_back({Position::tower(goal.disks(), rod)});
    for (int disk = 1; disk <= goal.disks(); ++disk) {
        for (Plan& plan : m_fromTowers)
            addDisk(plan);
    }
}

Position FrameStewart::positionOf(Aim aim) const {
    return aim == goalAim() ? m_goal : m_fromTowers[aim].start;
}

FrameStewart::Choice FrameStewart::choose(const Plan& plan, int disks, Aim aim) const {
    const Position end = positionOf(aim);
    const Rod target = end.rodOf(disks);
    Choice best{noCarry};
    // The method's own split comes first, to win ties. It needs a rod that is free of large disks, so among scattered
    // disks only the others apply. Parking all but one disk is always possible.
    for (const int parked : {bestSplit(disks, m_rods.count()).parked, disks - 3, disks - 2, disks - 1}) {
        const Pile rest{parked, disks};
        if (parked < 0 || !rest.isTowerIn(end))
            continue;
        for (const Rod spare : m_rules.rods()) {
            const std::uint64_t there = plan.at(parked, indexOf(spare)).moves;
            const std::uint64_t back = m_fromTowers[indexOf(spare)].at(parked, aim).moves;
            if (spare == target || there + back >= best.moves || rest.touches(plan.start, spare))
                continue;
            const std::uint64_t moves =
                there + finishCarry(plan.start, rest, without(m_rods, spare), target, nullptr) + back;
            if (moves < best.moves)
                best = {moves, parked, spare};
        }
    }
    if (plan.start.rodOf(disks) == target && plan.at(disks - 1, aim).moves < best.moves)
        return {plan.at(disks - 1, aim).moves};
    return best;
}

void FrameStewart::addDisk(Plan& plan) const {
    const auto disks = static_cast<int>(plan.choices.size());
    auto& row = plan.choices.emplace_back();
    for (Aim aim = 0; aim <= goalAim(); ++aim)
        row[aim] = choose(plan, disks, aim);
}

FrameStewart::Plan FrameStewart::planFrom(const Position& start) const {
    Plan plan{start};
    for (int disk = 1; disk <= start.disks(); ++disk)
        addDisk(plan);
    return plan;
}

/// A part of a shortest route is a shortest route, so it is enough that the start lies on one between two towers.
bool FrameStewart::isShortest(const Plan& plan) const {
    if (m_rules.rodCount() != 4)
        return false;
    const int misplaced = std::max(1, largestOf(plan.start.differences(m_goal)));
    for (int disks = misplaced; disks <= m_goal.disks() && Pile{0, disks}.isTowerIn(m_goal); ++disks) {
        for (const Rod origin : m_rules.rods()) {
            const std::uint64_t through = plan.at(disks, indexOf(origin)).moves + lengthOf(plan);
            if (origin != m_goal.rodOf(1) && through == bestSplit(disks, m_rods.count()).moves)
                return true;
        }
    }
    return false;
}

void FrameStewart::addCarries(const Plan& plan, int disks, Aim aim, std::vector<Carry>& carries) const {
    const auto& [moves, parked, spare] = plan.at(disks, aim);
    if (moves == 0)
        return;
    if (!spare) {
        addCarries(plan, disks - 1, aim, carries);
        return;
    }
    addCarries(plan, parked, indexOf(*spare), carries);
    finishCarry(plan.start, {parked, disks}, without(m_rods, *spare), positionOf(aim).rodOf(disks), &carries);
    addCarries(m_fromTowers[indexOf(*spare)], parked, aim, carries);
}

Route FrameStewart::fixedRoute(const Position& from) const {
    Plan plan = planFrom(from);
    const bool proved = isShortest(plan);
    std::vector<Carry> carries;
    // Looking one move ahead finds the way back onto a good route that the player has just left.
    for (const auto [source, target] : proved ? std::vector<RodStep>() : m_rules.steps()) {
        const std::variant<Move, Refusal> tried = tryMove(from, source, target, m_rules);
        const Move* move = std::get_if<Move>(&tried);
        if (move == nullptr)
            continue;
        if (Plan later = planFrom(from.after(*move)); 1 + lengthOf(later) < carries.size() + lengthOf(plan)) {
            plan = std::move(later);
            carries = {{{move->disk - 1, move->disk}, source, target, m_rods}};
        }
    }
    addCarries(plan, from.disks(), goalAim(), carries);
    return routeOf(from, carries, proved);
}

} // namespace hanoi
