#include "app.h"
#include "common/words.h"
#include "core/rules.h"
#include "core/solvers/solvers.h"
#include "learn/learn.h"
#include "learn/tree_drawing.h"
#include "paper/slides.h"
#include "paper/worksheet.h"
#include "paper/worksheet_command.h"
#include "program/program.h"

#include <QDir>
#include <QPrinter>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QTranslator>

using namespace hanoi;

namespace {

/// The textbook recursion, written apart from the lessons. It notes its calls, and its stack at each move.
struct Textbook {
    QStringList calls;
    std::vector<QStringList> stacks;

    void run(int disks, QChar source, QChar target, QChar spare, const QStringList& stack = {}) {
        if (disks == 0)
            return;
        const QString call = QStringLiteral("hanoi(%1, %2, %3, %4)").arg(disks).arg(source).arg(target).arg(spare);
        calls << call;
        run(disks - 1, source, spare, target, stack + QStringList{call + " 4"});
        stacks.push_back(stack + QStringList{call + " 5"});
        run(disks - 1, spare, target, source, stack + QStringList{call + " 6"});
    }
};

std::vector<Puzzle> puzzlesOf(int disks) {
    using enum Rules::Kind;
    std::vector<Puzzle> puzzles;
    for (const Rules& rules : {Rules(), Rules(3, Adjacent), Rules(3, Cyclic), Rules().with(Rod::A, Rod::C, false)}) {
        const Position mixed = Position::tower(disks, Rod::A).with(1, Rod::B).with(disks, Rod::C);
        puzzles.push_back(Puzzle::towers(disks, rules));
        puzzles.push_back({mixed, Position::tower(disks, Rod::B), rules});
        puzzles.push_back({Position::tower(disks, Rod::A), mixed, rules});
    }
    puzzles.push_back(Puzzle::towers(disks, Rules(4)));
    return puzzles;
}

} // namespace

/// Reads the PDFs back with Poppler.
class PaperTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString path() const { return m_folder.filePath("out.pdf"); }

    static QString outputOf(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished();
        return process.readAllStandardOutput() + process.readAllStandardError();
    }

    /// The text of each page.
    [[nodiscard]] QStringList pages() const {
        QStringList texts = outputOf("pdftotext", {"-raw", path(), "-"}).split(u'\f');
        texts.removeLast();
        for (QString& text : texts)
            text = text.simplified();
        return texts;
    }

    QStringList pagesOf(const Booklet& booklet) {
        QFile file(path());
        if (!file.open(QFile::WriteOnly) || file.write(toPdf(booklet)) < 0 || !file.flush())
            return {};
        return pages();
    }

private slots:
    void initTestCase() {
        qputenv("CUPS_SERVER", m_folder.filePath("no-printers").toUtf8());
        m_app = std::make_unique<App>(m_folder.filePath("data"), m_folder.filePath("settings.ini"));
    }

    void cleanupTestCase() { m_app.reset(); }

    void everyAnswerIsABestMove() {
        for (int disks = Worksheet::fewestDisks; disks <= Worksheet::mostDisks; ++disks) {
            for (const Puzzle& puzzle : puzzlesOf(disks)) {
                QCOMPARE(Worksheet::obstacleTo(puzzle), "");
                const std::shared_ptr<const Solver> solver = solverFor(puzzle);
                for (std::uint64_t seed = 0; seed < 3; ++seed) {
                    const Worksheet sheet = Worksheet::of(puzzle, seed);
                    QVERIFY(sheet.positions.size() > 1);
                    Count left = solver->distance(puzzle.start).moves - sheet.movesMade;
                    for (const Position& position : sheet.positions)
                        QVERIFY2(solver->search(position).length() == left--, qPrintable(Words::text(puzzle)));
                    for (std::size_t index = 1; index < sheet.positions.size(); ++index) {
                        const Position& before = sheet.positions[index - 1];
                        const Move move = moveBetween(before, sheet.positions[index]);
                        QVERIFY(isLegal(before, move.from, move.to, puzzle.rules));
                        QVERIFY(before.with(move.disk, move.to) == sheet.positions[index]);
                    }
                }
            }
        }
    }

    void theStackAndTheTreeAreThoseOfTheTextbook() {
        const Listing listing(Method::Recursive, Language::Pseudocode);
        for (int disks = Worksheet::fewestDisks; disks <= Worksheet::mostDisks; ++disks) {
            Textbook whole;
            whole.run(disks, u'A', u'C', u'B');
            for (std::uint64_t seed = 0; seed < 8; ++seed) {
                const Worksheet sheet = Worksheet::of(Puzzle::classic(disks), seed);
                const Worksheet::Recursion answers = sheet.recursion.value();
                QStringList stack;
                for (const Trace::Frame& frame : answers.step.stack)
                    stack << QStringLiteral("%1 %2")
                                 .arg(frame.call.signature().c_str())
                                 .arg(listing.numberOf(frame.line));
                QCOMPARE(stack, whole.stacks.at(static_cast<std::size_t>(answers.step.moves) - 1));

                // The question names its move, which must not be one that the first exercise asks for.
                QVERIFY(disks == 2 || answers.step.moves <= sheet.movesMade ||
                        answers.step.moves >= sheet.movesMade + std::ssize(sheet.positions));

                QStringList calls;
                for (const Worksheet::Node& node : answers.tree)
                    calls << QString::fromStdString(node.call.signature());
                Textbook top;
                top.run(std::min(disks, 4), calls[0][9], calls[0][12], calls[0][15]);
                QCOMPARE(calls, top.calls);
            }
        }
    }

    void thePrintedKeyHasTheSolversMoves() {
        const Puzzle puzzle = Puzzle::classic(5);
        QVERIFY(!writeWorksheet(puzzle, {path(), "7", "2"}));
        const QStringList texts = pages();
        QCOMPARE(texts.size(), 4);
        const Route route = solverFor(puzzle)->route(puzzle.start);
        const QRegularExpression answer(R"(Move (\d+): disk (\d from \w to \w))");
        for (int page = 0; page < texts.size(); ++page) {
            int answers = 0;
            for (const QRegularExpressionMatch& match : answer.globalMatch(texts[page])) {
                const Move move = route.moveAfter(match.captured(1).toInt() - 1);
                QCOMPARE(
                    match.captured(2),
                    QStringLiteral("%1 from %2 to %3").arg(move.disk).arg(Words::rod(move.from), Words::rod(move.to)));
                ++answers;
            }
            QCOMPARE(answers, page < 2 ? 0 : 5);
            QCOMPARE(texts[page].contains("Answer key"), page >= 2);
        }
    }

    void theKeyWritesEachCallOfThreeAsARange() {
        const Puzzle puzzle = Puzzle::towers(6, Rules(4));
        const Worksheet::Recursion answers = Worksheet::of(puzzle, 3).recursion.value();
        for (const Worksheet::Node& node : answers.tree)
            QCOMPARE(callLabel(node.call).contains(u'–'), node.call.function == "three");
        QVERIFY(!writeWorksheet(puzzle, {path(), "3"}));
        QVERIFY(pages()[1].contains("1–1 B→A"));
    }

    void versionsDifferAndEachSeedMakesItsSheetAgain() {
        QVERIFY(!writeWorksheet(Puzzle::classic(4), {path(), "100", "30"}));
        QStringList sheets = pages().mid(0, 30).replaceInStrings(QRegularExpression(R"(Version \d+ )"), "");
        QVERIFY(sheets[4].contains("Seed 104"));
        QVERIFY(!writeWorksheet(Puzzle::classic(4), {path(), "104"}));
        QCOMPARE(pages()[0], sheets[4]);
        QCOMPARE(sheets.replaceInStrings(QRegularExpression(R"(Seed \d+)"), "").removeDuplicates(), 0);
    }

    // Teachers keep their seeds from year to year.
    void aSeedGivesWhatItAlwaysGave() {
        const Worksheet sheet = Worksheet::of(Puzzle::classic(5), 2027);
        QCOMPARE(
            QStringLiteral("%1 %2 %3")
                .arg(sheet.movesMade)
                .arg(Words::number(sheet.recursion->step.moves), sheet.recursion->tree[0].call.signature().c_str()),
            "22 12 hanoi(4, A, C, B)");
    }

    void sheetsAreGreyVectorsOnEitherPaper() {
        for (const auto& [paper, name] : {std::pair{"a4", "(A4)"}, {"Letter", "(letter)"}}) {
            QVERIFY(!writeWorksheet(Puzzle::classic(8), {path(), "1", "1", paper}));
            QVERIFY(outputOf("pdfinfo", {path()}).contains(name));
            QVERIFY(!outputOf("pdfimages", {"-list", path()}).contains("image"));
            outputOf("pdftoppm", {"-r", "30", "-f", "2", "-singlefile", path(), m_folder.filePath("key")});
            const QImage key(m_folder.filePath("key.ppm"));
            QVERIFY(!key.isNull() && key.allGray());
        }
    }

    // The boards get the room that the instructions leave, so every translation has to fit.
    void noDigitIsSmallerThanFivePoints_data() {
        QTest::addColumn<QString>("translation");
        for (const QFileInfo& file : QDir(":/translations").entryInfoList())
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void noDigitIsSmallerThanFivePoints() {
        QFETCH(const QString, translation);
        QTranslator translator;
        QVERIFY(translator.load(translation) && QCoreApplication::installTranslator(&translator));
        // Poppler's box around a digit is about a fifth taller than its font's size.
        constexpr double leastHeight = 5 * 1.2;
        static const QRegularExpression digit(R"re(yMin="([\d.]+)".*yMax="([\d.]+)">\d<)re");
        for (const int disks : {Worksheet::mostDisksInTwoRows, Worksheet::mostDisks}) {
            for (const Puzzle& puzzle : puzzlesOf(disks)) {
                QVERIFY(!writeWorksheet(puzzle, {path(), "1", "1", "letter"}));
                QList<double> heights;
                for (const auto& box : digit.globalMatch(outputOf("pdftotext", {"-bbox", path(), "-"})))
                    heights << box.captured(2).toDouble() - box.captured(1).toDouble();
                QCOMPARE_GT(heights.size(), 2 * disks);
                QCOMPARE_GE(std::ranges::min(heights), leastHeight);
            }
        }
    }

    void theLongestListingsArePrintedWhole() {
        for (const Rules& rules : {Rules(3, Rules::Kind::Cyclic), Rules(4)}) {
            const Puzzle puzzle = Puzzle::towers(8, rules);
            QVERIFY(!writeWorksheet(puzzle, {path(), "1", "1", "letter"}));
            const QStringList lines =
                Listing(Worksheet::of(puzzle, 1).recursion->method, Language::Pseudocode).shownLines();
            const QString sheet = pages()[0];
            for (int number = 1; number <= lines.size(); ++number)
                QVERIFY(sheet.contains(QStringLiteral("%1 %2").arg(number).arg(lines[number - 1].simplified())));
        }
    }

    void aPrinterGetsThePagesThatWereAskedFor() {
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(path());
        printer.setPageRanges(QPageRanges::fromString("2,4-9"));
        QVERIFY(print(std::get<Booklet>(worksheetsFor(Puzzle::classic(3), {{}, "1", "2"})), printer));
        const QStringList texts = pages();
        QCOMPARE(texts.size(), 2);
        QVERIFY(texts[0].contains("Version 2 Name") && texts[1].contains("Version 2 Answer key"));
    }

    void mistakesAreNamedAndWriteNothing() {
        QFile::remove(path());
        const Puzzle three = Puzzle::classic(3);
        const auto causeOf = [](const Puzzle& puzzle, const WorksheetOptions& options) {
            return writeWorksheet(puzzle, options).value_or("");
        };
        QVERIFY(causeOf(Puzzle::classic(9), {path()}).contains("2 to 8 disks"));
        QVERIFY(causeOf({three.goal, three.goal}, {path()}).contains("nothing to ask"));
        QVERIFY(causeOf(Puzzle::towers(8, Rules(5, Rules::Kind::Cyclic)), {path()}).contains("three rods"));
        QVERIFY(causeOf(three, {path(), "-1"}).contains("seed"));
        QVERIFY(causeOf(three, {path(), "1", "101"}).contains("1 to 100"));
        QVERIFY(causeOf(three, {path(), "1", "1", "a3"}).contains("A4 or Letter"));
        QVERIFY(causeOf(three, {m_folder.filePath("missing/out.pdf")}).contains("out.pdf"));
        QVERIFY(!QFile::exists(path()));
    }

    void eachSlideSaysWhatTheWindowSays() {
        for (const Puzzle& puzzle : {Puzzle::classic(2), Puzzle::classic(64), Puzzle::towers(3, Rules(4))}) {
            const Walkthrough lesson = Walkthrough::builtIn(Method::Recursive, puzzle, Language::Python);
            const Slides slides(lesson, {}, Panes::Map | Panes::Stack | Panes::Tree);
            const Count last = lesson.trace->moveCount();
            const std::vector<Count> steps =
                slides.stepsBetween(lesson.trace->stepOfMove(last - 2), lesson.trace->stepOfMove(last), Stride::Call);
            const QStringList texts = pagesOf(slides.of(steps));
            QCOMPARE(texts.size(), std::ssize(steps));
            QVERIFY(!outputOf("pdfimages", {"-list", path()}).contains("image"));
            for (int page = 0; page < texts.size(); ++page) {
                const Scene scene = sceneAt(lesson, steps[static_cast<std::size_t>(page)]);
                for (const QString& words : {scene.caption.headline, scene.progress, scene.frames.front().call})
                    QVERIFY2(texts[page].contains(words.simplified()), qPrintable(words + " is not in " + texts[page]));
            }
        }
    }

    void aStudentsProgramKeepsItsOwnWords() {
        Program& program = *Program::create(nullptr, nullptr);
        QVERIFY(program.takesText("def shift(n, a, c, b):\n"
                                  "    if n > 0:\n"
                                  "        shift(n - 1, a, b, c)\n"
                                  "        print('<b>', n, 'from', a, 'to', c)\n"
                                  "        shift(n - 1, b, c, a)\n"
                                  "shift(2, 'A', 'C', 'B')\n"));
        program.run();
        QTRY_VERIFY_WITH_TIMEOUT(!program.running(), 20'000);
        const Slides slides(m_app->learn()->lesson()->walkthrough(), {}, Panes::Stack | Panes::Tree);
        const QStringList texts =
            pagesOf(slides.of(slides.stepsBetween(0, slides.trace().stepOfMove(3), Stride::Move)));
        QCOMPARE(texts.size(), 4);
        for (const char* words :
             {"4 print('<b>', n, 'from', a, 'to', c)", "shift(1, 'B', 'C', 'A')", "<b> 1 from B to C"})
            QVERIFY2(texts[3].contains(words), qPrintable(texts[3]));
        m_app->learn()->lesson()->leaveProgram();
    }

    void theGuideHasASlideForEachPress() {
        const QStringList texts = pagesOf(Slides::ofGuide({}, Language::Python));
        Learn& learn = *m_app->learn();
        learn.guide()->open(0);
        for (int page = 0; page < texts.size(); ++page) {
            const QString headline = learn.lesson()->scene().caption.headline.simplified();
            QVERIFY2(texts[page].contains(headline), qPrintable(headline + " is not in " + texts[page]));
            QCOMPARE(learn.guide()->atEnd(), page == texts.size() - 1);
            learn.guide()->forward();
        }
        QVERIFY(learn.guide()->atEnd());
    }

private:
    QTemporaryDir m_folder;
    std::unique_ptr<App> m_app;
};

QTEST_MAIN(PaperTest)

#include "paper_test.moc"
