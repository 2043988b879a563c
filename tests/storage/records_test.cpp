#include "app/storage/records.h"
#include "tests/core/samples.h"
#include "tests/storage/faults.h"

#include <QTemporaryDir>
#include <QTest>

#include <future>

using namespace hanoi;
using namespace hanoi::storage;
using namespace hanoi::test;

namespace {

Game win(const Puzzle& puzzle, std::string_view detour, int milliseconds) {
    Game game = played(Game(puzzle), detour);
    game.solve(game.toGo());
    game.help() = {};
    game.setElapsed(Milliseconds{milliseconds});
    return game;
}

Game classicWin(int disks) {
    return win(Puzzle::classic(disks), "", 1000);
}

std::pair<bool, bool> movesAndTime(Records::Improvement improvement) {
    return {improvement.moves, improvement.time};
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void readsVersion1() {
        writeFile(path(), sample("records-1.json"));
        QCOMPARE(saved(Puzzle::classic(3)), (Record{7, Milliseconds{5250}}));
        QCOMPARE(saved(puzzle("ACC to CAA")), Record{});
        QVERIFY(!saved(Puzzle::classic(4)));
    }

    void resultsFromBeforeTheJourneyBecomeStars() {
        writeFile(path(), sample("records-1.json").replace("{}", R"({}, "ABC to CCC": {"moves": "6", "time": "1"})"));
        Records(folder()).addWin(classicWin(4));
        Records records(folder());
        records.reload();
        QCOMPARE(records.stars("journey/AAA to CCC"), 3);
        QCOMPARE(records.stars("journey/ABC to CCC"), 2);
        QCOMPARE(records.stars("journey/ACC to CAA"), 1);
        QCOMPARE(records.stars("journey/AAAA to CCCC"), 0); // That win was in free play.
        QVERIFY(contentsOf(path()).contains(R"("version": 1)"));
    }

    void readsAndWritesVersion2() {
        writeFile(path(), sample("records-2.json"));
        Records records(folder());
        records.addWin(classicWin(3));
        QCOMPARE(saved(puzzle("AAA to CCC (adjacent)")), (Record{28, Milliseconds{61000}}));
        QCOMPARE(saved(puzzle("BBB to CCC (4 rods)")), Record{});
        QVERIFY(!saved(puzzle("AAA to BBB (adjacent)"))); // Where moves are restricted, the rods are not alike.
        QCOMPARE(records.stars("daily/2026-12-25"), 3);
        QCOMPARE(records.stars("journey/AAA to CCC (adjacent)"), 2);
        QCOMPARE(records.stars("journey/AAA to CCC"), 0);
        QVERIFY(contentsOf(path()).contains(R"("version": 2)"));
    }

    void keepsTheBestOfEachFigureForAnyPairOfTowers() {
        Records records(folder());
        QCOMPARE(movesAndTime(records.addWin(win(puzzle("AAA to C"), "AB BA", 9000))), std::pair(true, true));
        QCOMPARE(movesAndTime(records.addWin(win(puzzle("BBB to A"), "", 9500))), std::pair(true, false));
        QCOMPARE(movesAndTime(records.addWin(win(puzzle("AAA to B"), "AB BA", 8000))), std::pair(false, true));
        QCOMPARE(movesAndTime(records.addWin(win(puzzle("AAA to C"), "", 8000))), std::pair(false, false));
        QCOMPARE(saved(puzzle("CCC to B")), (Record{7, Milliseconds{8000}}));
    }

    void aWinWithHelpSetsNoFigures() {
        Game helped = classicWin(3);
        helped.help().panels = true;
        QCOMPARE(movesAndTime(Records(folder()).addWin(helped)), std::pair(false, false));
        QCOMPARE(saved(Puzzle::classic(3)), Record{});
        Records(folder()).addWin(win(Puzzle::classic(3), "AB BA", 5000));
        Records(folder()).addWin(helped);
        QCOMPARE(saved(Puzzle::classic(3)), (Record{9, Milliseconds{5000}}));
    }

    void onlyAWinCounts() {
        for (const Game& game : {played(3, "AC"), Game(puzzle("AB to AB"))}) {
            Records(folder()).addWin(game);
            QVERIFY(!saved(game.puzzle()));
        }
        Records(folder()).addWin(played(Game(puzzle("AAA to A")), "AB BA"));
        QVERIFY(!saved(Puzzle::classic(3)));
    }

    void twoWindowsAtOnceLoseNoRecord() {
        const auto winEveryOther = [this](int first) {
            Records window(folder());
            for (int disks = first; disks <= 20; disks += 2)
                window.addWin(classicWin(disks));
        };
        std::future<void> other = std::async(std::launch::async, winEveryOther, 1);
        winEveryOther(2);
        other.get();
        for (int disks = 1; disks <= 20; ++disks)
            QCOMPARE(saved(Puzzle::classic(disks)), (Record{towerMoves(disks), Milliseconds{1000}}));
    }

    void aDamagedFileIsSetAsideAndReported() {
        const QByteArray truncated = sample("records-1.json").left(60);
        writeFile(path(), truncated);
        QVERIFY(names(errorFrom([&] { Records(folder()).reload(); }), path(), "cut short"));

        const QByteArray newer = sample("records-1.json").replace(R"("version": 1)", R"("version": 3)");
        writeFile(path(), newer);
        QVERIFY(names(errorFrom([&] { Records(folder()).addWin(classicWin(4)); }), path(), "newer version"));
        QVERIFY(saved(Puzzle::classic(4)));

        const QFileInfoList aside = QDir(folder()).entryInfoList({"*.aside-*"}, QDir::Files, QDir::Name);
        QCOMPARE(aside.size(), 2);
        QCOMPARE(contentsOf(aside[0].filePath()), truncated);
        QCOMPARE(contentsOf(aside[1].filePath()), newer);
    }

    void aWinThatCouldNotBeSavedIsSavedWithTheNext() {
#ifdef Q_OS_UNIX
        Records records(folder());
        records.addWin(classicWin(1));
        const QByteArray good = contentsOf(path());
        QVERIFY(names(errorWhenReadOnly(folder(), [&] { records.addWin(classicWin(2)); }), path(),
                      qt_error_string(EACCES)));
        QVERIFY(names(errorWhenFull(0, [&] { records.addWin(classicWin(3)); }), path(), qt_error_string(EFBIG)));
        QCOMPARE(contentsOf(path()), good);
        records.addWin(classicWin(4));
        for (int disks = 1; disks <= 4; ++disks)
            QVERIFY(saved(Puzzle::classic(disks)));
#else
        QSKIP("Needs POSIX to make writes fail");
#endif
    }

    void aKillWhileSavingLeavesTheRecordsUsable() {
#ifdef Q_OS_UNIX
        for (int disks = 1; disks <= 20; ++disks)
            Records(folder()).addWin(classicWin(disks));
        // Killed as it takes the lock, and as it writes.
        for (const rlim_t bytes : {0U, 1000U}) {
            QVERIFY(killedWhileWriting(bytes, [&] { Records(folder()).addWin(classicWin(21)); }));
            QVERIFY(saved(Puzzle::classic(20)));
        }
#else
        QSKIP("Needs POSIX to kill a save halfway");
#endif
    }

private:
    [[nodiscard]] QString folder() const { return m_folder->path(); }
    [[nodiscard]] QString path() const { return m_folder->filePath("records.json"); }

    [[nodiscard]] std::optional<Record> saved(const Puzzle& puzzle) const {
        Records records(folder());
        records.reload();
        return records.find(puzzle);
    }

    std::optional<QTemporaryDir> m_folder;
};

QTEST_GUILESS_MAIN(RecordsTest)
#include "records_test.moc"
