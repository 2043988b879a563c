// Lists that print figures on the line of each move.
#include "tests/cli/list_samples.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

namespace {

/// A solution's moves in the place of a line's $m, each with the position that it leaves: the disks on each rod ($a,
/// $b, $c), how many those are ($A, $B, $C), and the disks on the move's source and target ($F, $T).
QStringList movesBeside(QString line, const QString& move, const QString& rods, const std::vector<Move>& moves) {
    QStringList lines = written(line.replace("$m", move), rods, moves);
    Position position = Puzzle::classic(std::ranges::max(moves, {}, &Move::disk).disk).start;
    for (qsizetype at = 0; const Move& made : moves) {
        position = position.with(position.top(made.from).value_or(1), made.to);
        QString& text = lines[at++];
        text.replace("$F", stackOn(position, made.from).join(u' '))
            .replace("$T", stackOn(position, made.to).join(u' '));
        for (const Rod rod : allRods) {
            const QString name = QString(u'$') + QChar(letterOf(rod));
            text.replace(name.toLower(), stackOn(position, rod).join(u' '));
            text.replace(name, QString::number(stackOn(position, rod).size()));
        }
    }
    return lines;
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void readsMovesBesideFigures_data() {
        QTest::addColumn<QString>("line");
        for (const char* line : {"$m   [$F] [$T]", "$m, state: [$F] [$T]", "[$F] [$T] | $m", "$m ($a | $b | $c)",
                                 "$a/$b/$c | $m", "$m\t$a\t$b\t$c", "$m. Now: $A $B $C"})
            QTest::newRow(line) << line;
    }

    void readsMovesBesideFigures() {
        QFETCH(const QString, line);
        for (const QString move : {"Move $d from $f to $t", "$d: $f -> $t", "$f->$t", "$s. $f to $t"}) {
            for (const QString rods : {"A,B,C", "1,2,3", "left,middle,right"}) {
                for (const int disks : {3, 4, 7}) {
                    std::vector<Move> moves = solutionOf(disks);
                    const Options options = given(Puzzle::classic(disks));
                    QStringList lines = movesBeside(line, move, rods, moves);
                    QVERIFY2(check(lines, options).verdict == Verdict::Optimal, qPrintable(lines[0]));
                    QVERIFY2(check(lines, {}).verdict == Verdict::Optimal, qPrintable(lines[0]));
                    lines.removeLast();
                    QVERIFY2(check(lines, options).verdict == Verdict::Unfinished, qPrintable(lines[0]));
                    moves[4].disk = 2;
                    const Report misnamed = check(movesBeside(line, move, rods, moves), options);
                    QVERIFY2(!move.contains("$d") ||
                                 (misnamed.moves == 4 && faultOf(misnamed).kind == Fault::Kind::WrongDisk),
                             qPrintable(lines[0]));
                }
            }
        }
    }

    void takesNoHeightForARod() {
        const QStringList lines =
            movesBeside("$m: source=$A spare=$B target=$C", "$f -> $t", "source,spare,target", solutionOf(3));
        QCOMPARE(check(lines).verdict, Verdict::Optimal);
    }

    void passesOverTheStartInFigures() {
        const QStringList lines = movesBeside("$m | $A $B $C", "$d: $f -> $t", "0,1,2", solutionOf(3));
        QCOMPARE(check(QStringList{"3 0 0"} + lines).verdict, Verdict::Optimal);
    }
};

QTEST_APPLESS_MAIN(FiguresTest)
#include "figures_test.moc"
