#include "common/words.h"
#include "learn/scene.h"

#include <QProcess>
#include <QRegularExpression>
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

QString save(const Walkthrough& lesson, const QString& path) {
    QFile source(path);
    if (source.open(QFile::WriteOnly))
        source.write(lesson.listing.program(*lesson.trace).toUtf8());
    return path;
}

Walkthrough fetchLesson(Language language) {
    QFETCH_GLOBAL(const Method, method);
    QFETCH_GLOBAL(const QString, puzzle);
    return Walkthrough::builtIn(method, Words::puzzle(puzzle).value(), language);
}

/// Runs a file, and prints the stack and the line for each line that a recursive function runs.
constexpr auto tracer = R"py(
import contextlib, inspect, io, linecache, runpy, sys
def note(frame, event, _):
    name = frame.f_code.co_name
    if name not in ("hanoi", "gather", "across", "step", "jump", "four", "three"):
        return None
    calls = []
    caller = frame
    while caller.f_code.co_name != "<module>":
        names = inspect.getargvalues(caller).args
        calls.append(f"{caller.f_code.co_name}({', '.join(str(caller.f_locals[each]) for each in names)})")
        caller = caller.f_back
    if event != "return":
        print(*calls, linecache.getline(sys.argv[1], frame.f_lineno).strip(), file=sys.__stdout__)
    return note
with contextlib.redirect_stdout(io.StringIO()):
    sys.settrace(note)
    runpy.run_path(sys.argv[1])
)py";

} // namespace

class ListingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<Method>("method");
        QTest::addColumn<QString>("puzzle");
        QTest::newRow("recursive") << Method::Recursive << "BBBB to C";
        QTest::newRow("any position") << Method::AnyPosition << "ACBCAB to C";
        QTest::newRow("loop, even") << Method::Iterative << "AAAA to C";
        QTest::newRow("loop, odd") << Method::Iterative << "BBBBB to C";
        QTest::newRow("from one") << Method::FromOne << "CCC to A";
        QTest::newRow("adjacent") << Method::Adjacent << "CCC to A (adjacent)";
        QTest::newRow("cyclic") << Method::Cyclic << "BBBB to C (cyclic)";
        QTest::newRow("four rods") << Method::FourRods << "AAAAAAA to C (4 rods)";
    }

    void aCopiedListingPrintsTheLessonsMoves() {
        const Walkthrough python = fetchLesson(Language::Python);
        QString expected;
        for (Count move = 1; move <= python.trace->moveCount(); ++move)
            expected += Words::instruction(*python.trace->at(python.trace->stepOfMove(move)).move).chopped(1) + '\n';

        const QTemporaryDir folder;
        QCOMPARE(outputOf("python3", {save(python, folder.filePath("hanoi.py"))}), expected);
        const QString cpp = save(fetchLesson(Language::Cpp), folder.filePath("hanoi.cpp"));
        QCOMPARE(outputOf(COMPILER, {"-std=c++17", cpp, "-o", folder.filePath("hanoi")}), "");
        QCOMPARE(outputOf(folder.filePath("hanoi"), {}), expected);
        if (QStandardPaths::findExecutable("javac").isEmpty())
            QSKIP("There is no JDK here.");
        QCOMPARE(outputOf("java", {save(fetchLesson(Language::Java), folder.filePath("Hanoi.java"))}), expected);
    }

    void eachStepHasTheLineAndStackThatPythonHas() {
        const Walkthrough lesson = fetchLesson(Language::Python);
        if (lesson.method == Method::Iterative)
            return; // Python visits the loop's head once more than the lesson shows.
        QString expected;
        for (Count step = 1; step <= lesson.trace->lastStep(); ++step) {
            const Scene scene = sceneAt(lesson, step);
            for (const Scene::Frame& frame : scene.frames)
                expected += frame.call + ' ';
            expected += lesson.listing.shownLines()[scene.line - 1].trimmed() + '\n';
        }
        const QTemporaryDir folder;
        QCOMPARE(outputOf("python3", {"-c", tracer, save(lesson, folder.filePath("hanoi.py"))}), expected);
    }

    void everyLanguageMarksTheSameStatement() {
        const Walkthrough python = fetchLesson(Language::Python);
        for (const char* locale : {"en", "fr"}) {
            QLocale::setDefault(QLocale(locale));
            for (const Language language : {Language::Pseudocode, Language::Cpp, Language::Java}) {
                const Listing listing(*python.method, language);
                for (Count number = 1; number <= python.trace->lastStep(); ++number) {
                    const Trace::Step step = python.trace->at(number);
                    const QString line = listing.shownLines().value(listing.numberOf(step.line) - 1).trimmed();
                    QVERIFY(!line.isEmpty());
                    if (number < python.trace->lastStep() && python.trace->at(number + 1).kind == Trace::Kind::Enter)
                        QVERIFY(line.startsWith(python.listing.shownLines()[step.line - 1].trimmed()));
                    if (step.move)
                        QVERIFY2(line.contains(QRegularExpression("move|déplacer|avancer|jouer")), qPrintable(line));
                }
            }
        }
        QLocale::setDefault(QLocale("en"));
    }
};

QTEST_GUILESS_MAIN(ListingTest)
#include "listing_test.moc"
