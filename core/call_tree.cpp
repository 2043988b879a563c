#include "core/call_tree.h"

#include "core/solver.h"

namespace hanoi {

CallTree::CallTree(const Position& start, Rod target, bool testsPlace)
    : m_start(start), m_testsPlace(testsPlace), m_root{1, 0, start.disks(), start.rodOf(start.disks()), target} {
    const std::uint64_t moves = gatherMoves(start, start.disks(), target);
    m_untouched = m_towers = {{script(0, false).size(), 0}};
    for (int disk = 1; disk <= start.disks(); ++disk) {
        // A disk that is out of place adds 2^(disk - 1) moves, so the total's bits tell which are.
        const bool inPlace = (moves & only(disk)) == 0;
        const Count tower = m_towers.back().steps;
        const Count own = script(disk, inPlace).size();
        m_untouched.push_back({own + m_untouched.back().steps + (inPlace ? 0 : tower), moves & smallest(disk)});
        m_towers.push_back({script(disk, false).size() + (2 * tower), towerMoves(disk)});
    }
}

std::span<const Line> CallTree::script(const Call& call) const {
    return script(call.disks, call.inPlace());
}

std::span<const Line> CallTree::script(int disks, bool inPlace) const {
    using enum Line;
    static constexpr std::array empty{Enter, TestEmpty, ReturnEmpty};
    static constexpr std::array classic{Enter, TestEmpty, CallFirst, Move, CallSecond, Return};
    static constexpr std::array skipping{Enter, TestEmpty, TestInPlace, Skip, Return};
    static constexpr std::array moving{Enter, TestEmpty, TestInPlace, PickSpare, CallFirst, Move, CallSecond, Return};
    if (disks == 0)
        return empty;
    if (inPlace)
        return skipping;
    return m_testsPlace ? std::span<const Line>(moving) : classic;
}

Call CallTree::child(const Call& call, Line line) const {
    Call result{stepOf(call, line) + 1, movesAt(call, line), call.disks - 1, call.source, call.target, call.untouched};
    if (line == Line::CallSecond) {
        result.source = call.spare();
        result.untouched = false;
    } else if (line == Line::CallFirst) {
        result.target = call.spare();
    }
    if (result.untouched && result.disks > 0)
        result.source = m_start.rodOf(result.disks);
    return result;
}

Count CallTree::stepOf(const Call& call, Line line) const {
    Count step = call.firstStep;
    for (const Line earlier : script(call)) {
        if (earlier == line)
            break;
        ++step;
        if (isCalling(earlier))
            step += sizeOf(call.disks - 1, call.untouched && earlier != Line::CallSecond).steps;
    }
    return step;
}

std::uint64_t CallTree::movesAt(const Call& call, Line line) const {
    if (line == Line::Return)
        return call.movesBefore + movesIn(call);
    if (line == Line::Move || line == Line::CallSecond)
        return call.movesBefore + sizeOf(call.disks - 1, call.untouched).moves + 1;
    return call.movesBefore;
}

} // namespace hanoi
