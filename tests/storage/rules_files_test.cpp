#include "app/storage/game_file.h"
#include "app/storage/history_text.h"
#include "app/storage/move_export.h"
#include "tests/core/rules_samples.h"
#include "tests/storage/faults.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::storage;
using namespace hanoi::test;

namespace {

void refuse(Game& game, Rod from, Rod to) {
    game.setElapsed(game.elapsed() + Milliseconds{500});
    game.noteRefusal(std::get<Refusal>(game.play(from, to)));
}

/// It has a turn of each kind: the player's, a run of the fixed route, and moves that were searched for.
Game sampleGame() {
    Game game = played(Game(puzzle("AAA to DDD (4 rods, adjacent)")), "AB");
    refuse(game, Rod::B, Rod::D);
    game.follow(solverFor(game.puzzle())->fixedRoute(game.position()), 3);
    const Position here = game.position();
    game.follow(Route({here, here.with(1, Rod::C)}), 1);
    game.setOrigin("scramble");
    return game;
}

} // namespace

/// Saved games and exports under other rules than the classic ones.
class RulesFilesTest : public QObject {
    Q_OBJECT

private slots:
    void readsAndWritesVersion2() {
        QCOMPARE(encodeGame(sampleGame()), sample("game-2.hanoi").replace("\r", ""));
        QCOMPARE(decodeGame(sample("game-2.hanoi")), sampleGame());
    }

    /// A saved run is only a number of moves, so no release may change where one leads.
    void savedRunsLeadWhereTheyAlwaysDid() {
        const QByteArrayList rows = sample("runs-2.tsv").replace("\r", "").trimmed().split('\n').mid(1);
        QVERIFY(rows.size() > 50);
        for (const QByteArray& row : rows) {
            const QByteArrayList cells = row.split('\t');
            const Game game = replayHistory(puzzleFrom(cells[0]), cells[1].toStdString() + ":0");
            QVERIFY2(toText(game.position()) == cells[2].toStdString(), row);
        }
    }

    void anyGameRoundTripsInTheOldestVersionThatHoldsIt() {
        Dice dice;
        for (int round = 0; round < 120; ++round) {
            const Rules rules = round % 4 == 0 ? Rules() : randomRules(dice, dice.between(3, maxRods));
            const Game game = randomGame(dice, randomPuzzle(dice, dice.oneIn(10) ? 12 : dice.between(1, 4), rules), 40);
            const QByteArray bytes = encodeGame(game);
            QVERIFY2(decodeGame(bytes) == game, bytes);
            QVERIFY(bytes.contains(rules.isClassic() ? R"("version": 1)" : R"("version": 2)"));
        }
    }

    void aSearchedRouteIsSavedAsItsMoves() {
        Game game(puzzle("AA to EE (5 rods)"));
        game.follow(solverFor(game.puzzle())->search(game.position()), 3);
        QCOMPARE(QByteArray::fromStdString(historyText(game)).count('*'), 3);
    }

    void aRunMayPass64Bits() {
        Game game(Puzzle::towers(maxDisks, Rules(3, Rules::Kind::Adjacent)));
        game.follow(solverFor(game.puzzle())->route(game.position()), power(3, maxDisks));
        QVERIFY(decodeGame(encodeGame(game)).solved());
    }

    void aBadFileIsNamedWithItsCause() {
        for (const auto& [good, bad, cause] :
             {std::tuple{"AB:1000", "AC:1000", "Move 1 is illegal: the rules allow no move from A to C"},
              {"AB:1000", "AE:1000", "read from move 1"},
              {"adjacent", "AB,BA", "valid puzzle"},
              {"forbidden", "frowned on", R"("refused")"},
              {R"("version": 2)", R"("version": 3)", "newer version"}}) {
            const QByteArray bytes = sample("game-2.hanoi").replace(good, bad);
            const QString message = errorFrom([&] { decodeGame(bytes); });
            QVERIFY2(message.contains(cause), qPrintable(message));
        }
    }

    void theLogHasRefusedMovesInTheirPlace() {
        Game game(puzzle("AA to CC (cyclic)"));
        refuse(game, Rod::A, Rod::C);
        game = played(game, "AB");
        refuse(game, Rod::A, Rod::B);
        game = played(game, "BC CA");
        refuse(game, Rod::A, Rod::C);
        QCOMPARE(exportMoves(game, ExportFormat::Csv), "move,disk,from,to,time,position,to_go,wasted,by\n"
                                                       ",1,A,C,0.500,,,,refused:forbidden\n"
                                                       "1,1,A,B,1.500,AB,6,0,player\n"
                                                       ",2,A,B,2.000,,,,refused:larger\n"
                                                       "2,1,B,C,3.000,AC,5,0,player\n"
                                                       "3,1,C,A,4.000,AA,7,3,player\n"
                                                       ",1,A,C,4.500,,,,refused:forbidden\n");
        QVERIFY(exportMoves(game, ExportFormat::Text)
                    .contains("\n-     2     A     B   2.000  -         -      -       refused:larger\n"));
    }

    void theLogJudgesNoMoveWhoseDistanceIsUnproved() {
        Game game = played(Game(Puzzle::towers(20, Rules(5))), "AB");
        game.solve(1000);
        const QByteArrayList rows = exportMoves(game, ExportFormat::Csv).trimmed().split('\n');
        QCOMPARE(rows.size(), 112);
        QVERIFY2(rows[1].endsWith(",at most 110,,player"), rows[1]);
        QVERIFY2(rows[50].endsWith(",at most 61,,solver"), rows[50]);
        QVERIFY2(rows.last().contains(QByteArray(20, 'E') + ",0,"), rows.last());
    }
};

QTEST_GUILESS_MAIN(RulesFilesTest)
#include "rules_files_test.moc"
