// Tables whose head has the shape of their rows.
#include "tests/cli/list_samples.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

class TableHeadsTest : public QObject {
    Q_OBJECT

private slots:
    void passesOverAHeadThatIsNoMove() {
        for (const char* rods : {"source,auxiliary,destination", "Source,Helper,Target", "red,blue,green", "A,B,C"}) {
            for (const QString gap : {",", "\t", " | ", " -> "}) {
                for (int disks = 2; disks <= 7; ++disks) {
                    const QStringList lines =
                        QStringList{"source" + gap + "target"} + written("$f" + gap + "$t", rods, disks);
                    const Report report = check(lines, given(Puzzle::classic(disks)));
                    QVERIFY2(report.verdict == Verdict::Optimal, qPrintable(lines.first(3).join(u'\n')));
                    QCOMPARE(report.firstLine, 2U);
                }
            }
        }
    }

    void letsNoHeadStandInForTheFirstMove() {
        QStringList lines = written("$f,$t", "source,spare,target");
        lines[0] = "Source,Target";
        QCOMPARE(check(lines).verdict, Verdict::Illegal);
    }

    void judgesTheLastOfSeveralTables() {
        const QStringList head{"Source,Target"};
        const QString rods = "source,spare,target";
        const Report report = check(head + written("$f,$t", rods, 2) + head + written("$f,$t", rods, 3));
        QCOMPARE(report.verdict, Verdict::Optimal);
        QCOMPARE(report.listsBefore, 1U);
    }

    void asksForAnotherHeadIfItMayBeAMove() {
        for (int disks = 2; disks <= 7; ++disks) {
            const Options options = given(Puzzle::classic(disks));
            const QStringList rows = written("$f,$t", "source,spare,target", disks);
            const QStringList unclear = QStringList{"source,target"} + rows;
            const Fault fault = faultOf(check(unclear, options));
            QCOMPARE(fault.kind, Fault::Kind::HeadOrMove);
            QCOMPARE(fault.line, 1U);
            QCOMPARE(check(rows, options).verdict, Verdict::Optimal);
            QCOMPARE(check(QStringList{"from,to"} + rows, options).verdict, Verdict::Optimal);
            QCOMPARE(check(QStringList{"from,to"} + unclear, options).verdict, Verdict::Illegal);
        }
    }

    void asksForAnotherHeadIfTheTargetMayComeFirst() {
        const QStringList rows = written("$t,$f", "source,spare,target");
        QCOMPARE(faultOf(check(QStringList{"target,source"} + rows)).kind, Fault::Kind::HeadOrMove);
        QCOMPARE(check(QStringList{"to,from"} + rows).verdict, Verdict::Optimal);
    }

    void takesNoWrongMoveForAHead() {
        const Report report = check("src -> src\nsrc -> src\naux -> aux\n", given(Puzzle::classic(2)));
        QCOMPARE(report.verdict, Verdict::Illegal);
        QCOMPARE(faultOf(report).line, 1U);
    }
};

QTEST_APPLESS_MAIN(TableHeadsTest)
#include "table_heads_test.moc"
