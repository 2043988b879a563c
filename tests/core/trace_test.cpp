#include "core/lessons/method.h"
#include "core/lessons/stepping.h"
#include "tests/core/samples.h"
#include "tests/core/search.h"
#include "tests/core/traced_listings.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::test;

namespace {

struct Case {
    Method method;
    Rod target;
    std::vector<int> moves; ///< The published fewest, from 1 disk up.
};

const std::vector<Case>& towerCases() {
    static const std::vector<Case> cases{
        {Method::Recursive, Rod::C, {1, 3, 7, 15, 31}}, {Method::FromOne, Rod::B, {1, 3, 7, 15, 31}},
        {Method::Iterative, Rod::C, {1, 3, 7, 15, 31}}, {Method::AnyPosition, Rod::C, {1, 3, 7, 15}},
        {Method::Adjacent, Rod::C, {2, 8, 26, 80}},     {Method::Cyclic, Rod::B, {1, 5, 15, 43, 119}},
        {Method::Cyclic, Rod::C, {2, 7, 21, 59}},
    };
    return cases;
}

void forEveryTrace(void (*check)(const Trace&)) {
    for (const Case& each : towerCases())
        check(*traceOf(each.method, Position::tower(3, Rod::A), each.target));
    for (const char* start : {"CABB", "CCAB", "BCC", "CCC"})
        check(*traceOf(Method::AnyPosition, position(start), Rod::C));
}

bool isAllowed(Method method, const Move& move) {
    if (method == Method::Adjacent)
        return move.from == Rod::B || move.to == Rod::B;
    return method != Method::Cyclic || (indexOf(move.from) + 1) % 3 == indexOf(move.to);
}

} // namespace

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void eachMethodSolvesItsPuzzleInThePublishedMoves() {
        for (const Case& each : towerCases()) {
            for (int disks = 1; disks <= std::ssize(each.moves); ++disks) {
                Position board = Position::tower(disks, Rod::A);
                const auto trace = traceOf(each.method, board, each.target);
                int moves = 0;
                for (Count number = 0; number <= trace->lastStep(); ++number) {
                    const Trace::Step step = trace->at(number);
                    if (step.move) {
                        QCOMPARE(std::get<Move>(tryMove(board, step.move->from, step.move->to)), *step.move);
                        QVERIFY(isAllowed(each.method, *step.move));
                        board = board.after(*step.move);
                        QCOMPARE(trace->stepOfMove(++moves), number);
                    }
                    QCOMPARE(step.position, board);
                    QCOMPARE(step.moves, moves);
                }
                QCOMPARE(board, Position::tower(disks, each.target));
                QCOMPARE(moves, each.moves[static_cast<std::size_t>(disks - 1)]);
                QCOMPARE(trace->moveCount(), moves);
            }
        }
    }

    void anyPositionEqualsItsListingFromEveryStart() {
        const Search search(4);
        for (const Position& start : search.positions()) {
            const std::vector<Moment> expected = TracedListing(Algorithm::AnyPosition, start, Rod::B).trace();
            const auto trace = traceOf(Method::AnyPosition, start, Rod::B);
            QCOMPARE(trace->lastStep(), expected.size() - 1);
            for (std::size_t number = 0; number < expected.size(); ++number) {
                const Trace::Step step = trace->at(number);
                QCOMPARE(step.position, expected[number].position);
                QCOMPARE(step.stack.size(), expected[number].stack.size());
            }
        }
    }

    void theTreeHoldsTheCallsThatTheStackShows() {
        forEveryTrace([](const Trace& trace) {
            for (Count number = 1; number <= trace.lastStep(); ++number) {
                const Trace::Step step = trace.at(number);
                const Trace::Call* caller = nullptr;
                for (const Trace::Frame& frame : step.stack) {
                    const auto isRunning = [&](const Trace::Call& call) {
                        return call.firstStep <= number && number <= call.lastStep;
                    };
                    const std::vector<Trace::Call> calls = trace.callsIn(caller, 9);
                    QCOMPARE(std::ranges::count_if(calls, isRunning), frame.call.minor ? 0 : 1);
                    if (!frame.call.minor)
                        QCOMPARE(std::ranges::find_if(calls, isRunning)->signature(), frame.call.signature());
                    const auto [from, to] = Ruler(trace).stretchOf(frame.call);
                    QVERIFY(from <= Ruler(trace).placeOf(step) && Ruler(trace).placeOf(step) <= to);
                    caller = &frame.call;
                }
            }
        });
    }

    void eachStrideComesBackTheWayItWent() {
        forEveryTrace([](const Trace& trace) {
            for (const Stride stride : {Stride::Line, Stride::Call, Stride::Move}) {
                for (Count step = 0; step < trace.lastStep(); step = nextStep(trace, step, stride))
                    QCOMPARE(previousStep(trace, nextStep(trace, step, stride), stride), step);
            }
        });
    }

    void overAndOutAgreeWithTheReleasedLesson() {
        for (const char* start : {"AAAA", "CABB"}) {
            const Lesson lesson(Algorithm::Recursive, position(start), Rod::C);
            const auto trace = traceOf(static_cast<Method>(lesson.algorithm()), position(start), Rod::C);
            for (Count step = 0; step < trace->lastStep(); step = lesson.next(step, Stride::Call)) {
                QCOMPARE(nextStep(*trace, step, Stride::Call), lesson.next(step, Stride::Call));
                QCOMPARE(stepOver(*trace, step), lesson.over(step));
                QCOMPARE(stepOut(*trace, step), lesson.out(step));
            }
        }
    }

    void aBundleOfSmallDisksTravelsAsOne() {
        for (const Method method : {Method::Recursive, Method::Iterative}) {
            const auto trace = traceOf(method, Position::tower(5, Rod::A), Rod::C);
            std::vector<Count> moves;
            for (Count step = 0; moves.size() < 7; moves.push_back(trace->at(step).moves))
                step = stepBundled(*trace, step, 3);
            QCOMPARE(moves, (std::vector<Count>{7, 8, 15, 16, 23, 24, 31}));
        }
    }

    void reachesAnyMoveOf64Disks() {
        Dice dice;
        for (const Case& each : towerCases()) {
            const auto trace = traceOf(each.method, Position::tower(64, Rod::A), each.target);
            QCOMPARE(trace->at(trace->lastStep()).position, Position::tower(64, each.target));
            if (each.method == Method::Adjacent)
                QCOMPARE(trace->moveCount(), power(3, 64) - 1);
            for (int round = 0; round < 20; ++round) {
                const Count move = 1 + (Count{dice.upTo(~0ULL)} * dice.upTo(~0ULL) % trace->moveCount());
                const Trace::Step step = trace->at(trace->stepOfMove(move));
                const Position before = trace->at(step.number - 1).position;
                QCOMPARE(step.moves, move);
                QCOMPARE(std::get<Move>(tryMove(before, step.move->from, step.move->to)), *step.move);
                QCOMPARE(step.position, before.after(*step.move));
                const Ruler ruler(*trace);
                QVERIFY(std::abs(ruler.placeOf(trace->at(ruler.stepAt(ruler.placeOf(step)))) - ruler.placeOf(step)) <
                        1e-3);
            }
        }
    }
};

QTEST_APPLESS_MAIN(TraceTest)
#include "trace_test.moc"
