#include "tests/core/rules_samples.h"
#include "tests/core/rules_search.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::test;

/// The routes that need no search, with four rods or more.
class FixedRoutesTest : public QObject {
    Q_OBJECT

private slots:
    void fourRodsTakeThePublishedMovesBetweenTowers() {
        const auto distanceOf = [](int disks) { return Game(Puzzle::towers(disks, Rules(4))).fewestMoves(); };
        for (int disks = 0; const int moves : {1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161})
            QCOMPARE(distanceOf(++disks), Distance{moves});
        QCOMPARE(distanceOf(30), Distance{1025});
        QCOMPARE(distanceOf(64), Distance{18433});
    }

    void fiveRodsFollowFrameStewartUnproved() {
        for (int disks = 1; const int moves : {3, 5, 7, 11, 15, 19, 23, 27}) {
            const Puzzle puzzle = Puzzle::towers(++disks, Rules(5));
            QCOMPARE(solverFor(puzzle)->fixedRoute(puzzle.start).distance(), (Distance{moves, false}));
        }
    }

    void aStrayMoveCostsAtMostOneMore() {
        Dice dice;
        for (const auto& [rods, disks] : {std::pair{4, 9}, {4, 23}, {4, 64}, {5, 17}, {6, 14}, {8, 11}}) {
            const Puzzle puzzle = Puzzle::towers(disks, Rules(rods));
            const auto solver = solverFor(puzzle);
            const Route route = solver->fixedRoute(puzzle.start);
            QVERIFY(solves(route, puzzle));
            for (int round = 0; round < 6; ++round) {
                const Count moves = dice.upTo(static_cast<std::uint64_t>(route.length()) - 2);
                const Position here = route.positionAfter(moves);
                QCOMPARE(solver->fixedRoute(here).distance(), (Distance{route.length() - moves, rods == 4}));
                const std::vector<Position> strays = neighboursOf(here, puzzle.rules);
                QVERIFY(solver->fixedRoute(strays[dice.upTo(strays.size() - 1)]).length() <=
                        route.length() - moves + 1);
            }
        }
    }

    void hintsAloneStayProvedFromTowerToTower() {
        for (const int disks : {7, 13, 17}) {
            Game game(Puzzle::towers(disks, Rules(4)));
            while (const std::optional<Hint> hint = solverFor(game.puzzle())->hint(game.position())) {
                QVERIFY(hint->proved);
                game.play(hint->move().from, hint->move().to);
            }
            QCOMPARE(game.length(), game.fewestMoves().moves);
        }
    }

    void whatIsCalledProvedIsShortest() {
        const RulesSearch search(Rules(4), 5);
        for (const Position& goal : {Position::tower(5, Rod::D), Position::tower(5, Rod::A).withTower(4, Rod::B)}) {
            const std::vector<unsigned> expected = search.distancesTo(goal);
            int proved = 0;
            for (const Position& start : search.positions()) {
                const Route route = solverFor({start, goal, Rules(4)})->fixedRoute(start);
                const unsigned shortest = expected[search.numberOf(start)];
                QVERIFY(route.proved() ? route.length() == shortest : route.length() >= shortest);
                proved += route.proved() ? 1 : 0;
            }
            QVERIFY(proved > 20);
        }
    }

    /// So a player who takes hint after hint gets there.
    void everyRouteEndsAtTheGoalAndGetsShorterAlongTheWay() {
        Dice dice;
        for (int round = 0; round < 40; ++round) {
            const int rods = dice.between(4, maxRods);
            const Rules rules = round % 2 == 0 ? Rules(rods) : randomRules(dice, rods);
            const Puzzle puzzle = randomPuzzle(dice, dice.between(1, round % 2 == 0 ? 10 : 6), rules);
            const auto solver = solverFor(puzzle);
            const Route route = solver->fixedRoute(puzzle.start);
            QVERIFY2(solves(route, puzzle), toText(puzzle).c_str());
            for (Count moves = 1; moves <= route.length(); moves += 1 + (route.length() / 4))
                QVERIFY(solver->fixedRoute(route.positionAfter(moves)).length() <= route.length() - moves);
        }
    }

    void theLargestPuzzlesHaveRoutesToo() {
        Dice dice;
        for (const Rules& rules :
             {Rules(4), Rules(8), Rules(4, Rules::Kind::Adjacent), Rules(6, Rules::Kind::Cyclic)}) {
            const Puzzle puzzle = randomPuzzle(dice, maxDisks, rules);
            const auto solver = solverFor(puzzle);
            QVERIFY(!solver->searchWouldHelp(puzzle.start));
            const Route route = solver->route(puzzle.start);
            QVERIFY(!route.proved() && route.positionAfter(route.length()) == puzzle.goal);
            for (unsigned part = 0; part < 100; ++part) {
                const Count moves = route.length() * part / 100;
                QVERIFY(isOneMove(route.positionAfter(moves), route.positionAfter(moves + 1), rules));
            }
        }
    }
};

QTEST_APPLESS_MAIN(FixedRoutesTest)
#include "fixed_routes_test.moc"
