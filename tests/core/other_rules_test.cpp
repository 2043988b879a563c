#include "core/map_lines.h"
#include "core/review.h"
#include "core/scramble.h"
#include "tests/core/rules_samples.h"
#include "tests/core/rules_search.h"

#include <QTest>

#include <set>

using namespace hanoi;
using namespace hanoi::test;

namespace {

using Line = std::array<double, 4>;

Line lineOf(const Stroke& stroke) {
    return {stroke.from.x, stroke.from.y, stroke.to.x, stroke.to.y};
}

} // namespace

/// What is built on the solvers, under any rules: notation, scrambles, hints, the review and the map.
class OtherRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aCopiedPuzzlePastesBack() {
        Dice dice;
        for (int round = 0; round < 300; ++round) {
            const Puzzle drawn = randomPuzzle(dice, dice.between(1, 64), randomRules(dice, dice.between(3, maxRods)));
            QCOMPARE(puzzle(toText(drawn)), drawn);
        }
    }

    void aScrambleKeepsTheRulesAndIsUnsolved() {
        Dice dice;
        std::mt19937_64 random(1883);
        for (int round = 0; round < 30; ++round) {
            const Rules rules = randomRules(dice, dice.between(3, 5));
            const Puzzle drawn =
                scramble(dice.between(1, 6), GoalKind::Tower, static_cast<Reach>(round % 3), random, rules);
            QVERIFY(drawn.rules == rules && drawn.start != drawn.goal && drawn.goal.towerRod() == rules.lastRod());
        }
    }

    /// Each link is a move that the route makes, in the position that the reason describes.
    void theReasonsOfAHintAreTrue() {
        Dice dice;
        for (int round = 0; round < 100; ++round) {
            const Puzzle drawn = randomPuzzle(dice, 4, randomRules(dice, dice.between(3, 6)));
            const auto solver = solverFor(drawn);
            const Route route = solver->search(drawn.start, {.oneQuestion = true});
            const std::optional<Hint> hint = solver->hint(drawn.start);
            QCOMPARE(hint.has_value(), route.length() > 0);
            for (std::size_t link = 0; hint && link < hint->chain.size(); ++link) {
                Count moves = 0;
                while (route.moveAfter(moves).disk != hint->chain[link].disk)
                    ++moves;
                QCOMPARE(route.moveAfter(moves), hint->chain[link]);
                QCOMPARE(route.positionAfter(moves), hint->stages[link].position);
                QCOMPARE(moves == 0, link + 1 == hint->chain.size());
            }
        }
    }

    void theReviewAgreesWithSearch() {
        Dice dice;
        for (int round = 0; round < 20; ++round) {
            const Puzzle drawn = randomPuzzle(dice, 3, randomRules(dice, dice.between(3, 5)));
            solverFor(drawn)->search(drawn.start);
            const Game game = randomGame(dice, drawn, 40);
            const RulesSearch search(drawn.rules, 3);
            const std::vector<unsigned> distances = search.distancesTo(drawn.goal);
            const auto toGo = [&](const Count& moves) { return distances[search.numberOf(game.positionAfter(moves))]; };
            Replay replay(game);
            std::optional<Count> first;
            for (Count moves = 0; moves < game.length(); ++moves) {
                const unsigned waste = toGo(moves + 1) + 1 - toGo(moves);
                QCOMPARE(wasteOfMove(game, moves), Count{waste});
                QCOMPARE(replay.after(moves).position, game.positionAfter(moves));
                QCOMPARE(replay.after(moves).toGo, Distance{toGo(moves)});
                first = first || waste == 0 ? first : moves;
            }
            QCOMPARE(firstMistake(game), first);
        }
    }

    void nothingIsAMistakeWhereTheDistanceIsUnproved() {
        const Game game = played(Game(Puzzle::towers(20, Rules(5))), "AB BA AB BC");
        QVERIFY(!wasteIsKnown(game, 4) && !wasteOfMove(game, 1) && !firstMistake(game) && mistakes(game, 4).empty());

        // With four rods the way between towers is proved at any size, and so is a step back along it.
        QCOMPARE(firstMistake(played(Game(Puzzle::towers(30, Rules(4))), "AB BA")), Count{1});
    }

    void theMapsEdgesAreExactlyTheAllowedMoves() {
        Dice dice;
        for (const Rules& rules : allThreeRodRules()) {
            const MapView view(dice.position(5), dice.between(1, 4));
            std::multiset<Line> expected;
            const RulesSearch search(rules, 5);
            for (const Position& here : search.positions()) {
                for (const Position& next : neighboursOf(here, rules)) {
                    if (view.contains(here) && view.contains(next))
                        expected.insert(lineOf({view.spotOf(here), view.spotOf(next)}));
                }
            }
            std::multiset<Line> drawn;
            for (const auto& [stroke, oneWay] : edgesIn(view, rules, 5)) {
                drawn.insert(lineOf(stroke));
                if (!oneWay)
                    drawn.insert(lineOf({stroke.to, stroke.from}));
            }
            QVERIFY(drawn == expected);
        }
    }

    void aRouteIsDrawnMoveForMove() {
        Dice dice;
        for (const Rules& rules : allThreeRodRules()) {
            for (int round = 0; round < 6; ++round) {
                const Puzzle drawn = randomPuzzle(dice, 5, rules);
                const Route route = solverFor(drawn)->route(drawn.start);
                const std::uint64_t moves = dice.upTo(static_cast<std::uint64_t>(route.length()));
                const MapView view(route.positionAfter(dice.upTo(moves)), dice.between(1, 5));
                std::vector<Line> expected;
                for (std::uint64_t made = 0; made < moves; ++made) {
                    const auto [here, next] = std::pair{route.positionAfter(made), route.positionAfter(made + 1)};
                    if (view.contains(here) && view.contains(next))
                        expected.push_back(lineOf({view.spotOf(here), view.spotOf(next)}));
                }
                QVERIFY(std::ranges::equal(strokesIn(view, rules, 5, route, moves), expected, {}, lineOf));
            }
        }
    }

    void theAdjacentSolutionVisitsEveryPartOfTheMap() {
        for (const int disks : {6, 64}) {
            const Puzzle towers = Puzzle::towers(disks, Rules(3, Rules::Kind::Adjacent));
            const Route route = solverFor(towers)->route(towers.start);
            QCOMPARE(strokesIn({towers.start, disks}, towers.rules, 5, route, route.length()).size(), 728U);
        }
    }
};

QTEST_APPLESS_MAIN(OtherRulesTest)
#include "other_rules_test.moc"
