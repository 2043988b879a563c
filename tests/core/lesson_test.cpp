#include "tests/core/samples.h"
#include "tests/core/search.h"
#include "tests/core/traced_listings.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::test;

namespace {

using Trace = std::vector<Moment>;

/// Runs `check` from every tower up to 7 disks, and from every start up to 5 for Any position.
void forEveryLesson(void (*check)(const Lesson&, const Trace&)) {
    const auto run = [check](Algorithm algorithm, const Position& start, Rod target) {
        if (!QTest::currentTestFailed())
            check(Lesson(algorithm, start, target), TracedListing(algorithm, start, target).trace());
    };
    for (int disks = 1; disks <= 7; ++disks) {
        const Search search(disks);
        for (const Position& start : search.positions()) {
            for (const Rod target : allRods) {
                if (disks <= 5 || start.towerRod())
                    run(Algorithm::AnyPosition, start, target);
                if (start.towerRod() && start.towerRod() != target) {
                    run(Algorithm::Recursive, start, target);
                    run(Algorithm::Iterative, start, target);
                }
            }
        }
    }
}

bool sameFrame(const Frame& one, const Frame& other) {
    const auto fields = [](const Frame& frame) {
        const Call& call = frame.call;
        // A call without disks has no source.
        return std::tuple{frame.line, call.firstStep, call.movesBefore,
                          call.disks, call.target,    call.disks > 0 ? call.source : Rod::A};
    };
    return fields(one) == fields(other);
}

bool isReturn(const Moment& moment) {
    return moment.line == Line::Return || moment.line == Line::ReturnEmpty;
}

bool isStop(const Moment& moment, Stride stride) {
    using enum Line;
    if (stride == Stride::Line || moment.line == Start || isMoving(moment.line))
        return true;
    if (stride == Stride::Move)
        return false;
    return moment.line == Enter ? moment.stack.back().call.disks > 0
                                : std::ranges::count(std::array{Skip, Return, PickDirection, Done}, moment.line) > 0;
}

/// The first step after `step` that `wanted` accepts, or the last step.
std::size_t firstAfter(const Trace& trace, std::size_t step, const auto& wanted) {
    while (step + 1 < trace.size()) {
        if (wanted(trace[++step]))
            break;
    }
    return step;
}

std::size_t returnAfter(const Trace& trace, std::size_t step) {
    return firstAfter(trace, step, [&](const Moment& later) {
        return isReturn(later) && later.stack.size() <= trace[step].stack.size() - (isReturn(trace[step]) ? 1 : 0);
    });
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepEqualsTheListingsOwn() {
        forEveryLesson([](const Lesson& lesson, const Trace& trace) {
            QCOMPARE(lesson.lastStep(), trace.size() - 1);
            for (std::size_t step = 0; step < trace.size(); ++step) {
                const Moment moment = lesson.at(step);
                QCOMPARE(moment.line, trace[step].line);
                QCOMPARE(moment.counter, trace[step].counter);
                QCOMPARE(moment.moves, trace[step].moves);
                QCOMPARE(moment.position, trace[step].position);
                QVERIFY(std::ranges::equal(moment.stack, trace[step].stack, sameFrame));
                if (isMoving(moment.line))
                    QCOMPARE(lesson.stepOfMove(moment.moves), step);
                if (moment.line == Line::MoveSmallest)
                    QCOMPARE(lesson.smallestGoesAfter(trace[step - 1].position.rodOf(1)), moment.position.rodOf(1));
            }
        });
    }

    void eachStrideGoesFromStopToStopAndBack() {
        forEveryLesson([](const Lesson& lesson, const Trace& trace) {
            for (const Stride stride : {Stride::Line, Stride::Call, Stride::Move}) {
                std::size_t stop = 0;
                for (std::size_t step = 1; step < trace.size(); ++step) {
                    if (isStop(trace[step], stride)) {
                        QCOMPARE(lesson.next(stop, stride), step);
                        QCOMPARE(lesson.previous(step, stride), stop);
                        stop = step;
                    }
                }
                QCOMPARE(lesson.next(stop, stride), stop);
                QCOMPARE(lesson.previous(0, stride), 0U);
            }
        });
    }

    void outFinishesTheCallAndOverASubCall() {
        forEveryLesson([](const Lesson& lesson, const Trace& trace) {
            for (std::size_t step = 0; step < trace.size(); ++step) {
                if (!isStop(trace[step], Stride::Call))
                    continue;
                QCOMPARE(lesson.out(step), returnAfter(trace, step));
                const std::size_t stop = firstAfter(trace, std::max<std::size_t>(step, 1), [](const Moment& later) {
                    return isStop(later, Stride::Call) && later.line != Line::Skip;
                });
                QCOMPARE(lesson.over(step), trace[stop].line == Line::Enter ? returnAfter(trace, stop) : stop);
            }
        });
    }

    void otherStartsSelectAnyPosition() {
        for (const Algorithm asked : {Algorithm::Recursive, Algorithm::Iterative}) {
            QCOMPARE(Lesson(asked, position("BB"), Rod::C).algorithm(), asked);
            QCOMPARE(Lesson(asked, position("AB"), Rod::C).algorithm(), Algorithm::AnyPosition);
            QCOMPARE(Lesson(asked, position("CC"), Rod::C).algorithm(), Algorithm::AnyPosition);
        }
    }

    void reachesAnyMoveOf64Disks() {
        Dice dice;
        for (int round = 0; round < 150; ++round) {
            const auto algorithm = static_cast<Algorithm>(round % 3);
            const Position start =
                algorithm == Algorithm::AnyPosition ? dice.position(64) : Position::tower(64, Rod::A);
            const Lesson lesson(algorithm, start, Rod::C);
            const std::uint64_t length = lesson.solution().length();
            const std::uint64_t move = round < 3 ? length : 1 + dice.upTo(length - 1);
            const Count step = lesson.stepOfMove(move);
            const Moment moment = lesson.at(step);
            QVERIFY(isMoving(moment.line));
            QCOMPARE(moment.moves, move);
            const Move made = moveBetween(lesson.at(step - 1).position, moment.position);
            if (algorithm == Algorithm::Iterative) {
                QCOMPARE(made.disk, std::countr_zero(moment.counter) + 1);
            } else {
                const Call& call = moment.stack.back().call;
                QCOMPARE(made, (Move{call.disks, call.source, call.target}));
            }
            for (const Stride stride : {Stride::Line, Stride::Call, Stride::Move})
                QCOMPARE(lesson.next(lesson.previous(step, stride), stride), step);
            QCOMPARE(lesson.at(lesson.lastStep()).position, Position::tower(64, Rod::C));
        }
    }
};

QTEST_APPLESS_MAIN(LessonTest)
#include "lesson_test.moc"
