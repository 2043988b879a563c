#include "app/storage/game_file.h"
#include "app/storage/move_export.h"
#include "tests/core/samples.h"
#include "tests/storage/faults.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace hanoi;
using namespace hanoi::storage;
using namespace hanoi::test;

namespace {

Game sampleGame() {
    Game game = played(3, "AB BC");
    game.setElapsed(Milliseconds{4000});
    game.solve(6);
    game.seek(5);
    game.setElapsed(Milliseconds{4500});
    game.help().hint = true;
    return game;
}

} // namespace

class GameFileTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QFile::remove(m_path); }

    void readsAndWritesVersion1() {
        QCOMPARE(decodeGame(sample("game-1.hanoi")), sampleGame());
        QCOMPARE(encodeGame(sampleGame()), sample("game-1.hanoi").replace("\r", ""));
    }

    void anyGameRoundTrips() {
        Dice dice;
        for (int round = 0; round < 1000; ++round) {
            Game game = dice.game(dice.oneIn(2) ? dice.between(1, 6) : dice.between(60, 64), dice.between(0, 100));
            game.help().hint = dice.oneIn(2);
            game.help().panels = dice.oneIn(2);
            game.help().moveList = dice.oneIn(2);
            QCOMPARE(decodeGame(encodeGame(game)), game);
        }
        Game clockSetBack = played(3, "AC AB");
        clockSetBack.setElapsed(Milliseconds{0});
        clockSetBack.solve(1);
        QCOMPARE(decodeGame(encodeGame(clockSetBack)), clockSetBack);
    }

    void longGamesStaySmall() {
        Game solved = played(64, "AC CA");
        solved.solve(solved.toGo());
        for (const auto& [game, bytes] : {std::pair{solved, 500}, std::pair{longGame(1 << 20), 8 << 20}}) {
            saveGame(m_path, game);
            QVERIFY(QFileInfo(m_path).size() < bytes);
            QCOMPARE(loadGame(m_path), game);
        }
    }

    void readsWhatAnEditorMakesOfIt() {
        using enum QStringConverter::Encoding;
        using enum QStringConverter::Flag;
        const QString text = QString::fromUtf8(encodeGame(sampleGame())).replace("\n", "\r\n");
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE}) {
            for (const auto mark : {Default, WriteBom}) {
                const QByteArray bytes = QStringEncoder(encoding, mark)(text);
                QVERIFY(looksLikeSavedGame(bytes));
                QCOMPARE(decodeGame(bytes), sampleGame());
            }
        }
    }

    void isToldFromAMoveList() {
        QVERIFY(looksLikeSavedGame(encodeGame(sampleGame()).left(40)));
        QVERIFY(!looksLikeSavedGame(R"({"format": "hanoi", "moves": [["A", "C"]]})"));
    }

    void aBadFileIsNamedWithItsCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* good, const char* bad, const char* cause) {
            QTest::newRow(name) << encodeGame(sampleGame()).replace(good, bad) << cause;
        };
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("truncated") << encodeGame(sampleGame()).chopped(20) << "cut short";
        QTest::newRow("picture") << QByteArray("\x89PNG\r\n") << "another kind of file";
        QTest::newRow("records") << sample("records-1.json") << "another kind of file";
        QTest::newRow("nested") << QByteArray(1 << 20, '[') << "nested too deeply";
        row("newer", R"("version": 1)", R"("version": 2)", "newer version");
        row("no version", "version", "edition", R"("version")");
        row("bad puzzle", "CCC", "CC", "valid puzzle");
        row("no history", "turns", "terns", R"("turns")");
        row("no help", "help", "kelp", R"("help")");
        row("larger on smaller", "BC:", "AB:", "Move 2 is illegal: disk 2 can't go on disk 1");
        row("empty rod", "BC:", "CA:", "Move 2 is illegal: rod C is empty");
        row("same rod", "BC:", "BB:", "Move 2 is illegal: it starts and ends on rod B");
        row("fourth rod", "BC:", "BD:", "read from move 2");
        row("no move", "BC:1000", ":", "read from move 2");
        row("short move", "BC:1000", ":1", "read from move 2");
        row("run too long", " 6:", " 7:", "run from move 3 is longer");
        row("run past 64 bits", " 6:", " 18446744073709551616:", "read from move 3");
        row("time overflows", "6:2000", "6:9223372036854775807", "read from move 3");
        row("time before the start", "6:2000", "6:-2001", "read from move 3");
        row("cursor past the end", R"("5")", R"("9")", R"("moves")");
        row("cursor wraps", R"("5")", R"("340282366920938463463374607431768211461")", R"("moves")");
        row("negative clock", "4500", "-450", R"("time")");
        row("huge clock", "4500", "9223372036854775808", R"("time")");
    }

    void aBadFileIsNamedWithItsCause() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        writeFile(m_path, bytes);
        const QString message = loadError(m_path);
        QVERIFY2(names(message, m_path, cause), qPrintable(message));
    }

    void everyTruncationIsRefused() {
        const QByteArray whole = encodeGame(sampleGame()).trimmed();
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY_THROWS_EXCEPTION(FileError, decodeGame(whole.left(size)));
    }

    void aMissingOrHugeFileOrAFolderIsRefused() {
        QVERIFY(names(loadError(m_path), m_path, "The system says"));
        QVERIFY(names(loadError(m_folder.path()), m_folder.path(), "not an ordinary file"));
        writeFile(m_path, "{");
        QVERIFY(QFile::resize(m_path, maxDocumentBytes + 1));
        QVERIFY(names(loadError(m_path), m_path, "larger than 64 MiB"));
    }

    void aFailedSaveLeavesTheLastGoodOne() {
#ifdef Q_OS_UNIX
        saveGame(m_path, sampleGame());
        // Qt would hold the small file in a buffer, but not the large one.
        for (const Game& game : {longGame(1), longGame(100000)}) {
            const auto save = [&] { saveGame(m_path, game); };
            QVERIFY(names(errorWhenReadOnly(m_folder.path(), save), m_path, qt_error_string(EACCES)));
            QVERIFY(names(errorWhenFull(0, save), m_path, qt_error_string(EFBIG)));
            QVERIFY(names(errorWhenFull(100, save), m_path, qt_error_string(EFBIG)));
            QCOMPARE(QDir(m_folder.path()).entryList({"*.hanoi*"}), QStringList{"game.hanoi"});
            QCOMPARE(loadGame(m_path), sampleGame());
        }
        QVERIFY(killedWhileWriting(100, [&] { saveGame(m_path, longGame(1000)); }));
        QCOMPARE(loadGame(m_path), sampleGame());
#else
        QSKIP("Needs POSIX to make writes fail");
#endif
    }

    void exportsTheWholeHistory() {
        Game game = played(2, "AC CB");
        game.setElapsed(Milliseconds{12050});
        game.solve(2);
        game.seek(1);
        QCOMPARE(exportMoves(game, ExportFormat::Csv), "move,disk,from,to,time,position,to_go,wasted,by\n"
                                                       "1,1,A,C,1.000,AC,3,1,player\n"
                                                       "2,1,C,B,2.000,AB,2,0,player\n"
                                                       "3,2,A,C,12.050,CB,1,0,solver\n"
                                                       "4,1,B,C,12.050,CC,0,0,solver\n");
        QCOMPARE(exportMoves(game, ExportFormat::Text),
                 "move  disk  from  to  time    position  to_go  wasted  by\n"
                 "1     1     A     C   1.000   AC        3      1       player\n"
                 "2     1     C     B   2.000   AB        2      0       player\n"
                 "3     2     A     C   12.050  CB        1      0       solver\n"
                 "4     1     B     C   12.050  CC        0      0       solver\n");
    }

    void exportsUpToItsLimit() {
        Game game(Puzzle::classic(21));
        game.solve(1 << 20);
        QCOMPARE(exportMoves(game, ExportFormat::Csv).count('\n'), (1 << 20) + 1);
        game.solve(1);
        QVERIFY(errorFrom([&] { exportMoves(game, ExportFormat::Csv); }).contains("hanoi-cli solve"));
    }

private:
    static QString loadError(const QString& path) {
        return errorFrom([&] { loadGame(path); });
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("game.hanoi");
};

QTEST_GUILESS_MAIN(GameFileTest)
#include "game_file_test.moc"
