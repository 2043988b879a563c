#include "app/storage/files.h"
#include "common/translations.h"
#include "common/words.h"
#include "learn/tree_drawing.h"
#include "program/program.h"
#include "program/python_process.h"
#include "program/python_text.h"

#include <QPainter>
#include <QSignalSpy>
#include <QTest>

using namespace hanoi;
using namespace std::chrono_literals;

namespace {

QString readText(const QString& path) {
    return QString::fromUtf8(storage::readFile(path, 1'000'000));
}

/// Learn and its editor, on folders that may be used again for a restart.
struct Classroom {
    explicit Classroom(const QTemporaryDir& folder)
        : places{folder.filePath("data"), folder.filePath("settings.ini")} {}

    /// Runs the real Python, and returns the message.
    QString run() {
        program.run();
        return QTest::qWaitFor([this] { return !program.running(); }, 30'000) ? lesson.line()->text() : QString();
    }

    [[nodiscard]] QString board() const { return Words::text(lesson.scene().step.position); }

    Places places;
    Preferences preferences{places.settingsFile};
    Playback playback{preferences};
    Desk desk;
    Learn learn{places, playback};
    Program program{places, learn, desk};
    LessonModel& lesson = *learn.lesson();
    SourceModel& source = *program.source();
};

/// Every step agrees with the one before it, and with what the trace says of its moves and calls.
void verifySteps(const Trace& trace) {
    Trace::Step last = trace.at(0);
    for (Count number = 1; number <= std::min<Count>(trace.lastStep(), 400); ++number) {
        const Trace::Step step = trace.at(number);
        QVERIFY(step.output.starts_with(last.output));
        QVERIFY(step.moves == last.moves + (step.move ? 1 : 0));
        QVERIFY(step.position == (step.move ? last.position.after(*step.move) : last.position));
        QVERIFY(!step.move || (trace.stepOfMove(step.moves) == number && step.output.size() > last.output.size()));
        for (const Trace::Frame& frame : step.stack)
            QVERIFY(frame.line > 0 && frame.call.firstStep <= number && number <= frame.call.lastStep);
        last = step;
    }
}

bool isAlive(const QString& process) {
    QFile status("/proc/" + process + "/stat");
    return status.open(QFile::ReadOnly) && !status.readAll().contains(") Z ");
}

} // namespace

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(QLocale("en_US")); }

    void studentsPrograms_data() {
        QTest::addColumn<QStringList>("claims");
        QTest::addColumn<QString>("source");
        for (const QString& sample : readText(SAMPLES "/student-programs.txt").split("\n=== ").mid(1)) {
            const QStringList head = sample.section("\n---\n", 0, 0).split('\n');
            QTest::newRow(qPrintable(head[0])) << head.mid(1) << sample.section("\n---\n", 1);
        }
    }

    void studentsPrograms() {
        QFETCH(const QStringList, claims);
        QFETCH(const QString, source);
        const auto claimed = [&](const QString& key) {
            return claims.filter(QRegularExpression('^' + key + ": "))
                .replaceInStrings(QRegularExpression("^\\w+: "), "");
        };
        const QTemporaryDir folder;
        Classroom room(folder);
        QVERIFY(room.program.takesText(source));
        room.lesson.start(Puzzle::classic(claimed("disks").value(0, "3").toInt()));
        QCOMPARE(room.source.call(), claimed("call").value(0));

        const QString message = room.run();
        for (const QString& part : claimed("says"))
            QVERIFY2(message.contains(part), qPrintable(message));
        for (const QString& part : claimed("omits"))
            QVERIFY2(!message.contains(part), qPrintable(message));
        QVERIFY(room.lesson.atStart() || room.lesson.line()->tone() == MessageLine::Trouble);
        for (const QString& frame : claimed("frame"))
            QCOMPARE(room.lesson.scene().frames.at(0).call, frame);
        for (const QString& board : claimed("board"))
            QCOMPARE(room.board(), board);
        for (const QString& counter : claimed("counter"))
            QCOMPARE(room.lesson.scene().progress, counter);
        verifySteps(room.lesson.trace());
        room.lesson.scrub(1);
        for (const QString& board : claimed("ends"))
            QCOMPARE(room.board(), board);
    }

    void eachBrokenProgramShowsItsBug() {
        const QStringList causes{
            "hanoi(2, 'A', 'B', 'C') should leave disks 1 and 2 on B, but left disk 1 on A.",
            "n has gone from 3 to -996, and no base case has ended it.",
            "hanoi(1, 'A', 'C', 'B') should leave disk 1 on C, but left disk 1 on A.",
            "hanoi(2, 'A', 'B', 'C') should leave disks 1 and 2 on B, but prints move 3, which is illegal.",
            "n is 3 in call after call, so no base case is ever reached."};
        const QStringList lines{" Its call at line 7 gets the wrong rods.", "", "",
                                " It does not move disk 2 before its call at line 6.", ""};
        const QStringList counters{"Move 3 of 7", "Move 0 of 7", "Move 0 of 3", "Move 2 of 7", "Move 0 of 7"};
        const QTemporaryDir folder;
        Classroom room(folder);
        for (int bug = 0; bug < causes.size(); ++bug) {
            room.program.openBug(bug);
            const QString message = room.run();
            QVERIFY2(message.endsWith(causes[bug] + lines[bug]), qPrintable(message));
            QCOMPARE(room.lesson.scene().progress, counters[bug]);
        }
    }

    void everySwapOfRodsIsTracedToItsLine() {
        const QStringList right{"def hanoi(n, src, dst, aux):",        "    if n > 0:",
                                "        hanoi(n - 1, src, aux, dst)", "        print(src, '->', dst)",
                                "        hanoi(n - 1, aux, dst, src)", "hanoi(4, 'A', 'C', 'B')"};
        const QTemporaryDir folder;
        Classroom room(folder);
        for (const int line : {3, 5}) {
            QStringList rods{"aux", "dst", "src"};
            for (bool more = true; more; more = std::ranges::next_permutation(rods).found) {
                QStringList program = right;
                program[line - 1] = "        hanoi(n - 1, " + rods.join(", ") + ')';
                QVERIFY(room.program.takesText(program.join('\n')));
                const QString message = room.run();
                const QString wanted = program == right ? "fewest" : QString("line %1 gets the wrong rods.").arg(line);
                QVERIFY2(message.contains(wanted), qPrintable(program[line - 1] + message));
            }
        }
    }

    void theRunningCallCoversNoCaller() {
        const QTemporaryDir folder;
        Classroom room(folder);
        room.lesson.start(Puzzle::classic(6));
        TreeStyle style{.font = QFont()};
        style.font.setPixelSize(20);
        const Trace& trace = room.lesson.trace();
        const TreeLayout tree = layOutCallTree({0, 0, 1100, 230}, trace, trace.at(trace.stepOfMove(3)), style);
        const auto running = std::ranges::find(tree.nodes(), TreeLayout::State::Active, &TreeLayout::Node::state);
        const TreeLayout::Node& caller = tree.nodes()[running->parent];
        QVERIFY(!caller.labelled && tree.foldedCalls() == 0);
        QVERIFY(!running->box.intersects(caller.box));
    }

    void noEdgeCrossesTheNoteOnFoldedCalls() {
        const QTemporaryDir folder;
        Classroom room(folder);
        room.program.openBug(1);
        room.run();
        QImage image(500, 110, QImage::Format_RGB32);
        image.fill(Qt::white);
        TreeStyle style{.font = QFont(), .muted = Qt::white};
        style.font.setPixelSize(12);
        const Trace::Step& step = room.lesson.scene().step;
        QPainter painter(&image);
        drawCallTree(painter, image.rect(), room.lesson.trace(), step, style);
        const QRect running =
            layOutCallTree(image.rect(), room.lesson.trace(), step, style).nodes().back().box.toRect();
        for (int x = 0; x < running.left() - 2; ++x) {
            for (int y = running.top() + 4; y < running.bottom(); ++y)
                QVERIFY(qGray(image.pixel(x, y)) > 200);
        }
    }

    void aTypedCallIsNoGuess() {
        const QTemporaryDir folder;
        Classroom room(folder);
        QVERIFY(room.program.takesText("def go(n):\n    1 / 0\n"));
        QVERIFY(room.run().contains("Call box"));
        room.source.setCall("go(2)");
        QVERIFY(room.run().endsWith("division by zero"));
    }

    void eachListingRunsAsItsLessonDoes() {
        const QTemporaryDir folder;
        Classroom room(folder);
        for (int method = 0; method <= static_cast<int>(Method::FourRods); ++method) {
            room.lesson.teach(
                Words::puzzle(choice(method, Method::FourRods) == Method::AnyPosition ? "CABB to CCCC" : "AAAA to CCCC")
                    .value(),
                Method::Recursive);
            room.lesson.setAlgorithm(method);
            const std::shared_ptr<const Trace> builtIn = room.lesson.walkthrough().trace;
            room.program.editListing();
            const QString message = room.run();
            QVERIFY2(room.lesson.line()->tone() == MessageLine::Success, qPrintable(QString::number(method) + message));
            const Trace& own = room.lesson.trace();
            QVERIFY(own.moveCount() == builtIn->moveCount());
            for (Count move = 1; move <= own.moveCount(); ++move)
                QVERIFY(own.at(own.stepOfMove(move)).move == builtIn->at(builtIn->stepOfMove(move)).move);
        }
    }

    void framesShowTheirLocalsAsTheyWere() {
        const QTemporaryDir folder;
        Classroom room(folder);
        QVERIFY(room.program.takesText(
            "def go(n):\n    seen = []\n    for i in range(n):\n        seen.append(i)\n    1 / 0\ngo(2)\n"));
        QVERIFY(room.run().contains("line 5"));
        const auto variables = [&] { return room.learn.stack()->variables().remove(QChar::Nbsp); };
        QCOMPARE(variables(), "n=2, seen=[0, 1], i=1");
        room.lesson.seek(room.lesson.step() - 3);
        QCOMPARE(variables(), "n=2, seen=[0], i=1");
    }

    void onlyRunRunsAndOnlySaveWrites() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("work.py");
        const QString text = "open('ran', 'w')\n";
        storage::writeFile(path, text.toUtf8());
        {
            Classroom room(folder);
            QVERIFY(room.program.takesFile(path));
            room.source.setText(text + "print(1)\n");
            QVERIFY(!room.program.running());
        }
        Classroom room(folder);
        QVERIFY(room.lesson.showsProgram());
        QCOMPARE(room.source.text(), text + "print(1)\n");
        QVERIFY(room.program.takesFile(path));
        QVERIFY(room.source.unsaved());
        QVERIFY(!QFile::exists(folder.filePath("ran")));
        room.run();
        QVERIFY(QFile::exists(folder.filePath("ran")));
        QCOMPARE(readText(path), text);
        room.source.save();
        QCOMPARE(readText(path), room.source.text());

        storage::writeFile(path, "# Changed in another editor.\n");
        const QSignalSpy asked(&room.desk, &Desk::fileWanted);
        room.source.save();
        QCOMPARE(asked.size(), 1);
        QCOMPARE(readText(path), "# Changed in another editor.\n");
    }

    void editsOutliveTheNextProgram() {
        const QTemporaryDir folder;
        Classroom room(folder);
        room.program.editListing();
        room.source.setText("print('mine')");
        room.program.openBug(0);
        room.program.openBug(1);
        QCOMPARE(room.source.listEarlier().size(), 1);
        room.source.openEarlier(0);
        QCOMPARE(room.source.text(), "print('mine')");

        room.lesson.leaveProgram();
        room.program.editListing();
        QCOMPARE(room.source.text(), "print('mine')");
        room.desk.notice()->take(0);
        QVERIFY(room.source.text().contains("def hanoi"));
        QCOMPARE(room.source.listEarlier().size(), 1);
    }

    void aDraftOfVersionOneOpensWhole() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("data/programs"));
        QVERIFY(QFile::copy(SAMPLES "/program-1.json", folder.filePath("data/programs/one.json")));
        storage::writeFile(folder.filePath("data/programs/damaged.json"), "{");
        Classroom room(folder);
        QCOMPARE(room.source.listEarlier().size(), 1);
        room.source.openEarlier(0);
        QCOMPARE(room.source.text(), "def shift(n, a, b, c):\n    print(a, '→', b)\n");
        QCOMPARE(room.source.call(), "shift(2, 'A', 'C', 'B')");
        QCOMPARE(room.source.name(), "homework.py");
        QCOMPARE(room.source.folder(), "/home/student");
        QVERIFY(room.source.unsaved() && room.lesson.disks() == 4);
    }

    void badFilesChangeNothing() {
        const QTemporaryDir folder;
        Classroom room(folder);
        const QString path = folder.filePath("bad.py");
        for (const QByteArray& bytes : {QByteArray("print('\xe9')"), QByteArray(SourceModel::largest + 1, '#')}) {
            storage::writeFile(path, bytes);
            QVERIFY_THROWS_EXCEPTION(storage::FileError, room.program.takesFile(path));
            QVERIFY(!room.lesson.showsProgram());
        }
        storage::writeFile(path, "\xef\xbb\xbfprint(1)\r\n");
        QVERIFY(room.program.takesFile(path));
        QCOMPARE(room.source.text(), "print(1)\n");
    }

    void outputIsNotTakenForAProgram() {
        for (const char* text :
             {"Move disk 1 from A to C\n", "from A to C\nfrom A to B\n", "moves = [('A', 'C')]",
              "A -> C\nTraceback:\n    print(a, b)\n", "Here is my answer:\ndef hanoi(n):\n  pass\nA -> C"})
            QVERIFY2(!python::looksLikeProgram(text), text);
        QVERIFY(python::looksLikeProgram(python::tidied("```python\n# Homework\ndef hanoi(n):\n    pass\n```\n")));
    }

    void stopEndsTheChildrenToo() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("parent.py");
        storage::writeFile(
            path, "import os, subprocess, time\n"
                  "print('Move disk 1 from A to C')\n"
                  "children = [subprocess.Popen(['sleep', '60'], start_new_session=new) for new in (False, True)]\n"
                  "with open('part', 'w') as file: print(os.getpid(), *(c.pid for c in children), file=file)\n"
                  "os.rename('part', 'ids'); time.sleep(60)\n");
        Classroom room(folder);
        QVERIFY(room.program.takesFile(path));
        room.program.run();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("ids")), 9000);
        const QStringList processes = readText(folder.filePath("ids")).simplified().split(' ');
        QVERIFY(processes.size() == 3 && std::ranges::all_of(processes, isAlive));
        room.program.stop();
        QTRY_VERIFY(!room.program.running() && std::ranges::none_of(processes, isAlive));
        QCOMPARE(room.lesson.line()->headline(), "You stopped the program, at line 5.");
        QVERIFY(room.lesson.trace().moveCount() == 1);
    }

    void aSleeperStopsAtTheTimeLimit() {
        // NOLINTNEXTLINE(misc-const-correctness): its events change it
        PythonProcess process({.source = "import time\ntime.sleep(60)\n", .limits = {.time = 1s}});
        std::optional<programs::Ending::Kind> reason;
        connect(&process, &PythonProcess::finished, this,
                [&](const std::string&, programs::Ending::Kind why) { reason = why; });
        QTRY_VERIFY(reason == programs::Ending::Kind::TooSlow);
    }

    void anEditAbandonsTheRun() {
        const QTemporaryDir folder;
        Classroom room(folder);
        QVERIFY(room.program.takesText("import time\nprint(time.sleep(60))\n"));
        room.program.run();
        room.source.setText("print('A -> C')");
        QVERIFY(!room.program.running() && room.lesson.atEnd());
        QVERIFY(room.run().contains("solves 1 disk"));
    }

    void withoutPythonItSaysHowToGetIt() {
        const QTemporaryDir folder;
        Classroom room(folder);
        room.program.editListing();
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", folder.path().toUtf8());
        const QString message = room.run();
        qputenv("PATH", path);
        QVERIFY(message.contains("apt install python3"));
        QVERIFY(room.run().contains("solves 3 disks"));
    }
};

QTEST_MAIN(ProgramTest)

#include "program_test.moc"
