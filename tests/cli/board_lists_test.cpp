// Lists that print the whole board after each move.
#include "tests/cli/list_samples.h"

#include <QRegularExpression>
#include <QTest>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

namespace {

/// The boards of a solution, with $a, $b and $c for the disks on each rod from the bottom.
QStringList boards(const QString& pattern, const QString& separator, int size = 3) {
    const Solution solution(Puzzle::classic(size));
    QStringList lines;
    for (std::uint64_t moves = 0; moves <= solution.length(); ++moves) {
        lines << QString(pattern).replace("$s", QString::number(moves));
        for (const Rod rod : allRods) {
            const QStringList disks = stackOn(solution.positionAfter(moves), rod);
            lines.back().replace(QString(u'$') + QChar(letterOf(rod)).toLower(), disks.join(separator));
        }
    }
    return lines;
}

} // namespace

class BoardListsTest : public QObject {
    Q_OBJECT

private slots:
    void readsBoards() {
        for (const auto& [pattern, separator] :
             {std::pair{"[$a] [$b] [$c]", ", "},
              {"Step $s: {'A': [$a], 'B': [$b], 'C': [$c]}", ", "},
              {"(($a) ($b) ($c))", " "},
              {"$a | $b | $c", " "},
              {"$s,$a,$b,$c", " "},
              {"Step $s: |$a|$b|$c|", ""},
              {"Step $s: $a | $b | $c", " "},
              {"[$a] [$b] [$c]  # the top 1 is $s", ", "},
              {"[\n[\n$a\n],\n[\n$b\n],\n[\n$c\n]\n],", ",\n"},
              {"1 {$a} | 2 {$b} | 3 {$c}", ", "},
              {"Step $s: Rod 0: [$a]\nRod 1: [$b]\nRod 2: [$c]", " "},
              {"peg[0] = $a\npeg[1] = $b\npeg[2] = $c\n", " "},
              {"Tower(1): [$a]\nTower(2): [$b]\nTower(3): [$c]\n", ", "},
              {"(1) $a\n(2) $b\n(3) $c\n", " "},
              {"[$a] [$b] [$c]  ($s)", ", "},
              {"$s. $a | $b | $c", " "},
              {"Tower A $a\nTower B $b\nTower C $c\n", " "},
              {"Tower A $a | Tower B $b | Tower C $c", ""},
              {"A --> $a\nB --> $b\nC --> $c\n", " "},
              {"1 --> $a\n2 --> $b\n3 --> $c\n", " "},
              {"1 | $a\n2 | $b\n3 | $c\n", " "},
              {"peg_1: $a\npeg_2: $b\npeg_3: $c\n", " "},
              {"A (bottom to top): $a\nB (bottom to top): $b\nC (bottom to top): $c", " "},
              {"Rod A has $a\nRod B has $b\nRod C has $c\n", ", "},
              {"A: [$a]\nB: [$b]\nC: [$c]\n", ", Disk "},
              {"Step $s:\n1> $a\n2> $b\n3> $c\n", " "},
              {"A: $a\nB: $b\nC: $c\n", " -> "},
              {"1번 기둥: $a\n2번 기둥: $b\n3번 기둥: $c\n", " "},
              {"A (room for 3): $a\nB (room for 3): $b\nC (room for 3): $c\n", " "},
              {"A: $a -1\nB: $b -1\nC: $c -1\n", " "},
              {"Tower A:\n$a\nTower B:\n$b\nTower C:\n$c\n", "\n"},
              {"$a;$b;$c", ","},
              {"\\item [$a] \\quad [$b] \\quad [$c]", ", "},
              {"-----\n| $a\n| $b\n| $c", " "},
              {"peg[1] = $a  peg[2] = $b  peg[3] = $c", " "},
              {"$a / $b / $c", " "},
              {"| $a\n| $b\n| $c\n", " "},
              {"A柱：$a\nB柱：$b\nC柱：$c\n", " "},
              {"Step $s:\nPeg 1: $a\nPeg 2: $b\nPeg 3: $c\n", " "},
              {"([$a], [$b], [$c])", "; "},
              {"A: $a\nB: $b\nC: $c", "/"},
              {"1 -> $a | 2 -> $b | 3 -> $c", " "},
              {"$s) $a | $b | $c", " "},
              {"$a . | $b . | $c .", " "},
              {"$a || $b || $c", " "},
              {"│ $s │ $a │ $b │ $c │", " "},
              {"【$a】【$b】【$c】", "、"},
              {"<$a> <$b> <$c>", ","},
              {"[]int{$a} []int{$b} []int{$c}", ", "},
              {"source: [$a]\ntarget: [$c]\nspare: [$b]\n", ","}}) {
            QStringList lines = boards(pattern, separator);
            QVERIFY2(check(lines).verdict == Verdict::Optimal && check(lines, {}).puzzle == threeDisks, pattern);
            QVERIFY2(check(lines.mid(1) << lines.back()).verdict == Verdict::Optimal, pattern);
            lines.removeAt(3);
            QVERIFY2(check(lines).moves == 2 && faultOf(check(lines)).kind == Fault::Kind::NotOneMove, pattern);
        }
    }

    void judgesADriversLastBoards() {
        for (const char* pattern : {"[$a] [$b] [$c]", "[[$a], [$b], [$c]]", "Step $s: A=[$a] B=[$b] C=[$c]",
                                    "A: $a\nB: $b\nC: $c\n", "Peg 1: $a\nPeg 2: $b\nPeg 3: $c\n---"}) {
            for (const char* heading : {"\n", "-----\n", "n = $n\n", ">>> hanoi($n)\n", "n=$n: "}) {
                const auto run = [&](int disks, const QStringList& lines) {
                    return QString(heading).replace("$n", QString::number(disks)) + lines.join(u'\n');
                };
                const QStringList earlier{run(1, boards(pattern, " ", 1)), run(2, boards(pattern, " ", 2))};
                QStringList lines = boards(pattern, " ");
                QVERIFY2(check(earlier + QStringList{run(3, lines)}).verdict == Verdict::Optimal,
                         qPrintable(earlier[1]));
                lines.removeAt(3);
                const Report report = check(earlier + QStringList{run(3, lines)});
                QVERIFY2(report.moves == 2 && faultOf(report).kind == Fault::Kind::NotOneMove, qPrintable(earlier[1]));
            }
        }
    }

    void partsListsAtAHeadingWithNoWords() {
        const auto movesAndBoards = [](const char* pattern, int disks) {
            QStringList lines = written(sentence, letters, disks);
            const QStringList shown = boards(pattern, ", ", disks);
            for (qsizetype move = 0; move < lines.size(); ++move)
                lines[move] += '\n' + shown[move + 1];
            return lines;
        };
        for (const auto& [pattern, heading] :
             {std::pair{"A: [$a]\nB: [$b]\nC: [$c]", "n = 3"}, {"[$a] [$b] [$c]", "---"}}) {
            const QStringList first = movesAndBoards(pattern, 2) << heading;
            const Report report = check(first + movesAndBoards(pattern, 3));
            QCOMPARE(report.verdict, Verdict::Optimal);
            QCOMPARE(report.listsBefore, 1U);
            QCOMPARE(check(first + movesAndBoards(pattern, 3).first(6)).verdict, Verdict::Unfinished);
        }
    }

    void prefersBoardsToTheCallsBetweenThem() {
        QStringList lines = boards("Turm 0: [$a]  Turm 1: [$b]  Turm 2: [$c]", ", ");
        for (qsizetype at = 1;
             const char* call : {"3: 0 1 2", "2: 0 2 1", "1: 0 1 2", "1: 2 0 1", "2: 1 0 2", "1: 1 2 0"})
            lines.insert(std::exchange(at, at + 2), QString("Aufruf mit ") + call);
        QCOMPARE(check(lines).verdict, Verdict::Optimal);
    }

    void takesNoListOfMovesForABrokenBoard() {
        QStringList lines = boards("[[$a], [$b], [$c]]", ", ", 5);
        lines << u'[' + written("[$f, $t]", "1,2,3", 5).join(", ") + u']';
        QCOMPARE(check(lines, given(Puzzle::classic(5))).verdict, Verdict::Optimal);
    }

    void failsABoardThatHasLostOrCopiedADisk() {
        for (const char* pattern : {"[$a] [$b] [$c]", "Step $s:\nPeg 1: $a\nPeg 2: $b\nPeg 3: $c", "$a | $b | $c",
                                    "A: $a 0\nB: $b 0\nC: $c 0"}) {
            for (const char* disks : {"2", "2 1 1", "2 2"}) {
                QStringList lines = boards(pattern, " ");
                lines.insert(4, QString(lines[3]).replace("2 1", disks));
                const Report report = check(lines);
                QVERIFY2(report.moves == 3 && faultOf(report).kind == Fault::Kind::NotOneMove, qPrintable(lines[4]));
            }
        }
    }

    void failsARepeatOfTheFirstMovesBoard() {
        for (const char* pattern : {"A: $a\nB: $b\nC: $c", "Tower 1: [$a]\nTower 2: [$b]\nTower 3: [$c]"}) {
            QStringList lines = boards(pattern, " ");
            lines[0] = lines[1];
            const Report report = check(lines);
            QVERIFY2(report.moves == 1 && faultOf(report).kind == Fault::Kind::NotOneMove, pattern);
        }
    }

    void readsAnEmptyRodThatSaysSo() {
        QCOMPARE(check(boards("A: $a\nB: $b\nC: $c\n", " ").replaceInStrings(": \n", ": (empty)\n")).verdict,
                 Verdict::Optimal);
    }

    /// Each row has what Python's lists look like, and how another program prints that.
    void readsStacksAsOtherLanguagesPrintThem() {
        for (const auto& [python, other] : {std::pair{R"(\[\])", "Int64[]"},
                                            {R"(\[\])", "∅"},
                                            {R"(\[\])", "array([], dtype=int64)"},
                                            {R"(\d)", "Disk(size=\\1)"},
                                            {R"(\d)", R"({"size": \1})"},
                                            {R"(\[\d, \d\])", "(2) \\1"}}) {
            for (const char* pattern : {"[$a], [$b], [$c]", "source: [$a]\ntarget: [$c]\nspare: [$b]"}) {
                QStringList lines = boards(pattern, ", ", 4);
                lines.replaceInStrings(QRegularExpression(QString("(%1)").arg(python)), other);
                const Options options = given(Puzzle::classic(4));
                QVERIFY2(check(lines, options).verdict == Verdict::Optimal, qPrintable(lines[2]));
                lines.removeAt(5);
                const Report report = check(lines, options);
                QVERIFY2(report.moves == 4 && faultOf(report).kind == Fault::Kind::NotOneMove, qPrintable(lines[2]));
            }
        }
    }

    void takesNoStepInBracketsForARod() {
        for (const int disks : {2, 3, 4}) {
            QStringList lines = boards("[$s] [$a] [$b] [$c]", ", ", disks);
            QCOMPARE(check(lines, given(Puzzle::classic(disks))).verdict, Verdict::Optimal);
            lines.removeLast();
            QCOMPARE(check(lines, given(Puzzle::classic(disks))).verdict, Verdict::Unfinished);
        }
    }

    void givesNoVerdictIfABoardMayBePassedOver() {
        for (const qsizetype at : {4, 7}) {
            QStringList lines = boards("[$a] [$b] [$c]", ", ");
            lines[at] = boards("Now $a | $b | $c", " ")[at];
            const Fault fault = faultOf(check(lines));
            QCOMPARE(fault.kind, Fault::Kind::StrayBoard);
            QCOMPARE(fault.line, at + 1U);
            lines[at] = "Now 2 disks are on rod 3";
            QCOMPARE(check(lines).verdict, at == 7 ? Verdict::Unfinished : Verdict::Illegal);
        }
    }

    void judgesADriversBoardsAfterADraft() {
        const QStringList draft = written(sentence, letters) << "Second try, with 2 disks:";
        const QStringList first = draft + boards("[$a] [$b] [$c]", " ", 2) << "And with 3:";
        const QStringList last = boards("[$a] [$b] [$c]", " ");
        QCOMPARE(check(first + last).verdict, Verdict::Optimal);
        QCOMPARE(check(first + last.first(7)).verdict, Verdict::Unfinished);
    }

    void readsManyBoardsOnOneLine() {
        QCOMPARE(check(boards("[[$a], [$b], [$c]]", ", ").join(", ").toUtf8()).verdict, Verdict::Optimal);
        QCOMPARE(check(boards("A: $a B: $b C: $c", " ").join("; ").toUtf8()).verdict, Verdict::Optimal);
    }

    void readsMoreBoardsThanItHoldsAtOnce() {
        const QStringList there = boards("[[$a], [$b], [$c]]", ", ");
        const QStringList back = boards("[[$c], [$b], [$a]]", ", ");
        QStringList lines = there;
        while (lines.size() < 20000)
            lines += back.mid(1) + there.mid(1);
        QCOMPARE(check(lines).verdict, Verdict::Solved);
        QCOMPARE(check(lines).moves, lines.size() - 1U);
    }

    /// These are longer than the reader holds at once, so most of each goes by the fast path.
    void readsLongListsAsShortOnes() {
        const Options options = given(Puzzle::classic(12));
        for (const char* pattern : {"[[$a], [$b], [$c]]\n", "[[$a], [$b], [$c]], ", "Step $s: A=[$a] B=[$b] C=[$c]\n",
                                    "Step $s:\nPeg 1: $a\nPeg 2: $b\nPeg 3: $c\n\n"}) {
            QStringList lines = boards(pattern, ", ", 12);
            QVERIFY2(check(lines.join("").toUtf8(), options).verdict == Verdict::Optimal, pattern);
            lines.removeAt(3500);
            const Report report = check(lines.join("").toUtf8(), options);
            QVERIFY2(report.moves == 3499 && faultOf(report).kind == Fault::Kind::NotOneMove, pattern);
        }
    }

    void passesOverTheBoardsBetweenManyMoves() {
        QStringList lines = boards("A: $a\nB: $b\nC: $c", " ", 12).mid(1);
        for (qsizetype i = 0; const QString& move : written(sentence, letters, 12))
            lines[i++].prepend(move + u'\n');
        const Report report = check(lines, given(Puzzle::classic(12)));
        QCOMPARE(report.verdict, Verdict::Optimal);
        QCOMPARE(report.linesPassedOver, 3 * 4095U);
        QCOMPARE(report.lastLine, (4 * 4094U) + 1);
    }

    void doesNotTakeAMovesTargetForTheNextBoardsRod() {
        QStringList lines = boards("peg0: $a\npeg1: $b\npeg2: $c", " ").mid(1);
        for (qsizetype i = 0; const QString& move : written("Move disk$d from peg$f to peg$t giving", "0,1,2"))
            lines[i++].prepend(move + u'\n');
        QCOMPARE(check(lines).verdict, Verdict::Optimal);
    }

    void givesNoVerdictOnUprightBoards() {
        const Solution solution(threeDisks);
        QString text;
        for (std::uint64_t moves = 0; moves <= solution.length(); ++moves) {
            const Position position = solution.positionAfter(moves);
            QStringList rows(3, "[0, 0, 0]");
            for (int disk = 1; disk <= 3; ++disk) {
                const Rod rod = position.rodOf(disk);
                rows[2 - position.levelOn(rod, disk)][1 + (3 * static_cast<int>(rod))] = QChar('0' + disk);
            }
            text += rows.join(u'\n') + "\n\n";
        }
        QCOMPARE(check(text.toUtf8()).verdict, Verdict::Unreadable);
    }

    void takesTheTallestTowerAtItsSize() {
        QStringList below;
        for (int disk = maxDisks; disk > 1; --disk)
            below << QString::number(disk);
        const Report report = check(QString("[%1 1] [] []\n[%1] [] [1]\n").arg(below.join(u' ')).toUtf8(), {});
        QCOMPARE(report.verdict, Verdict::Unfinished);
        QCOMPARE(report.position.disks(), maxDisks);
    }
};

QTEST_APPLESS_MAIN(BoardListsTest)
#include "board_lists_test.moc"
