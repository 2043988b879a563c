#include "paper/worksheet.h"

#include "core/lessons/plan.h"
#include "core/solvers/solvers.h"

#include <numeric>

namespace hanoi {
namespace {

/// One of `count` choices. Seeds in a row go through them all before one comes back, and in long strides, so that
/// neighbours in a class get different questions.
std::size_t pick(std::uint64_t seed, std::size_t count) {
    std::size_t stride = 1 + (count * 3 / 8);
    while (std::gcd(stride, count) != 1)
        ++stride;
    return seed % count * stride % count;
}

std::optional<Method> methodFor(const Puzzle& puzzle, Method wanted = Method::Recursive) {
    const Plan plan = planFor(puzzle, wanted);
    return plan.change == Plan::Change::None ? std::optional{plan.method} : std::nullopt;
}

std::shared_ptr<const Trace> runOf(Method method, const Puzzle& puzzle) {
    return traceOf(method, puzzle.start, puzzle.goal.rodOf(1));
}

/// An early move, which a student can reach by hand. Where there is a choice, it has more than the first call on the
/// stack, and is not an answer to the first exercise.
Trace::Step stackQuestion(const Trace& trace, const Worksheet& sheet) {
    constexpr int latestMove = 63;
    std::vector<Trace::Step> steps;
    for (int move = 1; move <= latestMove && move <= trace.moveCount(); ++move)
        steps.push_back(trace.at(trace.stepOfMove(move)));
    const auto avoid = [&steps](const auto& unwanted) {
        if (!std::ranges::all_of(steps, unwanted))
            std::erase_if(steps, unwanted);
    };
    avoid([](const Trace::Step& step) { return step.stack.size() == 1; });
    // The seed's own move, or the next that gives nothing away.
    std::ranges::rotate(steps, steps.begin() + static_cast<std::ptrdiff_t>(pick(sheet.seed, steps.size())));
    avoid([&sheet](const Trace::Step& step) {
        return step.moves > sheet.movesMade && step.moves < sheet.movesMade + std::ssize(sheet.positions);
    });
    return steps.front();
}

/// The puzzle's smallest disks, between any rods that the method can serve. Their tree has at most nine leaves.
Puzzle treeQuestion(Method method, const Puzzle& puzzle, std::uint64_t seed) {
    const bool threeCallsEach = method == Method::Adjacent || method == Method::Cyclic;
    const int disks = std::min(puzzle.disks(), threeCallsEach ? 3 : 4);
    Position mixed;
    for (int disk = 1; disk <= disks; ++disk)
        mixed = mixed.with(disk, puzzle.start.rodOf(disk));

    std::vector<Puzzle> choices;
    for (const Rod source : puzzle.rules.rods()) {
        for (const Rod target : puzzle.rules.rods()) {
            const Puzzle small{method == Method::AnyPosition ? mixed : Position::tower(disks, source),
                               Position::tower(disks, target), puzzle.rules};
            if (small.start != small.goal && methodFor(small, method) == method &&
                std::ranges::find(choices, small) == choices.end())
                choices.push_back(small);
        }
    }
    return choices[pick(seed, choices.size())];
}

void addCall(std::vector<Worksheet::Node>& tree, const Trace& trace, const Worksheet::Node& node, int& leaves) {
    const std::size_t index = tree.size();
    const int firstLeaf = leaves;
    tree.push_back(node);
    constexpr std::size_t mostCalls = 3;
    for (const Trace::Call& call : trace.callsIn(&node.call, mostCalls))
        addCall(tree, trace, {call, index, node.depth + 1}, leaves);
    leaves = std::max(leaves, firstLeaf + 1);
    tree[index].column = (firstLeaf + leaves - 1) / 2.0;
}

std::vector<Worksheet::Node> treeOf(const Trace& trace, std::uint64_t seed) {
    std::vector<Worksheet::Node> tree;
    int leaves = 0;
    addCall(tree, trace, {trace.callsIn(nullptr, 1).front()}, leaves);
    // The first call is given and the second never is. Every fifth of the others lets a student check the work.
    tree.front().given = true;
    for (std::size_t index = 2 + pick(seed, 5); index < tree.size(); index += 5)
        tree[index].given = true;
    return tree;
}

} // namespace

QString Worksheet::obstacleTo(const Puzzle& puzzle) {
    if (puzzle.disks() < fewestDisks || puzzle.disks() > mostDisks)
        return tr("A worksheet has %1 to %2 disks.").arg(fewestDisks).arg(mostDisks);
    if (puzzle.start == puzzle.goal)
        return tr("The start is the goal, so there is nothing to ask.");
    if (!methodFor(puzzle) && !solverFor(puzzle)->fixedRoute(puzzle.start).proved())
        return tr("A worksheet needs three rods, or a tower to move on four rods under the classic rules.");
    return {};
}

Worksheet Worksheet::of(const Puzzle& puzzle, std::uint64_t seed) {
    Worksheet sheet{puzzle, seed};
    Route route = solverFor(puzzle)->fixedRoute(puzzle.start);
    int asked = 11; // A page of them.
    const std::optional<Method> method = methodFor(puzzle);
    const std::shared_ptr<const Trace> trace = method ? runOf(*method, puzzle) : nullptr;
    if (method) {
        // With four rods there are many shortest routes, and the sheet asks for the program's.
        route = {{trace->moveCount()},
                 [trace](const Count& moves) { return trace->at(trace->stepOfMove(moves)).position; }};
        // A tall tower needs the height of both rows of boards.
        asked = route.length() < 12 || puzzle.disks() > mostDisksInTwoRows ? 3 : 5;
    }
    const int length = static_cast<int>(route.length());
    asked = std::min(asked, length);
    sheet.movesMade = static_cast<int>(pick(seed, static_cast<std::size_t>(length - asked) + 1));
    for (int move = 0; move <= asked; ++move)
        sheet.positions.push_back(route.positionAfter(sheet.movesMade + move));
    if (method) {
        sheet.recursion = {*method, stackQuestion(*trace, sheet),
                           treeOf(*runOf(*method, treeQuestion(*method, puzzle, seed)), seed)};
    }
    return sheet;
}

} // namespace hanoi
