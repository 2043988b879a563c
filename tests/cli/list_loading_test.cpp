#include "app/storage/list_loading.h"
#include "app/storage/move_export.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::storage;

namespace {

LoadedList load(const QByteArray& bytes, const ListRequest& request = {}) {
    return loadMoveList(bytes, request, [](double) { return true; });
}

Game gameOf(const LoadedList& list) {
    return list.game.value_or(Game(Puzzle::classic(maxDisks)));
}

QByteArray toAndFro(std::size_t moves) {
    return QByteArray("AB\nBA\n").repeated(static_cast<qsizetype>(moves / 2));
}

} // namespace

class ListLoadingTest : public QObject {
    Q_OBJECT

private slots:
    void playsTheListAndSaysHowItWasRead() {
        const LoadedList list = load("Hanoi\n0 1\n0 2\n1 2\n");
        const Game game = gameOf(list);
        QCOMPARE(game.puzzle(), Puzzle::classic(2));
        QVERIFY(game.solved() && game.cursor() == 3 && game.help().moveList && !list.illegal);
        QVERIFY(list.headline.contains("fewest possible"));
        for (const char* part : {"Rods 0, 1, 2", "2 disk(s) from A to C", "1 line(s)"})
            QVERIFY2(list.detail.contains(part), qPrintable(list.detail));
    }

    void stopsAtAnIllegalMoveAndQuotesIt() {
        const LoadedList list =
            load("A C\n\nA C %1\nC B\n", {Puzzle::classic(3), {}, {movelist::Role::From, movelist::Role::To}});
        QVERIFY(list.illegal && gameOf(list).length() == 1);
        QCOMPARE(list.headline, "Move 2 of the list is illegal.");
        QVERIFY2(list.detail.startsWith("Line 3: A C %1\nDisk 2 can't go on disk 1"), qPrintable(list.detail));
    }

    void offersChoicesThatSettleAnAmbiguousList() {
        const LoadedList list = load("1 2", {Puzzle::classic(3), {}, {}});
        QVERIFY(!list.game);
        QCOMPARE(list.choices.size(), 2U);
        QCOMPARE(list.choices[1].label, "Rods 0, 1, 2");
        QVERIFY(gameOf(load("1 2", list.choices[0].request)).length() == 1);
        QVERIFY(load("1 2", list.choices[1].request).illegal);
    }

    void givesNoGameForProse() {
        const LoadedList list = load("Segmentation fault");
        QVERIFY(!list.game && list.choices.empty());
        QCOMPARE(list.detail, "No move was found in it.");
    }

    void readsWhatTheGameExports() {
        for (const int disks : {1, 2, 5}) {
            Game game(Puzzle::classic(disks));
            game.play(Rod::A, Rod::B);
            game.solve(game.toGo());
            for (const ExportFormat format : {ExportFormat::Text, ExportFormat::Csv}) {
                const Game read = gameOf(load(exportMoves(game, format)));
                QVERIFY(read.solved() && read.length() == game.length());
            }
        }
    }

    void takesMovesUpToTheLimitWithProgress() {
        std::vector<double> progress;
        const LoadedList list = loadMoveList(toAndFro(maxListMoves), {}, [&](double fraction) {
            progress.push_back(fraction);
            return true;
        });
        QVERIFY(gameOf(list).length() == maxListMoves);
        QVERIFY(progress.size() > 10 && std::ranges::is_sorted(progress) && progress.back() <= 1);

        const LoadedList longer = load(toAndFro(maxListMoves) + "AB");
        QVERIFY(!longer.game && longer.detail.contains("hanoi-cli check"));
    }

    void refusesTooManyBytesUnread() {
        const LoadedList list =
            loadMoveList(QByteArray(maxListBytes + 1, Qt::Uninitialized), {}, [](double) { return false; });
        QVERIFY(!list.game && !list.cancelled && list.detail.contains("larger than"));
    }

    void cancelsWhileReadingOrPlaying() {
        for (const double limit : {0.1, 0.8}) {
            const LoadedList list =
                loadMoveList(toAndFro(200'000), {}, [=](double fraction) { return fraction < limit; });
            QVERIFY(list.cancelled && !list.game);
        }
    }
};

QTEST_GUILESS_MAIN(ListLoadingTest)
#include "list_loading_test.moc"
