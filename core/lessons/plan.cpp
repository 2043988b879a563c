#include "core/lessons/plan.h"

namespace hanoi {
namespace {

bool movesTower(const Puzzle& puzzle) {
    return puzzle.start.towerRod() && puzzle.goal.towerRod() && puzzle.start != puzzle.goal;
}

Plan classicPlan(const Puzzle& puzzle, Method wanted) {
    Plan plan{rulesOf(wanted).isClassic() ? wanted : Method::Recursive, puzzle};
    if (!puzzle.goal.towerRod()) {
        // The rod of the goal's largest disk, unless there would be nothing to do.
        Rod target = puzzle.goal.rodOf(puzzle.disks());
        if (puzzle.start.towerRod() == target)
            target = target == Rod::C ? Rod::A : Rod::C;
        plan.puzzle.goal = Position::tower(puzzle.disks(), target);
        plan.change = Plan::Change::Goal;
    }
    if (!movesTower(plan.puzzle))
        plan.method = Method::AnyPosition;
    return plan;
}

} // namespace

Plan planFor(const Puzzle& puzzle, Method wanted) {
    if (puzzle.rules.isClassic())
        return classicPlan(puzzle, wanted);
    for (const Method method : {Method::Adjacent, Method::Cyclic, Method::FourRods}) {
        if (puzzle.rules != rulesOf(method))
            continue;
        const bool atEnds = puzzle.start.rodOf(1) != Rod::B && puzzle.goal.rodOf(1) != Rod::B;
        if (movesTower(puzzle) && (atEnds || method != Method::Adjacent))
            return {method, puzzle};
        return {method, Puzzle::towers(puzzle.disks(), puzzle.rules), Plan::Change::Towers};
    }
    return {Method::Recursive, Puzzle::classic(puzzle.disks()), Plan::Change::Rules};
}

Rules rulesOf(Method method) {
    switch (method) {
    case Method::Adjacent: return Rules(3, Rules::Kind::Adjacent);
    case Method::Cyclic: return Rules(3, Rules::Kind::Cyclic);
    case Method::FourRods: return Rules(4);
    default: return {};
    }
}

} // namespace hanoi
