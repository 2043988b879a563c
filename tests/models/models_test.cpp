#include "app.h"
#include "board/board_layout.h"
#include "common/words.h"
#include "learn/learn.h"
#include "map/map_model.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace hanoi;

namespace {

/// Whether a flight keeps to the area, and off every other disk and every rod that it is not threaded on.
bool fliesClear(const BoardLayout& layout, const QRectF& area, const Position& before, const Move& move) {
    const QRectF from = layout.restBox(before, move.disk, move.from);
    const QRectF to = layout.restBox(before, move.disk, move.to);
    for (int frame = 0; frame <= 100; ++frame) {
        const QRectF box = layout.flightBox(from, to, frame / 100.0).adjusted(0.01, 0.01, -0.01, -0.01);
        const auto hitsRod = [&](Rod rod) {
            return box.intersects(layout.rodBox(rod)) && qAbs(box.center().x() - layout.rodBox(rod).center().x()) > 1;
        };
        if (!area.contains(box) || std::ranges::any_of(allRods, hitsRod))
            return false;
        for (int other = 1; other <= before.disks(); ++other) {
            if (other != move.disk && box.intersects(layout.restBox(before, other, before.rodOf(other))))
                return false;
        }
    }
    return true;
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void aFlightMeetsNoRodAndNoDisk() {
        std::mt19937_64 random(5);
        for (const QSizeF size : {QSizeF(330, 150), QSizeF(740, 260), QSizeF(500, 900), QSizeF(3700, 1500)}) {
            for (const int disks : {1, 2, 3, 5, 10, 33, 64}) {
                Position position = Position::tower(disks, Rod::A);
                for (int tries = 0; tries < 40; ++tries) {
                    const auto result = tryMove(position, allRods[random() % 3], allRods[random() % 3]);
                    if (const Move* move = std::get_if<Move>(&result))
                        QVERIFY(fliesClear({size, disks}, {{}, size}, position, *move));
                    position = position.with(static_cast<int>(random() % 64) % disks + 1, allRods[random() % 3]);
                }
            }
        }
    }

    void settingsOfVersionOneOpenWhole() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(SAMPLES "/settings-1.ini", folder.filePath("settings.ini")));
        App app(folder.path(), folder.filePath("settings.ini"));
        // No value in the sample is a default, so each one shows that its key was read.
        const QSettings sample(SAMPLES "/settings-1.ini", QSettings::IniFormat);
        for (const QString& key : sample.allKeys()) {
            QVariant value;
            for (const QObject* group :
                 QObjectList{app.preferences(), &app.game()->settings(), app.learn()->settings()})
                value = value.isValid() ? value : group->property(key.toLatin1());
            QVariant stored = sample.value(key);
            QVERIFY2(key == "version" || (stored.convert(value.metaType()) && value == stored), qPrintable(key));
        }
        QCOMPARE(app.preferences()->recentFiles, (QStringList{"one.hanoi", "two.txt"}));
        QVERIFY(app.learn()->lesson()->looping());
        QCOMPARE(app.learn()->narrator()->progress(), "Move 6 of 15");
    }

    void twoWindowsKeepEachOthersSettings() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        {
            Preferences one(path);
            Preferences other(path);
            one.set(&Preferences::speed, 5);
            other.set(&Preferences::recentFiles, {"a, b.hanoi"});
        }
        QCOMPARE(Preferences(path).speed, 5);
        QCOMPARE(Preferences(path).recentFiles, QStringList{"a, b.hanoi"});
    }

    void anotherPuzzleKeepsTheUnfinishedGame() {
        const QTemporaryDir folder;
        const auto run = [&folder](const App::Launch& launch, const std::function<void(GameModel&)>& play) {
            App app(folder.path(), folder.filePath("settings.ini"));
            app.launch(launch);
            play(*app.game());
            return app.game()->board()->positionText();
        };
        QCOMPARE(run({}, [](GameModel& game) { game.propose({1, Rod::A, Rod::B}); }), "AAB");
        QCOMPARE(run({Puzzle::classic(6), true, {}}, [](GameModel&) {}), "AAB");
        QCOMPARE(run({Puzzle::classic(5), false, {}}, [](GameModel&) {}), "AAAAA");
        QCOMPARE(run({}, [](GameModel& game) { game.undo(); }), "AAB");
    }

    void aLessonFromFlagsIgnoresTheRulesOfAnUnfinishedGame() {
        const QTemporaryDir folder;
        {
            App app(folder.path(), folder.filePath("settings.ini"));
            app.launch({Puzzle::towers(3, Rules(4)), false, {}});
            app.game()->propose({1, Rod::A, Rod::B});
        }
        App app(folder.path(), folder.filePath("settings.ini"));
        app.launch({Puzzle::classic(5), true, {}});
        QCOMPARE(app.activity()->puzzle(), Puzzle::classic(5));
        QCOMPARE(app.game()->board()->positionText(), "AAB");
        QVERIFY(!app.game()->helped());
    }

    void aLongRouteIsDrawnFromItsStart() {
        const QTemporaryDir folder;
        App app(folder.path(), folder.filePath("settings.ini"));
        Game game(Puzzle::classic(13));
        const Solution solution(game.puzzle());
        for (std::uint64_t done = 0; done < solution.length(); ++done)
            game.play(solution.moveAfter(done).from, solution.moveAfter(done).to);
        app.game()->start(game);
        const QList<QPolygonF> route = app.map()->route().lines;
        QCOMPARE(route.size(), 1);
        QCOMPARE(route[0].first(), QPointF(0.5, 0));
        QVERIFY(QLineF(route[0].last(), {1, 1}).length() < 0.01);
    }

    void digitsAreGroupedAsTheLocaleDoes() {
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(Words::number(power(3, 64)), "3.433.683.820.292.512.484.657.849.089.281");
        QCOMPARE(Words::number(power(10, 21)), "1.000.000.000.000.000.000.000");
        QLocale::setDefault(QLocale::c());
    }
};

QTEST_MAIN(ModelsTest)

#include "models_test.moc"
