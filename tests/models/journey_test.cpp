#include "app.h"
#include "common/words.h"
#include "core/solvers/solvers.h"
#include "drill/practice.h"
#include "journey/days.h"
#include "journey/journey.h"
#include "tests/core/rules_search.h"
#include "tests/core/samples.h"

#include <QDir>
#include <QLockFile>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace hanoi;
using namespace hanoi::test;

namespace {

/// By breadth-first search, which shares no code with the solvers.
int fewest(const Puzzle& puzzle) {
    const RulesSearch search(puzzle.rules, puzzle.disks());
    return static_cast<int>(search.distancesTo(puzzle.goal)[search.numberOf(puzzle.start)]);
}

/// The length of the best classic route on which the largest disk that is out of place moves only once.
int fewestMovingLargestOnce(const Puzzle& puzzle) {
    int largest = puzzle.disks();
    while (puzzle.start.rodOf(largest) == puzzle.goal.rodOf(largest))
        --largest;
    const Rod to = puzzle.goal.rodOf(largest);
    const Rod spare = allRods[3 - indexOf(puzzle.start.rodOf(largest)) - indexOf(to)];
    Position cleared = puzzle.start;
    for (int disk = 1; disk < largest; ++disk)
        cleared = cleared.with(disk, spare);
    return fewest({puzzle.start, cleared}) + 1 + fewest({cleared.with(largest, to), puzzle.goal});
}

bool parkingSmallDisksIsBest(const JourneyStop& stop) {
    const int disks = stop.puzzle.disks();
    for (int parked = 1; parked < disks; ++parked) {
        if ((2 * fewest(Puzzle::towers(parked, stop.puzzle.rules))) + fewest(Puzzle::classic(disks - parked)) ==
            stop.par)
            return true;
    }
    return false;
}

bool showsItsChaptersIdea(const JourneyStop& stop) {
    const auto& [start, goal] = stop.puzzle;
    const Rules& rules = stop.puzzle.rules;
    const QString chapter = itinerary().chapters[stop.chapter].name;
    if (chapter == "Four rods")
        return rules.rodCount() == 4 && parkingSmallDisksIsBest(stop);
    if (chapter == "Neighbours only")
        return rules.kind() == Rules::Kind::Adjacent && stop.par > fewest({start, goal});
    if (chapter == "One way round")
        return rules.kind() == Rules::Kind::Cyclic && stop.par > fewest({start, goal});
    if (!rules.isClassic())
        return false;
    if (fewestMovingLargestOnce(stop.puzzle) > stop.par)
        return chapter == "The long way round";
    if (!goal.towerRod())
        return chapter == "Any goal";
    return chapter == (start.towerRod() ? "First towers" : "Out of a mess");
}

void playBest(GameModel& game) {
    while (!game.solved())
        game.propose(game.solver().route(game.game().position()).moveAfter(0));
}

Journey& journey() {
    return *Journey::create(nullptr, nullptr);
}

} // namespace

class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }
    void cleanup() { m_app.reset(); }

    void eachPuzzleHasItsParAndShowsItsChaptersIdea() {
        const std::vector<JourneyStop>& stops = itinerary().stops;
        QCOMPARE(stops.size(), 40U);
        for (const JourneyStop& stop : stops) {
            QVERIFY2(stop.par > 0 && stop.par == fewest(stop.puzzle), qPrintable(stop.name));
            QVERIFY2(showsItsChaptersIdea(stop), qPrintable(stop.name));
            QCOMPARE(std::ranges::count(stops, stop.puzzle, &JourneyStop::puzzle), 1);
            // The third star needs a par that the game can prove with no search.
            const Distance known = Game(stop.puzzle).fewestMoves();
            QVERIFY2(known.proved && known.moves == stop.par, qPrintable(stop.name));
        }
        QVERIFY(std::ranges::count_if(stops, [](const JourneyStop& stop) { return stop.par >= 40; }) <= 4);
    }

    void theChallengesOfTheFirstReleaseKeepTheirResults() {
        const QStringList challenges{"AAA to CCC",       "ABC to CCC",       "ACC to CCC",       "AAA to CBA",
                                     "AAAA to CCCC",     "ABAB to CCCC",     "BBBB to ACAC",     "ACB to CAB",
                                     "ACC to CAA",       "ACCC to CAAA",     "AAAAA to CCCCC",   "ABCAB to CCCCC",
                                     "BACCC to BCAAA",   "ACAB to CACB",     "ACCAB to CAACB",   "ABCABC to CCCCCC",
                                     "ACCCCC to CAAAAA", "ABABAB to BABABA", "ACCBAB to CAABCB", "ACCBCAB to CAACABC"};
        QStringList records;
        for (const QString& challenge : challenges)
            records << QStringLiteral(R"("%1": {"moves": "%2", "time": "9"})")
                           .arg(challenge)
                           .arg(fewest(*Words::puzzle(challenge)));
        QFile file(m_folder->filePath("records.json"));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(R"({"format": "hanoi-records", "version": 1, "puzzles": {)" + records.join(u',').toUtf8() + "}}");
        file.close();
        launch();
        QCOMPARE(journey().home()->stars().count(QVariant(3)), 20);
        QCOMPARE(journey().home()->stars().count(QVariant(0)), 20);
    }

    void aFirstStartOpensTheFirstPuzzleAndFlagsOpenFreePlay() {
        QVERIFY(!launch({Puzzle::classic(3), false, {}}).rated());
        QVERIFY(m_app->game()->showsToGo());
        QVERIFY(launch().rated());
        QCOMPARE(journey().title(), "First steps");
        QVERIFY(!m_app->game()->showsToGo() && !m_app->game()->canUndo());
        m_app->startTower(3);
        m_app->game()->propose({1, Rod::A, Rod::B});
        QVERIFY(!launch().rated());
    }

    void theDailyFlagTakesUpThatDaysGame() {
        const App::Launch christmas{{}, false, {}, QDate(2026, 12, 25)};
        GameModel& game = launch(christmas);
        QCOMPARE(game.puzzle(), days::puzzle(*christmas.daily));
        game.propose(game.solver().route(game.puzzle().start).moveAfter(0));
        m_app->startTower(5);
        QCOMPARE(launch(christmas).moves(), "1");
        playBest(*m_app->game());
        QCOMPARE(m_app->game()->line()->stars(), 3);
    }

    void theDailyGrowsThroughEachWeek() {
        int yesterday = 0;
        for (QDate day(2026, 12, 21); day < QDate(2027, 3, 1); day = day.addDays(1)) {
            const int today = fewest(days::puzzle(day));
            QVERIFY2(day.dayOfWeek() == 1 ? today <= 12 : today > yesterday, qPrintable(day.toString(Qt::ISODate)));
            yesterday = today;
        }
    }

    void eachQuestionHasOneBestMove() {
        std::mt19937_64 random(7);
        for (Skill skill(0); skill.level() < Skill::levels - 1; skill = skill.after(true)) {
            const Puzzle question = skill.question(random);
            const RulesSearch search(question.rules, question.disks());
            const std::vector<unsigned> distances = search.distancesTo(question.goal);
            for (const auto [from, to] : question.rules.steps()) {
                const std::variant<Move, Refusal> tried = tryMove(question.start, from, to);
                if (const Move* move = std::get_if<Move>(&tried)) {
                    QCOMPARE(distances[search.numberOf(question.start.after(*move))] <
                                 distances[search.numberOf(question.start)],
                             *move == onlyBestMove(question));
                }
            }
        }
        QVERIFY(!onlyBestMove(puzzle("ACB to CAB"))); // Two routes tie.
    }

    void playersAndPracticeOfVersionOneOpenWhole() {
        QVERIFY(QFile::copy(SAMPLES "/players-1.ini", m_folder->filePath("players.ini")));
        QVERIFY(QDir(m_folder->path()).mkpath("players/3"));
        QVERIFY(QFile::copy(SAMPLES "/best-move-1.ini", m_folder->filePath("players/3/best-move.ini")));
        GameModel& game = launch();
        QCOMPARE(journey().players()->name(), "Child, 9");
        QCOMPARE(journey().players()->all().size(), 2);
        const Practice practice(game, journey().players()->folder());
        QCOMPARE(practice.skill().level(), 5);
        QCOMPARE(practice.mistakes(9), (std::vector{puzzle("BAC to CCC (adjacent)"), puzzle("ACC to CAA")}));
    }

    void eachPlayerFindsTheirOwnGameAfterARestart() {
        playBest(launch());
        QVERIFY(!QFile::exists(m_folder->filePath("players.ini")));
        journey().players()->add("Child");
        m_app->game()->propose({1, Rod::A, Rod::B});
        QCOMPARE(launch().board()->positionText(), "AAB");
        QCOMPARE(journey().home()->stars().first(), 0);
        journey().players()->choose(0);
        QVERIFY(m_app->game()->solved());
        QCOMPARE(journey().home()->stars().first(), 3);
    }

    void aWinIsWrittenOnceItCanBe_data() {
        QTest::addColumn<bool>("locked");
        QTest::newRow("another window has the lock") << true;
        QTest::newRow("the folder can't be made") << false;
    }

    void aWinIsWrittenOnceItCanBe() {
        QFETCH(const bool, locked);
        const QString folder = locked ? m_folder->path() : m_folder->filePath("blocked/data");
        QLockFile obstacle(m_folder->filePath(locked ? "records.json.lock" : "blocked"));
        QVERIFY(obstacle.tryLock());
        RecordBook book;
        const QSignalSpy complaints(&book, &RecordBook::failed);
        book.open(folder);
        book.addWin(played(1, "AC"), 0);
        QVERIFY(book.records().find(Puzzle::classic(1)));
        QVERIFY(!QFile::exists(folder + "/records.json"));
        obstacle.unlock();
        QTRY_VERIFY(QFile::exists(folder + "/records.json"));
        QCOMPARE(complaints.size(), locked ? 0 : 1);
    }

private:
    GameModel& launch(const App::Launch& request = {}) {
        m_app.emplace(m_folder->path(), m_folder->filePath("settings.ini")).launch(request);
        return *m_app->game();
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<App> m_app;
};

QTEST_MAIN(JourneyTest)

#include "journey_test.moc"
