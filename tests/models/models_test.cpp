#include "app.h"
#include "board/board_layout.h"
#include "common/words.h"
#include "learn/learn.h"
#include "learn/tree_layout.h"
#include "map/map_model.h"

#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace hanoi;

namespace {

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(120'000);
    return process.exitCode() == 0 ? process.readAllStandardOutput().replace("\r", "") : process.readAllStandardError();
}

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

    void theTreeCostsPixelsAndKeepsTheActiveCallInView() {
        const Lesson lesson(Algorithm::Recursive, Position::tower(64, Rod::A), Rod::C);
        const QRectF area(0, 0, 1800, 220);
        std::mt19937_64 random(9);
        for (int tries = 0; tries < 200; ++tries) {
            const TreeLayout tree(lesson, lesson.stepOfMove((random() << (tries % 64)) | only(64)), area, {80, 28});
            QVERIFY(tree.nodes().size() < 300);
            const auto active = std::ranges::find(tree.nodes(), TreeLayout::State::Active, &TreeLayout::Node::state);
            QVERIFY(active != tree.nodes().end() && area.contains(active->centre));
        }
    }

    void everyStepHasALineInEveryLanguage() {
        for (const Algorithm algorithm : {Algorithm::Recursive, Algorithm::AnyPosition, Algorithm::Iterative}) {
            const Position tower = Position::tower(3, Rod::A);
            const Lesson lesson(algorithm, algorithm == Algorithm::AnyPosition ? tower.with(3, Rod::C) : tower, Rod::C);
            for (const Language language : {Language::Pseudocode, Language::Python, Language::Cpp, Language::Java}) {
                const Listing listing(algorithm, language);
                for (Count step = 1; step <= lesson.lastStep(); ++step)
                    QVERIFY(listing.numberOf(lesson.at(step).line) > 0);
            }
        }
    }

    void aCopiedListingPrintsTheLessonsMoves_data() {
        QTest::addColumn<int>("algorithm");
        QTest::addColumn<int>("language");
        QTest::addColumn<QString>("start");
        const std::array<std::pair<int, const char*>, 4> cases{{{0, "BBBB"}, {1, "ACBCAB"}, {2, "AAAA"}, {2, "BBBBB"}}};
        for (const auto& [algorithm, start] : cases) {
            for (int language = 1; language <= 3; ++language)
                QTest::addRow("%d in %d from %s", algorithm, language, start) << algorithm << language << start;
        }
    }

    void aCopiedListingPrintsTheLessonsMoves() {
        QFETCH(const int, algorithm);
        QFETCH(const int, language);
        QFETCH(const QString, start);
        const Lesson lesson(static_cast<Algorithm>(algorithm), std::get<Position>(parsePosition(start.toStdString())),
                            Rod::C);
        QString expected;
        for (std::uint64_t move = 1; move <= lesson.solution().length(); ++move) {
            const Position before = lesson.at(lesson.stepOfMove(move) - 1).position;
            expected +=
                Words::instruction(moveBetween(before, lesson.at(lesson.stepOfMove(move)).position)).chopped(1) + '\n';
        }

        const QTemporaryDir folder;
        QFile source(folder.filePath(QStringList{"", "hanoi.py", "hanoi.cpp", "Hanoi.java"}[language]));
        QVERIFY(source.open(QFile::WriteOnly));
        source.write(Listing(lesson.algorithm(), static_cast<Language>(language)).program(lesson).toUtf8());
        source.close();
        if (static_cast<Language>(language) == Language::Python) {
            QCOMPARE(outputOf("python3", {source.fileName()}), expected);
        } else if (static_cast<Language>(language) == Language::Cpp) {
            QCOMPARE(outputOf(COMPILER, {"-std=c++17", source.fileName(), "-o", folder.filePath("hanoi")}), "");
            QCOMPARE(outputOf(folder.filePath("hanoi"), {}), expected);
        } else if (QStandardPaths::findExecutable("javac").isEmpty()) {
            QSKIP("There is no JDK here.");
        } else {
            QCOMPARE(outputOf("java", {source.fileName()}), expected);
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
            for (const QObject* group : QObjectList{app.preferences(), &app.game()->settings(), app.learn()->settings()})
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
