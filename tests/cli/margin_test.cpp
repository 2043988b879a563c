// Lists with text around every line that the program did not print.
#include "tests/cli/case_tables.h"

#include <QRegularExpression>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

namespace {

constexpr std::array wrappings{R"("$l")",
                               R"([1] "$l")",
                               R"([$n] "$l")",
                               R"(b'$l\n')",
                               R"({"level":"info","msg":"$l"})",
                               "<p>$l</p>",
                               R"(<div class="line">$l</div>)",
                               "$l main.js:12",
                               "$l    script.js:7:13"};

} // namespace

class MarginTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryWordingBehindAMargin_data() { addWordings(); }

    void readsEveryWordingBehindAMargin() {
        QFETCH(const QStringList, cells);
        QStringList moves = written(cells[1], cells[0]);
        const QByteArray right = "Towers\n\n" + textOf(cells, moves) + '\n';
        moves.removeAt(2);
        const QByteArray gapped = "Towers\n\n" + textOf(cells, moves) + '\n';
        for (const char* margin :
             {"$n\t", "2026-03-14T10:22:$nZ ", "[10:22:07] INFO Main - ", "INFO:hanoi:", "hanoi-app-1  | ",
              "3/1/2026 9:05:07 AM ", "# ", "// ", "(1) ", "[t=0] ",
              "Mar  3 10:22:07 lab hanoi[81]: ", "10:22:07 INFO 1 --- [main] Hanoi : ", "node 2 | "}) {
            QVERIFY2(check(behind(margin, right)).verdict == Verdict::Optimal, behind(margin, right));
            const Report report = check(behind(margin, gapped));
            QVERIFY2(report.verdict == Verdict::Illegal && report.moves == 2, behind(margin, gapped));
        }
    }

    void readsEveryWordingWithinMargins_data() {
        // A quote or a tag in the line itself would be escaped.
        addWordings([](const QStringList& row) { return !row.join(u' ').contains(QRegularExpression("[\"'<]")); });
    }

    void readsEveryWordingWithinMargins() {
        QFETCH(const QStringList, cells);
        const QStringList rods = cells[0].split(u',');
        const QStringList right = written(cells[1], cells[0]);
        const QByteArray heading = QString("Number of disks: 3\nStart: %1\nGoal: %2\n").arg(rods[0], rods[2]).toUtf8();
        for (const QStringList& moves : {right, right.first(2) + right.mid(3)}) {
            const QByteArray text = heading + textOf(cells, moves) + '\n';
            const Report bare = check(text);
            for (const char* margin : wrappings) {
                const Report report = check(within(margin, text));
                QVERIFY2(report.verdict == bare.verdict && report.moves == bare.moves, within(margin, text));
            }
        }
    }

    void readsBoardsWithinMargins() {
        const QByteArray boards =
            "Towers\n3 2 1 | |\n3 2 | | 1\n3 | 2 | 1\n3 | 2 1 |\n| 2 1 | 3\n1 | 2 | 3\n1 | | 3 2\n";
        for (const char* margin : wrappings) {
            QVERIFY2(check(within(margin, boards + "| | 3 2 1\n")).verdict == Verdict::Optimal, margin);
            QVERIFY2(faultOf(check(within(margin, boards + "| 2 | 3 1\n"))).kind == Fault::Kind::NotOneMove, margin);
        }
    }

    void keepsAWrongRodOutOfTheMargin() {
        for (const char* move : {"Move disk $d from $f to rod C", "Move disk $d from rod A to $t"}) {
            const QByteArray text = written(move, letters).join(u'\n').toUtf8() + '\n';
            for (const char* margin : wrappings)
                QVERIFY2(check(within(margin, text)).verdict == Verdict::Illegal, within(margin, text));
        }
    }

    /// A day of one digit looks like a disk or a rod.
    void givesTheSameVerdictOnEveryDay() {
        const QString digits = "1,2,3";
        const QByteArray driver = '\n' + written(sentence, digits, 2).join(u'\n').toUtf8() + "\nTotal moves: 3\n\n" +
                                  written(sentence, digits).join(u'\n').toUtf8() + "\nTotal moves: 7\n";
        const QByteArray oneDisk = written("1 $f $t", letters).join(u'\n').toUtf8() + '\n';
        for (const QString date : {"Jan %1 09:00:$n lab hanoi[81]: ", "%1 Jan 2027 09:00:$n "}) {
            for (int day = 1; day <= 31; ++day) {
                const QByteArray margin = date.arg(day, 2).toUtf8();
                QVERIFY2(check(behind(margin, driver)).verdict == Verdict::Optimal, margin);
                QVERIFY2(faultOf(check(behind(margin, oneDisk))).kind == Fault::Kind::WrongDisk, margin);
            }
        }
    }

    void keepsAWrongDiskOutOfTheMargin() {
        for (const char* move : {"1 $f $t", "1: $f -> $t"}) {
            const QByteArray text = written(move, letters).join(u'\n').toUtf8() + "\n1\n";
            for (const char* margin : {"", "09:00:$n "})
                QVERIFY2(check(behind(margin, text)).verdict > Verdict::Solved, behind(margin, text));
        }
    }
};

QTEST_APPLESS_MAIN(MarginTest)
#include "margin_test.moc"
