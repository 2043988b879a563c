#include "common/translations.h"
#include "learn/tree_drawing.h"
#include "tests/models/classroom.h"

#include <QPainter>

using namespace hanoi;
using namespace hanoi::samples;

namespace {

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

} // namespace

/// What Learn shows and says of a run.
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
};

QTEST_MAIN(ProgramTest)

#include "program_test.moc"
