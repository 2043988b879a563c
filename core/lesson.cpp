#include "core/lesson.h"

namespace hanoi {
namespace {

constexpr unsigned stepsBeforeLoop = 2; // Start, PickDirection
constexpr unsigned stepsInRound = 3;    // Loop, TestOdd, a move

} // namespace

Lesson::Lesson(Algorithm algorithm, const Position& start, Rod target)
    : m_algorithm(start.towerRod().value_or(target) == target ? Algorithm::AnyPosition : algorithm),
      m_solution(start, start.withTower(start.disks(), target)),
      m_tree(start, target, m_algorithm == Algorithm::AnyPosition) {}

Count Lesson::lastStep() const {
    if (m_algorithm == Algorithm::Iterative)
        return stepsBeforeLoop + (Count{m_solution.length()} * stepsInRound);
    return m_tree.lastStepOf(m_tree.root());
}

Moment Lesson::at(const Count& step) const {
    Moment moment;
    if (step > 0)
        moment = m_algorithm == Algorithm::Iterative ? inLoop(step) : inRecursion(std::min(step, lastStep()));
    moment.position = m_solution.positionAfter(moment.moves);
    return moment;
}

Moment Lesson::inLoop(const Count& step) const {
    Moment moment;
    if (step < stepsBeforeLoop) {
        moment.line = Line::PickDirection;
    } else if (step >= lastStep()) {
        moment.line = Line::Done;
        moment.moves = m_solution.length();
    } else {
        moment.counter = static_cast<std::uint64_t>((step - stepsBeforeLoop) / stepsInRound) + 1;
        const std::array round{Line::Loop, Line::TestOdd,
                               moment.counter % 2 == 1 ? Line::MoveSmallest : Line::MoveOther};
        moment.line = round[static_cast<std::size_t>((step - stepsBeforeLoop) % stepsInRound)];
        moment.moves = isMoving(moment.line) ? moment.counter : moment.counter - 1;
    }
    return moment;
}

Moment Lesson::inRecursion(const Count& step) const {
    Moment moment;
    moment.stack.reserve(static_cast<std::size_t>(m_tree.root().disks) + 1);
    for (Call call = m_tree.root();; call = m_tree.child(call, moment.line)) {
        Count reached;
        for (const Line line : m_tree.script(call)) {
            const Count lineStep = m_tree.stepOf(call, line);
            if (lineStep > step)
                break;
            moment.line = line;
            reached = lineStep;
        }
        moment.stack.push_back({call, moment.line});
        if (reached == step) {
            moment.moves = m_tree.movesAt(call, moment.line);
            return moment;
        }
    }
}

Count Lesson::stepOfMove(std::uint64_t move) const {
    move = std::min(move, m_solution.length());
    if (move == 0)
        return 0;
    if (m_algorithm == Algorithm::Iterative)
        return stepsBeforeLoop + (Count{move} * stepsInRound) - 1;
    Call call = m_tree.root();
    while (call.inPlace() || m_tree.movesAt(call, Line::Move) != move) {
        const Line branch = move < m_tree.movesAt(call, Line::Move) ? Line::CallFirst : Line::CallSecond;
        call = m_tree.child(call, call.inPlace() ? Line::Skip : branch);
    }
    return m_tree.stepOf(call, Line::Move);
}

bool Lesson::stopsAt(const Count& step, Stride stride) const {
    if (stride == Stride::Line)
        return true;
    const Moment moment = at(step);
    switch (moment.line) {
    case Line::Enter: return moment.stack.back().call.disks > 0;
    case Line::Start:
    case Line::Skip:
    case Line::Return:
    case Line::PickDirection:
    case Line::Done: return true;
    default: return isMoving(moment.line);
    }
}

Count Lesson::next(const Count& step, Stride stride) const {
    if (stride == Stride::Move) {
        const std::uint64_t moves = at(step).moves;
        return moves < m_solution.length() ? stepOfMove(moves + 1) : step;
    }
    Count reached = std::min<Count>(step + 1, lastStep());
    while (!stopsAt(reached, stride))
        ++reached;
    return reached;
}

Count Lesson::previous(const Count& step, Stride stride) const {
    if (step == 0)
        return 0;
    if (stride == Stride::Move)
        return stepOfMove(std::max<std::uint64_t>(at(step).moves, 1) - 1);
    Count reached = step - 1;
    while (!stopsAt(reached, stride))
        --reached;
    return reached;
}

Count Lesson::over(const Count& step) const {
    const Count reached = next(std::max<Count>(step, 1), Stride::Call);
    const Line line = at(reached).line;
    if (line == Line::Skip && step < reached)
        return over(reached);
    return line == Line::Enter ? out(reached) : reached;
}

Count Lesson::out(const Count& step) const {
    const std::vector<Frame> stack = at(step).stack;
    for (std::size_t depth = stack.size(); depth > 0; --depth) {
        if (const Count last = m_tree.lastStepOf(stack[depth - 1].call); last > step)
            return last;
    }
    return lastStep();
}

Rod Lesson::smallestGoesAfter(Rod rod) const {
    const Move first = m_solution.moveAfter(0);
    return allRods[(indexOf(rod) + allRods.size() + indexOf(first.to) - indexOf(first.from)) % allRods.size()];
}

} // namespace hanoi
