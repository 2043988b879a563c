// Lists in which a program has printed junk for a rod.
#include "tests/cli/list_samples.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

class SpoiltMovesTest : public QObject {
    Q_OBJECT

private slots:
    void faultsAnExtraMoveWithJunkForARod_data() {
        QTest::addColumn<QString>("wording");
        QTest::addColumn<QString>("rods");
        for (const char* wording :
             {"Move disk $d from $f to $t", "Scheibe $d: $f nach $t", "$f -> $t", "$d,$f,$t", "| $d | $f | $t |"}) {
            for (const char* rods : {"A,B,C", "1,2,3", "left,middle,right"})
                QTest::addRow("%s with %s", wording, rods) << wording << rods;
        }
    }

    void faultsAnExtraMoveWithJunkForARod() {
        QFETCH(const QString, wording);
        QFETCH(const QString, rods);
        for (const char* junk : {"?", "??", "@", "(null)", "\x01", "\uFFFD"}) {
            for (const char* slot : {"$f", "$t"}) {
                for (const qsizetype at : {0, 4, 7}) {
                    QStringList lines = written(wording, rods);
                    lines.insert(at, written(QString(wording).replace(slot, junk), rods)[0]);
                    const Report report = check(lines);
                    QVERIFY2(report.verdict == Verdict::Illegal, qPrintable(lines.join(u'\n')));
                    QCOMPARE(faultOf(report).line, at + 1U);
                }
            }
        }
    }

    void takesNoPromptOrBoardForJunk() {
        const QStringList pairs = written("$f $t", "1,2,3");
        QCOMPARE(check(QStringList{"? 3"} + pairs).verdict, Verdict::Optimal);
        for (const char* board : {"A -> _\nB -> _\nC -> 3 2 1", "A -> (none)\nB -> (none)\nC -> 3 2 1", "C -> ███"})
            QCOMPARE(check(written("$f -> $t", letters) << board).verdict, Verdict::Optimal);
    }

    void givesNoVerdictForJunkAmongBareValues() {
        QStringList lines = written("$f $t", letters);
        lines.insert(3, "B ?");
        QCOMPARE(faultOf(check(lines)).kind, Fault::Kind::StrayLine);
    }
};

QTEST_APPLESS_MAIN(SpoiltMovesTest)
#include "spoilt_moves_test.moc"
