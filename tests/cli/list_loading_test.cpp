#include "app/storage/game_file.h"
#include "app/storage/list_loading.h"
#include "app/storage/move_export.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::storage;

namespace {

LoadedList load(const QByteArray& bytes, const movelist::Options& options = {}) {
    return loadMoveList({{}, bytes}, options, [](double) {});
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
    void playsTheLegalMoves() {
        const Game game = gameOf(load("Hanoi\n0 1\n0 2\n1 2\n"));
        QCOMPARE(game.puzzle(), Puzzle::classic(2));
        QVERIFY(game.solved() && game.cursor() == 3 && game.help().moveList);
        QVERIFY(gameOf(load("A C\nA C\nC B\n")).length() == 1);
        QVERIFY(!load("Segmentation fault").game);
        QVERIFY(loadMoveList({"missing.txt"}, {}).fileError.contains("missing.txt"));
    }

    void readsWhatTheGameSavesAndExports() {
        for (const int disks : {1, 2, 3, 5}) {
            Game game(Puzzle::classic(disks));
            game.play(Rod::A, Rod::B);
            game.noteRefusal({Refusal::Kind::EmptyRod, Rod::C, Rod::A});
            game.solve(game.toGo());
            for (const QByteArray& bytes :
                 {exportMoves(game, ExportFormat::Text), exportMoves(game, ExportFormat::Csv), encodeGame(game)}) {
                const Game read = gameOf(load(bytes));
                QVERIFY2(read.solved() && read.length() == game.length(), bytes);
            }
        }
    }

    void takesMovesUpToTheLimitWithProgress() {
        std::vector<double> progress;
        const LoadedList list =
            loadMoveList({{}, toAndFro(maxListMoves)}, {}, [&](double fraction) { progress.push_back(fraction); });
        QVERIFY(gameOf(list).length() == maxListMoves);
        QVERIFY(progress.size() > 10 && std::ranges::is_sorted(progress) && progress.back() <= 1);

        const LoadedList longer = load(toAndFro(maxListMoves) + "AB");
        QVERIFY(!longer.game && longer.tooLong);
        QVERIFY(load(QByteArray(maxListBytes + 1, ' ')).tooLong);
    }

    void stopsWhileReadingOrPlaying() {
        for (const double limit : {0.1, 0.6}) {
            std::stop_source stop;
            movelist::Options options;
            options.stop = stop.get_token();
            const LoadedList list = loadMoveList({{}, toAndFro(200'000)}, options, [&](double fraction) {
                if (fraction >= limit)
                    stop.request_stop();
            });
            QVERIFY(gameOf(list).length() < 200'000);
        }
    }
};

QTEST_GUILESS_MAIN(ListLoadingTest)
#include "list_loading_test.moc"
