#include "tests/core/rules_samples.h"
#include "tests/core/rules_search.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::test;

class ThreeRodsTest : public QObject {
    Q_OBJECT

private slots:
    void eighteenSetsOfMovesStrandNoRod() { QCOMPARE(allThreeRodRules().size(), 18U); }

    void everyPairAgreesWithSearch() {
        for (const Rules& rules : allThreeRodRules()) {
            const RulesSearch search(rules, 3);
            for (const Position& goal : search.positions()) {
                const std::vector<unsigned> expected = search.distancesTo(goal);
                const auto solver = solverFor({goal, goal, rules});
                for (const Position& start : search.positions()) {
                    const Route route = solver->route(start);
                    QCOMPARE(route.distance(), Distance{expected[search.numberOf(start)]});
                    QVERIFY(solves(route, {start, goal, rules}));
                }
            }
        }
    }

    void largerPairsAgreeWithSearch() {
        Dice dice;
        for (const Rules& rules : allThreeRodRules()) {
            const RulesSearch search(rules, 7);
            const Position goal = dice.position(7);
            const std::vector<unsigned> expected = search.distancesTo(goal);
            for (int round = 0; round < 60; ++round) {
                const Position start = dice.position(7);
                QCOMPARE(solverFor({start, goal, rules})->distance(start), Distance{expected[search.numberOf(start)]});
            }
        }
    }

    void givesThePublishedLengths() {
        const auto length = [](int disks, Rules::Kind kind, Rod goal) {
            const Puzzle puzzle{Position::tower(disks, Rod::A), Position::tower(disks, goal), Rules(3, kind)};
            return solverFor(puzzle)->distance(puzzle.start).moves;
        };
        const std::array withTheTurn{1, 5, 15, 43, 119, 327, 895, 2447};
        const std::array againstIt{2, 7, 21, 59, 163, 447, 1223, 3343};
        for (std::size_t index = 0; index < withTheTurn.size(); ++index) {
            QCOMPARE(length(static_cast<int>(index) + 1, Rules::Kind::Cyclic, Rod::B), withTheTurn[index]);
            QCOMPARE(length(static_cast<int>(index) + 1, Rules::Kind::Cyclic, Rod::C), againstIt[index]);
        }
        for (const int disks : {1, 2, 40, 41, 64})
            QCOMPARE(length(disks, Rules::Kind::Adjacent, Rod::C), power(3, disks) - 1);
    }

    void anyMoveOf64DisksIsLegalAndLeavesOneLess() {
        Dice dice;
        for (const Rules& rules : allThreeRodRules()) {
            const Puzzle puzzle = randomPuzzle(dice, maxDisks, rules);
            const auto solver = solverFor(puzzle);
            const Route route = solver->route(puzzle.start);
            QCOMPARE(route.positionAfter(route.length()), puzzle.goal);
            for (int round = 0; round < 10; ++round) {
                const Count moves = route.length() / 1'000'003 * dice.upTo(1'000'000);
                const Position here = route.positionAfter(moves);
                QVERIFY(isOneMove(here, route.positionAfter(moves + 1), rules));
                QCOMPARE(solver->distance(here), Distance{route.length() - moves});
            }
        }
    }

    void aLeapEndsJustBeforeALargerDiskMoves() {
        Dice dice;
        for (const Rules& rules : allThreeRodRules()) {
            const Puzzle puzzle = randomPuzzle(dice, 5, rules);
            const Route route = solverFor(puzzle)->route(puzzle.start);
            const int bundle = dice.between(0, 5);
            for (Count moves = 0; moves < route.length(); moves += 3) {
                Count expected = moves;
                while (expected < route.length() && route.moveAfter(expected).disk <= bundle)
                    ++expected;
                QCOMPARE(route.leapAfter(moves, bundle), std::max<Count>(expected, moves + 1));
            }
        }
    }
};

QTEST_APPLESS_MAIN(ThreeRodsTest)
#include "three_rods_test.moc"
