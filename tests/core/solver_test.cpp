#include "core/hint.h"
#include "core/review.h"
#include "core/solver.h"
#include "tests/core/samples.h"
#include "tests/core/search.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::test;

namespace {

bool isLegalMove(const Position& before, const Move& move) {
    const std::variant<Move, Refusal> result = tryMove(before, move.from, move.to);
    return std::holds_alternative<Move>(result) && std::get<Move>(result) == move;
}

bool isOneMoveOrTower(const Position& before, const Position& after, std::uint64_t moves) {
    const Move largest = moveBetween(before, after);
    if (moves == 1)
        return isLegalMove(before, largest) && before.after(largest) == after;
    return moves == towerMoves(largest.disk) && before == after.withTower(largest.disk, largest.from) &&
           after == before.withTower(largest.disk, largest.to);
}

/// Counts the routes made of moves that waste nothing; `known` holds the counts so far by position.
int shortestRoutes(const Search& search, const Position& start, const Position& goal, std::vector<int>& known) {
    int& routes = known[Search::numberOf(start)];
    if (start == goal)
        return 1;
    if (routes == 0) {
        for (const Position& next : search.neighbours(start))
            routes += wasteOf(start, next, goal) == 0 ? shortestRoutes(search, next, goal, known) : 0;
    }
    return routes;
}

void checkToward(const Search& search, const Position& goal) {
    const Search::Distances toGo = search.distancesTo(goal);
    for (const Position& start : search.positions()) {
        const Solution solution(start, goal);
        QCOMPARE(solution.length(), toGo(start));
        const std::optional<Hint> hint = hintFor(start, goal);
        QCOMPARE(hint.has_value(), start != goal);
        if (hint) {
            QCOMPARE(hint->move(), solution.moveAfter(0));
            QVERIFY(search.adjacent(start, start.after(hint->move())));
            QCOMPARE(toGo(start.after(hint->move())), toGo(start) - 1);
        }
    }
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithSearchOnEveryPair() {
        for (int disks = 1; disks <= 6; ++disks) {
            const Search search(disks);
            for (const Position& goal : search.positions())
                checkToward(search, goal);
        }
    }

    void agreesWithSearchTowardEachTower() {
        for (int disks = 7; disks <= 10; ++disks) {
            const Search search(disks);
            for (const Rod rod : allRods)
                checkToward(search, Position::tower(disks, rod));
        }
    }

    void seekingEqualsFollowingTheHints() {
        const Search search(4);
        for (const Position& goal : search.positions()) {
            for (Position here : search.positions()) {
                const Solution solution(here, goal);
                for (std::uint64_t moves = 0; moves < solution.length(); ++moves) {
                    QCOMPARE(solution.positionAfter(moves), here);
                    here = here.after(hintFor(here, goal).value().move());
                }
                QCOMPARE(here, goal);
            }
        }
    }

    void matchesPublishedFigures() {
        const std::array sumsOverPairs{3, 72, 1419, 26580, 487839}; // OEIS A290004
        const std::array tiedPairs{0, 6, 48, 282, 1476, 7302};      // OEIS A340309
        const std::array sumsToTower{2, 18, 126, 810, 5022, 30618}; // OEIS A060589
        for (std::size_t index = 0; index < tiedPairs.size(); ++index) {
            const Search search(static_cast<int>(index) + 1);
            int sum = 0;
            int tied = 0;
            int sumToTower = 0;
            for (const Position& goal : search.positions()) {
                sumToTower += static_cast<int>(distance(goal, search.positions().front()));
                std::vector<int> known(search.positions().size());
                for (const Position& start : search.positions()) {
                    sum += static_cast<int>(distance(start, goal));
                    tied += shortestRoutes(search, start, goal, known) == 2 ? 1 : 0;
                }
            }
            if (index < sumsOverPairs.size())
                QCOMPARE(sum, 2 * sumsOverPairs[index]);
            QCOMPARE(tied, tiedPairs[index]);
            QCOMPARE(sumToTower, sumsToTower[index]);
        }
    }

    void meanDistanceIsRomiksLimit() {
        constexpr int samples = 20000;
        Dice dice;
        double sum = 0;
        for (int sample = 0; sample < samples; ++sample)
            sum += static_cast<double>(Solution(dice.puzzle(64)).length()) / 0x1p64;
        QVERIFY(std::abs((sum / samples) - (466.0 / 885)) < 0.005);
    }

    void movesTheLargestDiskTwiceOnlyWhereThatIsShorter() {
        for (const auto& [disks, expected] : {std::pair{3, 18}, std::pair{6, 33972}}) {
            const Search search(disks);
            int detours = 0;
            for (const Position& start : search.positions()) {
                for (const Position& goal : search.positions())
                    detours += Solution(start, goal).movesLargestTwice() ? 1 : 0;
            }
            QCOMPARE(detours, expected);
        }
        for (int disks = 3; disks <= maxDisks; ++disks) {
            const Puzzle towers = Puzzle::classic(disks);
            QCOMPARE(distance(towers.goal.with(disks, Rod::A), towers.start.with(disks, Rod::C)), only(disks) + 1);
        }
    }

    void aHintGivesItsReasons() {
        using enum Rod;
        const Hint plain = hintFor(position("CABA"), position("CCCC")).value();
        QCOMPARE(plain.chain, (std::vector<Move>{{3, A, C}, {1, A, B}}));
        QVERIFY(!plain.detour);

        const Hint twice = hintFor(position("ACC"), position("CAA")).value();
        QCOMPARE(twice.chain, (std::vector<Move>{{3, A, B}}));
        QCOMPARE(twice.detour.value().destination, C);
        QCOMPARE(twice.detour.value().once, 7U);
        QCOMPARE(twice.detour.value().twice, 5U);
    }

    void holdsItsPropertiesAtTheLargestSizes() {
        QCOMPARE(Solution(Puzzle::classic(64)).length(), 18446744073709551615U);
        Dice dice;
        for (int round = 0; round < 2000; ++round) {
            const int disks = dice.between(63, 64);
            const auto [start, goal] = round < 20 ? Puzzle::classic(disks) : dice.puzzle(disks);
            const Solution solution(start, goal);
            QCOMPARE(distance(goal, start), solution.length());
            const Position via = dice.position(disks);
            QVERIFY(Count{distance(start, via)} + distance(via, goal) >= solution.length());

            const std::uint64_t moves = dice.upTo(solution.length() - 1);
            const Position here = solution.positionAfter(moves);
            QCOMPARE(distance(start, here), moves);
            QCOMPARE(distance(here, goal), solution.length() - moves);
            QVERIFY(isLegalMove(here, solution.moveAfter(moves)));
            QCOMPARE(hintFor(here, goal).value().move(), solution.moveAfter(moves));
            const std::uint64_t more = dice.upTo(solution.length() - moves);
            QCOMPARE(Solution(here, goal).positionAfter(more), solution.positionAfter(moves + more));
        }
    }

    void aLeapEndsBeforeALargerDiskMoves() {
        Dice dice;
        for (int round = 0; round < 2000; ++round) {
            const int disks = dice.oneIn(2) ? dice.between(63, 64) : dice.between(1, 6);
            const Solution solution(dice.puzzle(disks));
            const std::uint64_t moves = dice.upTo(solution.length());
            const int bundle = dice.between(1, disks);
            const std::uint64_t end = solution.leapAfter(moves, bundle);
            if (moves == solution.length()) {
                QCOMPARE(end, moves);
            } else if (solution.moveAfter(moves).disk > bundle) {
                QCOMPARE(end, moves + 1);
            } else {
                QVERIFY(end > moves && end <= solution.length());
                QVERIFY(largestOf(solution.positionAfter(moves).differences(solution.positionAfter(end))) <= bundle);
                QVERIFY(end == solution.length() || solution.moveAfter(end).disk > bundle);
            }
        }
    }

    void milestonesAreOneMoveOrOneTowerApart() {
        Dice dice;
        for (int round = 0; round < 1000; ++round) {
            const int disks = dice.oneIn(4) ? dice.between(63, 64) : dice.between(1, 6);
            const Solution solution(dice.oneIn(10) ? Puzzle::classic(disks) : dice.puzzle(disks));
            const std::vector<std::uint64_t> stops = solution.milestones();
            QCOMPARE(stops.front(), 0U);
            QCOMPARE(stops.back(), solution.length());
            QVERIFY(std::ssize(stops) <= (4 * disks) + 2);
            for (std::size_t stop = 1; stop < stops.size(); ++stop)
                QVERIFY(isOneMoveOrTower(solution.positionAfter(stops[stop - 1]), solution.positionAfter(stops[stop]),
                                         stops[stop] - stops[stop - 1]));
        }
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "solver_test.moc"
