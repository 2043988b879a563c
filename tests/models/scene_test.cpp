#include "common/words.h"
#include "learn/counting.h"
#include "learn/guide_pages.h"
#include "learn/scene.h"
#include "learn/tree_layout.h"

#include <QRegularExpression>
#include <QTest>

#include <random>

using namespace hanoi;

namespace {

using Node = TreeLayout::Node;
using State = TreeLayout::State;

const QRectF area(0, 0, 900, 170);

Walkthrough lessonOf(const QString& puzzle, Method method = Method::Recursive) {
    return Walkthrough::builtIn(method, Words::puzzle(puzzle).value(), Language::Python);
}

std::vector<Walkthrough> recursions() {
    return {lessonOf("AAAA to C"),           lessonOf("AAAA to B", Method::FromOne), lessonOf("CABB to C"),
            lessonOf("AAA to C (adjacent)"), lessonOf("AAA to C (cyclic)"),          lessonOf("AAAAAA to D (4 rods)")};
}

TreeLayout treeOf(const Trace& trace, const Trace::Step& step) {
    return {trace, step, area, 24, [](const Trace::Call&) { return 60.0; }};
}

/// The tree lights the innermost call and no other, and the timeline's handle is within that call's stretch.
void verifyTree(const Trace& trace, const Trace::Step& step) {
    const TreeLayout tree = treeOf(trace, step);
    QCOMPARE(std::ranges::count(tree.nodes(), State::Active, &Node::state), 1);
    const Node& active = *std::ranges::find(tree.nodes(), State::Active, &Node::state);
    QCOMPARE(active.call.signature(), step.stack.back().call.signature());
    QVERIFY(area.contains(active.box.center()));
    const auto waiting = std::ranges::count(tree.nodes(), State::Waiting, &Node::state);
    QCOMPARE(static_cast<std::size_t>(waiting) + tree.foldedCalls() + 1, step.stack.size());

    const qreal handle = Ruler(trace).placeOf(step) * area.width();
    const auto [left, right] = tree.stretchOf(active.call);
    QVERIFY(left - 1e-6 <= handle && handle <= right + 1e-6);
    QVERIFY(qAbs(active.box.center().x() - handle) <= ((right - left) / 2) + 30.001);
}

QString textOf(const Counting::Paragraphs& paragraphs) {
    QStringList texts;
    for (const Counting::Paragraph& paragraph : paragraphs)
        texts << paragraph.text;
    return texts.join(u'\n');
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale("en")); }
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void thePanesAgreeAtEveryStep() {
        for (const Walkthrough& lesson : recursions()) {
            Position board = lesson.puzzle.start;
            for (Count number = 1; number <= lesson.trace->lastStep(); ++number) {
                const Scene scene = sceneAt(lesson, number);
                const Trace::Frame& top = scene.step.stack.back();
                const Trace::Task& task = *top.call.task;
                verifyTree(*lesson.trace, scene.step);
                QVERIFY(!scene.caption.headline.isEmpty() &&
                        !(scene.caption.headline + scene.caption.detail).contains('%'));
                QCOMPARE(scene.litDisks, std::stoi(top.call.arguments[0].value));
                QVERIFY(scene.tags[static_cast<int>(task.to)].contains("target"));
                QVERIFY(scene.frames[0].variables.contains("target\u00a0=\u00a0" + Words::rod(task.to)));
                if (const std::optional<Move> move = scene.step.move) {
                    board = board.after(std::get<Move>(tryMove(board, move->from, move->to, lesson.puzzle.rules)));
                    QCOMPARE(scene.caption.headline, Words::instruction(*move));
                    QCOMPARE(scene.frames[0].status, QString("moving disk %1").arg(scene.litDisks));
                }
                QCOMPARE(scene.step.position, board);
                for (int disk = scene.litFrom; scene.step.kind == Trace::Kind::Return && disk <= scene.litDisks; ++disk)
                    QCOMPARE(board.rodOf(disk), task.to);
            }
            QCOMPARE(board, lesson.puzzle.goal);
        }
    }

    void aFoldedTreeStillLinesUpAndCostsOnlyPixels() {
        std::mt19937_64 random(9);
        for (const char* rest : {" to C", " to C (adjacent)", " to B (cyclic)", " to D (4 rods)"}) {
            const Walkthrough lesson = lessonOf(QString(64, 'A') + rest);
            for (int tries = 0; tries < 25; ++tries) {
                const Trace::Step step = lesson.trace->at(1 + (Count{random()} * random() % lesson.trace->lastStep()));
                verifyTree(*lesson.trace, step);
                QVERIFY(treeOf(*lesson.trace, step).nodes().size() < 600);
            }
        }
    }

    void theRunningCallCoversNoCaller() {
        const auto trace = traceOf(Method::Recursive, Position::tower(6, Rod::A), Rod::C);
        const TreeLayout tree(*trace, trace->at(trace->stepOfMove(3)), {0, 0, 1100, 230}, 35,
                              [](const Trace::Call&) { return 80.0; });
        const auto running = std::ranges::find(tree.nodes(), TreeLayout::State::Active, &TreeLayout::Node::state);
        const TreeLayout::Node& caller = tree.nodes()[running->parent];
        QVERIFY(!caller.labelled && tree.foldedCalls() == 0);
        QVERIFY(!running->box.intersects(caller.box));
    }

    void noLabelOfTheTreeCoversAnotherCall() {
        for (const Walkthrough& lesson : recursions()) {
            for (int width = 400; width <= 2400; width += 100) {
                const TreeLayout tree(*lesson.trace, lesson.trace->at(0), QRectF(0, 0, width, 300), 24,
                                      [](const Trace::Call&) { return 80.0; });
                QVERIFY(tree.nodes().front().labelled);
                for (const Node& node : tree.nodes()) {
                    const auto touches = [&node](const Node& other) { return other.box.intersects(node.box); };
                    QVERIFY(!node.labelled || std::ranges::count_if(tree.nodes(), touches) == 1);
                }
            }
        }
    }

    void predictNamesNoRodBeforeTheMove() {
        std::vector<Walkthrough> lessons = recursions();
        lessons.push_back(lessonOf("AAA to C", Method::Iterative));
        for (const Walkthrough& lesson : lessons) {
            for (Count number = 1; number <= lesson.trace->lastStep(); ++number) {
                const Trace::Step step = lesson.trace->at(number);
                const Scene scene = sceneAt(lesson, number, {.predicting = true, .asking = step.move.has_value()});
                QCOMPARE(scene.tags.join(""), "");
                QVERIFY(!scene.frames[0].status.contains("moving"));
                const QString running = step.stack.size() > 1 ? scene.frames[0].call + scene.frames[0].variables : "";
                if (step.kind != Trace::Kind::Return)
                    QVERIFY(!(scene.caption.headline + scene.caption.detail + running)
                                 .contains(QRegularExpression(R"([ (\x{a0}][A-D]\b)")));
            }
        }
    }

    void theReplyToAGuessNamesNoRodThatADiskHasYetToReach() {
        const QRegularExpression rodName(R"(\b[A-D]\b)");
        for (const Walkthrough& lesson : recursions()) {
            for (Count move = 1; move <= lesson.trace->moveCount(); ++move) {
                const Scene scene =
                    sceneAt(lesson, lesson.trace->stepOfMove(move), {.predicting = true, .guess = Move{}});
                for (const QRegularExpressionMatch& name : rodName.globalMatch(scene.caption.detail)) {
                    const auto rod = static_cast<Rod>(name.captured()[0].unicode() - u'A');
                    QVERIFY2(scene.step.position.top(rod).has_value(), qPrintable(scene.caption.detail));
                }
            }
        }
    }

    void aLeapKeepsTheCallersLabels() {
        const Walkthrough lesson = lessonOf("AAAA to C");
        const Scene scene = sceneAt(lesson, stepOver(*lesson.trace, 0), {.leapt = true});
        QCOMPARE(scene.step.position, Words::position("ABBB"));
        QCOMPARE(scene.tags, QStringList({"source", "spare", "target"}));
        QCOMPARE(scene.litDisks, 3);
        QCOMPARE(scene.pieceLabel, "hanoi(3, A, B, C)");
        QCOMPARE(scene.line, 4);
        verifyTree(*lesson.trace, scene.step);
    }

    void aPuzzleGetsTheRecursionThatFits_data() {
        QTest::addColumn<Method>("method");
        QTest::addColumn<QString>("opening");
        QTest::newRow("AAA to C (adjacent)") << Method::Adjacent << "only to a neighbour";
        QTest::newRow("AAA to B (adjacent)") << Method::Adjacent << "no recursion for that start and goal";
        QTest::newRow("CCC to A (cyclic)") << Method::Cyclic << "one way round";
        QTest::newRow("ABC to A (cyclic)") << Method::Cyclic << "no recursion for that start and goal";
        QTest::newRow("DDD to B (4 rods)") << Method::FourRods << "park";
        QTest::newRow("AAA to E (5 rods)") << Method::Recursive << "no recursion for those rules";
        QTest::newRow("AAA to D (4 rods, star)") << Method::Recursive << "no recursion for those rules";
        QTest::newRow("AAA to CBA") << Method::Recursive << "not a tower";
        QTest::newRow("CCC to C") << Method::AnyPosition << "there already";
    }

    void aPuzzleGetsTheRecursionThatFits() {
        QFETCH(const Method, method);
        QFETCH(const QString, opening);
        const Walkthrough lesson = lessonOf(QTest::currentDataTag());
        const Message caption = sceneAt(lesson, 0).caption;
        QCOMPARE(lesson.method, method);
        QVERIFY2((caption.headline + caption.detail).contains(opening), qPrintable(caption.detail));
        QCOMPARE(lesson.trace->at(lesson.trace->lastStep()).position, lesson.puzzle.goal);
    }

    void theCountingIsOfTheLessonsOwnPuzzle() {
        const auto counted = [](const QString& puzzle) { return textOf(Counting::moves(lessonOf(puzzle))); };
        QVERIFY(counted("CABB to C").contains("Disk 3, A to C: 1 + T(2) = 4\nDisk 2 stays on B: 0"));
        QVERIFY(counted("CABB to C").contains("In all: 4 move") && !counted("CABB to C").contains("15"));
        QVERIFY(counted("AAAA to C (adjacent)").contains("= 80\n"));
        QVERIFY(counted("AAAAAAAA to C (cyclic)").contains("S(8) = 2,447  J(8) = 3,343"));
        QVERIFY(counted(QString(30, 'A') + " to D (4 rods)").contains("= 1,025 ←"));
    }

    void everyPageOfTheGuideFindsItsStep() {
        for (const Stop& stop : GuidePages::stops()) {
            for (auto page = stop.pages.begin(); page != stop.pages.end(); ++page) {
                const Walkthrough lesson = lessonOf(Words::text(page->puzzle));
                const Trace::Step step = lesson.trace->at(page->cue.stepIn(*lesson.trace));
                QVERIFY2(step.moves == page->cue.moves && step.kind == page->cue.kind, qPrintable(page->headline));
                QCOMPARE(step.stack.size(), page->cue.depth);
                // A proof's step would answer the page's question.
                QVERIFY2(!(page->headline + page->detail).contains('?') || page->chalk.proof.size() < 4,
                         qPrintable(page->headline));
                const Marks& marks = page->chalk.marks;
                if (marks.arrow)
                    QCOMPARE(lesson.trace->at(lesson.trace->stepOfMove(step.moves + 1)).move, marks.arrow);
                for (int disk = 2; !page->chalk.piece.isEmpty() && disk < step.position.disks(); ++disk)
                    QCOMPARE(step.position.rodOf(disk), step.position.rodOf(1));
                if (marks.ghosts == 0)
                    continue;
                // A later page of the stop puts the disks where their outlines were.
                QVERIFY2(std::any_of(page + 1, stop.pages.end(),
                                     [&](const Page& later) {
                                         const Position reached =
                                             lesson.trace->at(later.cue.stepIn(*lesson.trace)).position;
                                         return (reached.differences(marks.ghostPlaces) & marks.ghosts) == 0;
                                     }),
                         qPrintable(page->headline));
            }
        }
    }
};

QTEST_GUILESS_MAIN(SceneTest)
#include "scene_test.moc"
