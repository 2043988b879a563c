#include "core/review.h"
#include "core/scramble.h"
#include "core/session.h"
#include "core/solver.h"
#include "tests/core/samples.h"
#include "tests/core/search.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::test;

namespace {

/// A history kept the plain way, as a list of every position.
struct PlainHistory {
    std::vector<Position> positions;
    std::size_t cursor = 0;

    void append(const Position& next) {
        positions.resize(++cursor);
        positions.push_back(next);
    }

    void play(const Position& next) {
        if (cursor + 1 < positions.size() && positions[cursor + 1] == next)
            ++cursor;
        else
            append(next);
    }
};

void actOnBoth(Dice& dice, Game& game, PlainHistory& plain) {
    const Position here = game.position();
    const Rod from = dice.rod();
    if (dice.oneIn(5)) {
        const std::uint64_t moves = dice.upTo(6);
        game.solve(moves);
        const Solution solution(here, game.puzzle().goal);
        for (std::uint64_t move = 1; move <= std::min(moves, solution.length()); ++move)
            plain.append(solution.positionAfter(move));
    } else if (dice.oneIn(5)) {
        const std::size_t moves = dice.upTo(plain.positions.size() + 1);
        game.seek(moves);
        plain.cursor = std::min(moves, plain.positions.size() - 1);
    } else if (const auto result = game.play(from, dice.rod()); std::holds_alternative<Move>(result)) {
        plain.play(here.after(std::get<Move>(result)));
    }
}

std::vector<int> sizesIn(const Session& session) {
    std::vector<int> sizes;
    for (const Game& game : session.games())
        sizes.push_back(game.puzzle().disks());
    return sizes;
}

void checkScramble(const Puzzle& puzzle, int disks, Reach reach) {
    QCOMPARE(puzzle.start.disks(), disks);
    QCOMPARE(puzzle.goal.disks(), disks);
    const std::uint64_t moves = Solution(puzzle).length();
    QVERIFY(moves > 0);
    if (disks < 3)
        return;
    QVERIFY(!puzzle.start.towerRod());
    const std::uint64_t third = towerMoves(disks) / 3;
    QCOMPARE(moves <= std::min<std::uint64_t>(third, 15), reach == Reach::Near);
    QCOMPARE(moves <= third, reach == Reach::Near);
    QCOMPARE(moves > towerMoves(disks) - third, reach == Reach::Far);
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void theRulesAllowExactlyTheMovesOfTheSearch() {
        const Search search(5);
        for (const Position& here : search.positions()) {
            std::vector<Position> reached;
            for (std::size_t pair = 0; pair < 9; ++pair) {
                const auto result = tryMove(here, allRods[pair / 3], allRods[pair % 3]);
                if (const Move* move = std::get_if<Move>(&result))
                    reached.push_back(here.after(*move));
            }
            QVERIFY(std::ranges::is_permutation(reached, search.neighbours(here)));
        }
    }

    void aRefusalGivesItsReasonAndChangesNothing() {
        using enum Rod;
        using enum Refusal::Kind;
        Game game = played(3, "AC AB");
        game.seek(1);
        const Game before = game;
        QCOMPARE(std::get<Refusal>(game.play(B, A)), (Refusal{EmptyRod, B, A}));
        QCOMPARE(std::get<Refusal>(game.play(A, A)), (Refusal{SameRod, A, A, 2}));
        QCOMPARE(std::get<Refusal>(game.play(A, C)), (Refusal{LargerOnSmaller, A, C, 2, 1}));
        QCOMPARE(game, before);
    }

    void theHistoryEqualsAListOfPositions() {
        Dice dice;
        for (int round = 0; round < 100; ++round) {
            Game game(dice.puzzle(dice.between(1, 6)));
            PlainHistory plain{{game.position()}};
            for (int action = 0; action < 80; ++action) {
                actOnBoth(dice, game, plain);
                QCOMPARE(game.cursor(), plain.cursor);
                QCOMPARE(game.position(), plain.positions[plain.cursor]);
                QCOMPARE(game.length(), plain.positions.size() - 1);
                for (std::size_t moves = 0; moves < plain.positions.size(); ++moves)
                    QCOMPARE(game.positionAfter(moves), plain.positions[moves]);
            }
        }
    }

    void theSolverKeepsThePlayersMovesAndAddsOneTurn() {
        Game game = played(64, "AC CA");
        QVERIFY(!game.help().any());
        for (int run = 0; run < 1000; ++run)
            game.solve(3);
        game.solve(game.toGo());
        QVERIFY(game.solved() && game.help().solver);
        QCOMPARE(game.turns().size(), 3U);
        QCOMPARE(game.length().str(), "18446744073709551617");
        QCOMPARE(game.moveAfter(1), (Move{1, Rod::C, Rod::A}));
        QCOMPARE(game.moveAfter(only(64) + 1), (Move{64, Rod::A, Rod::C}));
        QCOMPARE(wasteAfter(game, game.length()), 2U);
        QCOMPARE(mistakes(game, 100), std::vector<Count>{1});
    }

    void theReviewAgreesWithSearch() {
        const Search search(5);
        Dice dice;
        for (int round = 0; round < 200; ++round) {
            const Game game = dice.game(5, dice.between(0, 80));
            const Position& goal = game.puzzle().goal;
            const Search::Distances toGo = search.distancesTo(goal);
            const auto length = static_cast<unsigned>(game.length());
            std::vector<Count> expected;
            Count total;
            for (unsigned move = 1; move <= length; ++move) {
                const Position before = game.positionAfter(move - 1);
                const Position after = game.positionAfter(move);
                const auto waste = static_cast<int>(toGo(after) + 1 - toGo(before));
                QCOMPARE(wasteOf(before, after, goal), waste);
                total += waste;
                QCOMPARE(wasteAfter(game, move), total);
                if (waste > 0)
                    expected.emplace_back(move);
            }
            QCOMPARE(mistakes(game, length + 3), expected);
            QCOMPARE(firstMistake(game), expected.empty() ? std::nullopt : std::optional<Count>{expected[0] - 1});
        }
    }

    void undoAndRedoCarryOnAcrossGames() {
        Session session(played(3, "AC AB"));
        session.game().seek(1);
        session.start(played(4, "AB"));
        using Place = std::pair<int, Count>;
        const auto place = [&] { return Place{session.game().puzzle().disks(), session.game().cursor()}; };
        const std::array places{Place{4, 1}, Place{4, 0}, Place{3, 1}, Place{3, 0}};
        for (std::size_t back = 1; back < places.size(); ++back) {
            QVERIFY(session.canUndo());
            session.undo();
            QCOMPARE(place(), places[back]);
        }
        QVERIFY(!session.canUndo());
        for (std::size_t back = places.size() - 1; back > 0; --back) {
            QVERIFY(session.canRedo());
            session.redo();
            QCOMPARE(place(), places[back - 1]);
        }
        QVERIFY(!session.canRedo());
    }

    void aNewCourseKeepsTheUndoneGamesThatHaveMoves() {
        Session session({played(3, "AC"), played(4, "AB"), played(5, "")});
        for (int press = 0; press < 3; ++press)
            session.undo();
        session.commit();
        QCOMPARE(sizesIn(session), (std::vector{4, 3}));
        QVERIFY(!session.canRedo());
        session.resume(0);
        QCOMPARE(sizesIn(session), (std::vector{3, 4}));
        QCOMPARE(session.game().length(), 1U);
    }

    void aScrambleIsUnsolvedAndAsFarAsAsked() {
        std::mt19937_64 random(1);
        for (int disks = 1; disks <= maxDisks; ++disks) {
            for (const Reach reach : {Reach::Near, Reach::Medium, Reach::Far}) {
                const Puzzle toTower = scramble(disks, GoalKind::Tower, reach, random);
                QCOMPARE(toTower.goal.towerRod(), Rod::C);
                checkScramble(toTower, disks, reach);
                checkScramble(scramble(disks, GoalKind::AnyPosition, reach, random), disks, reach);
            }
        }
    }
};

QTEST_APPLESS_MAIN(GameTest)
#include "game_test.moc"
