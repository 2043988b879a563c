#include "core/solvers/searches.h"
#include "tests/core/rules_samples.h"
#include "tests/core/rules_search.h"

#include <QTest>

#include <thread>

using namespace hanoi;
using namespace hanoi::test;

class MoreRodsTest : public QObject {
    Q_OBJECT

private slots:
    void everyPairOfASmallPuzzleAgreesWithSearch() {
        Dice dice;
        for (int rods = 4; rods <= 6; ++rods) {
            const Rules rules = randomRules(dice, rods);
            const RulesSearch search(rules, rods == 4 ? 3 : 2);
            for (const Position& goal : search.positions()) {
                const std::vector<unsigned> expected = search.distancesTo(goal);
                const auto solver = solverFor({goal, goal, rules});
                solver->search(goal);
                QVERIFY(solver->provesAll());
                for (const Position& start : search.positions())
                    QCOMPARE(solver->distance(start), Distance{expected[search.numberOf(start)]});
            }
        }
    }

    /// Each size is the least that fills more than one page of the flood.
    void bothSearchesAgreeWithAPlainOne() {
        Dice dice;
        for (const int rods : {4, 4, 4, 4, 5, 5, 6, 7, 8}) {
            const Rules rules = randomRules(dice, rods);
            const int disks = rods == 4 ? 7 : 5;
            const RulesSearch search(rules, disks);
            const Position goal = randomPuzzle(dice, disks, rules).goal;
            const std::vector<unsigned> expected = search.distancesTo(goal);
            const auto solver = solverFor({goal, goal, rules});
            for (const bool oneQuestion : {true, true, true, false, false}) {
                const Position start = randomPuzzle(dice, disks, rules).start;
                const Route route = solver->search(start, {.oneQuestion = oneQuestion});
                QCOMPARE(route.distance(), Distance{expected[search.numberOf(start)]});
                QVERIFY2(solves(route, {start, goal, rules}), toText(Puzzle{start, goal, rules}).c_str());
                QCOMPARE(solver->provesAll(), !oneQuestion);
            }
            for (std::size_t number = 0; number < expected.size(); number += 7)
                QCOMPARE(solver->distance(search.positions()[number]).moves, expected[number]);
        }
    }

    void givesThePublishedLengths() {
        using enum Rules::Kind;
        const std::vector<std::tuple<Rules, Rod, std::vector<int>>> rows{
            {Rules(4, Adjacent), Rod::D, {3, 10, 19, 34, 57, 88, 123, 176, 253}},
            {Rules(4, Star), Rod::D, {2, 6, 12, 20, 32, 48, 66, 90, 122}},
            {Rules(4, Cyclic), Rod::C, {2, 8, 18, 36, 66, 120, 210, 360}},
            {Rules(5), Rod::E, {1, 3, 5, 7, 11, 15, 19, 23, 27}},
        };
        for (const auto& [rules, rod, lengths] : rows) {
            for (int disks = 0; const int length : lengths) {
                ++disks;
                const Puzzle puzzle{Position::tower(disks, Rod::A), Position::tower(disks, rod), rules};
                QCOMPARE(solverFor(puzzle)->search(puzzle.start, {.oneQuestion = true}).distance(), Distance{length});
            }
        }
    }

    void largeDisksAtTheirGoalDoNotCount() {
        Dice dice;
        Puzzle puzzle = randomPuzzle(dice, maxDisks, Rules(4, Rules::Kind::Adjacent));
        puzzle.start = puzzle.goal.withTower(6, Rod::A);
        puzzle.goal = puzzle.goal.withTower(6, Rod::D);
        const Route route = solverFor(puzzle)->search(puzzle.start, {.oneQuestion = true});
        QCOMPARE(route.distance(), Distance{88});
        QVERIFY(solves(route, puzzle));
    }

    void aTableHoldsUpTo2To24Positions() {
        for (int rods = 3; const int disks : {12, 10, 9, 8, 8})
            QCOMPARE(DistanceTable::mostDisks(++rods), disks);
    }

    void twentyDisksAreExactWhenNear() {
        const Position start = Position::tower(20, Rod::A).withTower(19, Rod::B).withTower(5, Rod::C);
        // Disk 20 has a free way to D, and the five smallest then take 13 moves to follow it.
        const Puzzle puzzle{start, start.with(20, Rod::D).withTower(5, Rod::D), Rules(4)};
        const auto solver = solverFor(puzzle);
        QVERIFY(solver->searchWouldHelp(start) && !solver->distance(start).proved);
        const Route route = solver->search(start);
        QCOMPARE(route.distance(), Distance{14});
        QVERIFY(solves(route, puzzle));
        for (unsigned moves = 0; moves <= 14; ++moves) {
            QCOMPARE(solver->distance(route.positionAfter(moves)), Distance{14 - moves});
            QVERIFY(!solver->searchWouldHelp(route.positionAfter(moves)));
        }
    }

    void aSearchThatGivesUpIsNotOfferedAgain() {
        const Puzzle puzzle{Position::tower(18, Rod::A).withTower(3, Rod::D),
                            Position::tower(18, Rod::B).with(1, Rod::A), Rules(4)};
        const auto solver = solverFor(puzzle);
        QVERIFY(solver->searchWouldHelp(puzzle.start));
        const Route route = solver->search(puzzle.start);
        QVERIFY(!route.proved() && solves(route, puzzle) && !solver->searchWouldHelp(puzzle.start));
    }

    void aStoppedSearchProvesNothingAndCanBeRunAgain() {
        Dice dice;
        for (const bool oneQuestion : {true, false}) {
            const Puzzle puzzle = randomPuzzle(dice, 8, Rules(4, Rules::Kind::Star));
            const auto solver = solverFor(puzzle);
            std::stop_source source;
            const Route rough =
                solver->search(puzzle.start, {source.get_token(), [&](double) { source.request_stop(); }, oneQuestion});
            QVERIFY(!rough.proved() && solves(rough, puzzle) && solver->searchWouldHelp(puzzle.start));
            std::vector<double> progress;
            QVERIFY(solver->search(puzzle.start, {{}, [&](double done) { progress.push_back(done); }, oneQuestion})
                        .proved());
            QVERIFY(progress.size() > 10 && std::ranges::is_sorted(progress) && progress.back() <= 1);
        }
    }

    void quickAnswersDoNotWaitForASearch() {
        const Puzzle puzzle = Puzzle::towers(6, Rules(5, Rules::Kind::Cyclic));
        std::optional<Distance> meanwhile;
        const auto askElsewhere = [&](double) {
            std::thread([&] { meanwhile = solverFor(puzzle)->distance(puzzle.start); }).join();
        };
        const Route route = solverFor(puzzle)->search(puzzle.start, {{}, askElsewhere});
        QVERIFY(meanwhile && !meanwhile->proved && meanwhile->moves >= route.length());
        QCOMPARE(Game(puzzle).fewestMoves(), route.distance());
    }
};

QTEST_APPLESS_MAIN(MoreRodsTest)
#include "more_rods_test.moc"
