#include "app/storage/autosave.h"
#include "tests/core/samples.h"
#include "tests/storage/faults.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QSysInfo>
#include <QTemporaryDir>
#include <QTest>

using namespace hanoi;
using namespace hanoi::storage;
using namespace hanoi::test;

class AutosaveTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void theFirstStartHasNoGamesAndNoFolder() {
        const QString fresh = m_folder->filePath("new/folder");
        {
            Autosave window(fresh);
            const Autosave::Resumed resumed = window.resume();
            QVERIFY(resumed.games.empty() && resumed.problems.empty());
            window.save(Session(m_three));
        }
        QCOMPARE(Autosave(fresh).resume().games, std::vector{m_three});
    }

    void readsVersion1() {
        writeFile(m_folder->filePath("autosave-1.json"), sample("autosave-1.json"));
        QCOMPARE(resumedGames(), (std::vector{m_four, m_three}));
    }

    void readsVersion2AndWritesItOnlyForOtherRules() {
        Game fourRods(Puzzle::towers(3, Rules(4, Rules::Kind::Adjacent)));
        fourRods.play(Rod::A, Rod::B);
        const Game classic(Puzzle::classic(3));
        writeFile(m_folder->filePath("autosave-2.json"), sample("autosave-2.json"));
        Autosave window(folder());
        QCOMPARE(window.resume().games, (std::vector{fourRods, classic}));
        window.save(Session({fourRods, classic}));
        QVERIFY(contentsOf(files("*.json")[0]).contains(R"("version": 2)"));
        window.save(Session(classic));
        QVERIFY(contentsOf(files("*.json")[0]).contains(R"("version": 1)"));
    }

    void resumesTheGameOnTheBoardThoughALaterOneWasUndone() {
        Session session({m_three, m_four});
        session.undo();
        session.undo();
        Autosave(folder()).save(session);
        QCOMPARE(resumedGames(), (std::vector{session.games()[1], m_three}));
    }

    void keepsTheLatestGamesWithMovesUnfinishedOnesFirst() {
        const Game untouched = played(5, "");
        std::vector games{m_four, untouched};
        for (std::size_t win = 0; win < Autosave::maxOtherGames + 5; ++win) {
            games.push_back(played(1, "AC"));
            games.back().setElapsed(Milliseconds{win});
        }
        games.push_back(untouched);
        Autosave(folder()).save(Session(games));
        games.erase(games.begin() + 1, games.end() - Autosave::maxOtherGames);
        QCOMPARE(resumedGames(), games);
    }

    void twoWindowsLoseNeitherGame() {
        {
            Autosave first(folder());
            first.save(Session(m_three));
            backdateFiles();
            Autosave second(folder());
            QVERIFY(second.resume().games.empty());
            second.save(Session({m_five, m_four}));
        }
        const std::vector all{m_five, m_three, m_four};
        {
            Autosave third(folder());
            QCOMPARE(third.resume().games, all);
            QVERIFY(resumedGames().empty());
            QCOMPARE(files("*.json").size(), 2);
            third.save(Session(all));
        }
        QCOMPARE(files("*").size(), 1);
        QCOMPARE(resumedGames(), all);
    }

    void aLockLeftByAnotherComputerIsCleared() {
        // The second computer has our name, as copies of one disk image do.
        for (const QString& host : {QStringLiteral("elsewhere"), QSysInfo::machineHostName()}) {
            Autosave(folder()).save(Session(m_three));
            writeFile(files("*.json")[0] + ".lock", lockFrom(host));
            {
                Autosave window(folder());
                QCOMPARE(window.resume().games, std::vector{m_three});
                window.save(Session(m_three));
            }
            QCOMPARE(files("*").size(), 1);
        }
    }

    void aWindowStillOpenOnAnotherComputerIsCopiedAndKeepsItsFile() {
        const std::vector games{m_five, m_three};
        Autosave other(folder());
        other.save(Session(games));
        const QString theirs = files("*.json")[0];
        QFile lock(theirs + ".lock");
        QVERIFY(lock.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && lock.write(lockFrom("elsewhere")) > 0);
        for (int start = 0; start < 2; ++start) {
            Autosave window(folder());
            QCOMPARE(window.resume().games, games);
            window.save(Session(games));
            QVERIFY(QFile::exists(theirs));
        }
    }

    void aFolderThatDoesNotPassLocksOnLosesNeitherGame() {
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Could not remove our own lock file"));
        {
            Autosave other(folder());
            other.save(Session(m_three));
            backdateFiles();
            writeFile(files("*.lock")[0], lockFrom("elsewhere"));
            Autosave window(folder());
            QCOMPARE(window.resume().games, std::vector{m_three});
            other.save(Session(m_four));
            window.save(Session(m_five));
        }
        QVERIFY(std::ranges::is_permutation(resumedGames(), std::vector{m_four, m_five}));
    }

    void aDamagedAutosaveIsSetAsideAndNeverOverwritten() {
        const QString path = m_folder->filePath("autosave-1.json");
        const std::vector<std::pair<QByteArray, QString>> damages{
            {sample("autosave-1.json").left(90), "cut short"},
            {sample("autosave-1.json").replace(R"("version": 1)", R"("version": 99)"), "newer version"},
            {sample("autosave-1.json").replace("AC:", "CA:"), "Move 1 is illegal"},
            {sample("autosave-1.json").replace("games", "names"), R"("games")"},
            {sample("records-1.json"), "another kind of file"},
        };
        Autosave(folder()).save(Session(m_five));
        QByteArrayList expected;
        for (const auto& [bytes, cause] : damages) {
            writeFile(path, bytes);
            Autosave window(folder());
            const Autosave::Resumed resumed = window.resume();
            QCOMPARE(resumed.games, std::vector{m_five});
            QCOMPARE(resumed.problems.size(), 1);
            QVERIFY2(names(resumed.problems[0], path, cause), qPrintable(resumed.problems[0]));
            QVERIFY(resumed.problems[0].contains(QFileInfo(files("*.aside-*").last()).fileName()));
            window.save(Session(m_five));
            expected.append(bytes);
        }
        QVERIFY(std::ranges::equal(files("*.aside-*"), expected, {}, contentsOf));
    }

    void aReadOnlyOrFullDiskStillResumesAndKeepsTheLastGoodSave() {
#ifdef Q_OS_UNIX
        Autosave(folder()).save(Session(m_three));
        QFile::setPermissions(files("*.json")[0], QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
        std::vector<Game> resumed;
        const auto playOn = [&] {
            Autosave window(folder());
            resumed.push_back(window.resume().games.at(0));
            window.save(Session(m_four));
        };
        QVERIFY(names(errorWhenReadOnly(folder(), playOn), folder(), qt_error_string(EACCES)));
        QVERIFY(names(errorWhenFull(0, playOn), folder(), qt_error_string(EFBIG)));
        QCOMPARE(resumed, (std::vector{m_three, m_three}));
        QCOMPARE(resumedGames(), std::vector{m_three});
#else
        QSKIP("Needs POSIX to make writes fail");
#endif
    }

    void aKillDuringASaveLosesOnlyThatSave() {
#ifdef Q_OS_UNIX
        const Session large(longGame(1000));
        Autosave(folder()).save(Session(m_three));
        // Killed as it locks the old file, in its first save, and in its second.
        for (const auto& [bytes, savesFirst] : {std::pair{0U, false}, {1000U, false}, { 1000U, true }}) {
            QVERIFY(killedWhileWriting(bytes, [&, savesTwice = savesFirst] {
                Autosave window(folder());
                window.resume();
                if (savesTwice)
                    window.save(Session(m_four));
                window.save(large);
            }));
            QVERIFY(!files("*.lock").empty());
            std::vector<Game> onFullDisk;
            errorWhenFull(0, [&] { onFullDisk = resumedGames(); });
            QCOMPARE(onFullDisk, std::vector{savesFirst ? m_four : m_three});
            QCOMPARE(resumedGames(), std::vector{savesFirst ? m_four : m_three});
        }
#else
        QSKIP("Needs POSIX to kill a save halfway");
#endif
    }

private:
    /// What QLockFile writes: the process, the program, the computer's name and id, and the id of its last start.
    static QByteArray lockFrom(const QString& host) { return "4242\nhanoi\n" + host.toUtf8() + "\nabcd\n1234\n"; }

    [[nodiscard]] QString folder() const { return m_folder->path(); }
    [[nodiscard]] std::vector<Game> resumedGames() const { return Autosave(folder()).resume().games; }

    [[nodiscard]] QStringList files(const QString& pattern) const {
        return QDir(folder())
            .entryList({pattern}, QDir::Files, QDir::Name)
            .replaceInStrings("autosave", folder() + "/autosave");
    }

    /// Two saves in a row may get the same time stamp.
    void backdateFiles() const {
        for (const QString& path : files("*.json")) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        }
    }

    std::optional<QTemporaryDir> m_folder;
    Game m_three = played(3, "AC AB");
    Game m_four = played(4, "AB");
    Game m_five = played(5, "AC");
};

QTEST_GUILESS_MAIN(AutosaveTest)
#include "autosave_test.moc"
