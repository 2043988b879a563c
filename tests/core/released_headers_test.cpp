// Uses the core as a program written against version 1.0.0 would. Never change this file to make it pass.

#include "core/game.h"
#include "core/hint.h"
#include "core/lesson.h"
#include "core/map.h"
#include "core/movelist/reader.h"
#include "core/puzzle_options.h"
#include "core/review.h"
#include "core/scramble.h"
#include "core/session.h"
#include "core/solver.h"

#include <QTest>

using namespace hanoi;

class ReleasedHeadersTest : public QObject {
    Q_OBJECT

private slots:
    void positionsAndPuzzles() {
        static_assert(allRods.size() == 3 && thirdRod(Rod::A, Rod::C) == Rod::B);
        static_assert(isLegal(Puzzle::classic(3).start, Rod::A, Rod::B));
        const auto [start, goal] = std::get<Puzzle>(parsePuzzle("ACC to CAA"));
        QCOMPARE(toText(Puzzle{goal, start}), "CAA to ACC");
        QCOMPARE(std::get<Refusal>(tryMove(start, Rod::A, Rod::C)).blocker, 1);
        QCOMPARE(std::get<NotationError>(parsePosition("ABD")).offset, 2U);
        QCOMPARE(std::get<Position>(parseGoal("B", 2)), Position::tower(2, Rod::B));
        QCOMPARE(std::get<Puzzle>(PuzzleOptions{"4", std::nullopt, std::nullopt}.puzzle()), Puzzle::classic(4));
        QCOMPARE(mapPoint(start), (MapPoint{4, 3, 0}));
    }

    void solutionsAndHints() {
        const Puzzle puzzle = std::get<Puzzle>(parsePuzzle("ACC to CAA"));
        const std::uint64_t moves = distance(puzzle.start, puzzle.goal);
        QCOMPARE(moves, 5U);
        QCOMPARE(Solution(Puzzle::classic(64)).moveAfter(towerMoves(63)), (Move{64, Rod::A, Rod::C}));
        const Hint hint = hintFor(puzzle.start, puzzle.goal).value();
        QCOMPARE(hint.move(), (Move{3, Rod::A, Rod::B}));
        QCOMPARE(hint.detour.value().once, 7U);
        QCOMPARE(Lesson(Algorithm::Recursive, Puzzle::classic(3).start, Rod::C).solution().length(), 7U);

        std::mt19937_64 random(1);
        QCOMPARE(toText(scramble(6, GoalKind::Tower, Reach::Far, random)), "AAAAAC to CCCCCC");
    }

    void gamesAndReviews() {
        Session session{Game(Puzzle::classic(3))};
        Game& game = session.game();
        game.play(Rod::A, Rod::B);
        const std::uint64_t left = game.toGo();
        game.solve(left);
        const std::span<const Turn> turns = game.turns();
        QCOMPARE(turns.back(), (Turn{8, game.puzzle().goal, Milliseconds{0}, Mover::Solver}));
        QCOMPARE(game.help(), (HelpUsed{false, true, false, false}));
        QCOMPARE(wasteAfter(game, game.length()), game.length() - game.bestPossible());
        QCOMPARE(wasteOf(game.positionAfter(0), game.positionAfter(1), game.puzzle().goal), 1);
        QCOMPARE(mistakes(game, 2), std::vector<Count>{1});
    }

    void moveLists() {
        movelist::Options options;
        options.puzzle = Puzzle::classic(2);
        options.rods = movelist::parseRodNames("S,T,D");
        movelist::Reader reader(options);
        reader.feed("S -> T\nS -> D\n");
        const movelist::Report report = reader.finish();
        const std::uint64_t toGo = report.toGo;
        QVERIFY(report.verdict == movelist::Verdict::Unfinished && toGo == 1 && report.style.rods[2] == "D");
    }
};

QTEST_APPLESS_MAIN(ReleasedHeadersTest)
#include "released_headers_test.moc"
