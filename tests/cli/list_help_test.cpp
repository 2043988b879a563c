// What a report tells a list's author besides the verdict: totals, crashes and better moves.
#include "tests/cli/list_samples.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

class ListHelpTest : public QObject {
    Q_OBJECT

private slots:
    void tellsOfTotalsAndCrashes() {
        const QStringList lines = written(sentence, letters);
        for (const char* total :
             {"Total moves: 8", "8", "Count: 8", "Solved 3 disks in 8 moves.", "Moves with 3 disks: 8 (2 ms)"})
            QCOMPARE(check(lines + QStringList{total}).wrongTotal, 8U);
        QCOMPARE(check(QStringList{"8"} + lines).wrongTotal, 8U);
        QVERIFY(!check(QStringList{"3"} + lines).wrongTotal);
        QVERIFY(!check(lines + QStringList{"Moves for 3 disks: 2^3 - 1 = 7, in 2 ms"}).wrongTotal);
        const QStringList frames(4, "  File \"C:\\a\\b.py\", line 4, in move\n    move(n, a, c, b)");
        const Report crashed = check(lines.first(3) + frames + QStringList{"RecursionError: too deep"});
        QCOMPARE(crashed.verdict, Verdict::Unfinished);
        QCOMPARE(crashed.crash, "RecursionError: too deep");
    }

    void takesNoOtherFigureForTheTotal() {
        const auto wrongTotal = [](const char* line) {
            return check(written(sentence, letters) + QStringList{line}).wrongTotal;
        };
        for (const char* line : {"Total moves - 127", "n = 3, 127 moves", "Run 2024 127 moves", "Moves: 127, 100 ms"})
            QCOMPARE(wrongTotal(line), 127U);
        for (const char* line :
             {"Total time: 12", "Disks: 3 Moves: 7", "Moves 1 to 4:", "With 64 it takes 18446744073709551615 moves"})
            QCOMPARE(wrongTotal(line), std::nullopt);
    }

    void readsATotalWithItsDigitsInGroups() {
        const QStringList lines = written(sentence, letters, 10);
        const auto wrongTotal = [&](const QString& line) { return check(lines + QStringList{line}, {}).wrongTotal; };
        for (const QString line : {"Total moves: 1,02%1", "Solved in 1,02%1 moves", "Züge: 1.02%1", "1 02%1 coups",
                                   "1\u202F02%1 coups", "Total moves: 1'02%1, in 2 ms"}) {
            QCOMPARE(wrongTotal(line.arg(3)), std::nullopt);
            QCOMPARE(wrongTotal(line.arg(4)), 1024U);
        }
        QCOMPARE(wrongTotal("Took 2^10 - 1 moves"), std::nullopt);
    }

    void tellsACrashFromTalkOfErrors() {
        const QStringList lines = written(sentence, letters);
        for (const char* line :
             {"sh: Segmentation fault", "panic: out of range", "Bus error (core dumped)", "Error: too many levels",
              "thread 'main' has overflowed its stack", "terminate called recursively",
              "Process returned -1073741571 (0xC00000FD)", "Process exited with return value 3221225477"})
            QCOMPARE(check(lines + QStringList{line}).crash, line);
        for (const char* line : {"There was no error here", "2. Terminate", "thread 1 finished with no error"})
            QCOMPARE(check(lines + QStringList{line}).crash, "");
        QCOMPARE(check(QStringList{"Error: please enter a number"} + lines).crash, "");
        QCOMPARE(check(lines + QStringList{"Traceback:", "    moves = 0"}).wrongTotal, std::nullopt);
    }

    void takesNoSpareRodForATargetThatStuck() {
        const Report report = check("Move disk 1 from A to C using B\nMove disk 2 from A to C using B\n"
                                    "Move disk 1 from B to C using A\n");
        QCOMPARE(report.position, Position::tower(3, Rod::A).with(1, Rod::C));
        QCOMPARE(report.expected, (Move{2, Rod::A, Rod::B}));
    }

    void saysWhatWouldHaveBeenBetter() {
        Options options = given(threeDisks);
        options.keepOffsets = true;
        const Report report = check("A C\nA B\nC A\nB A\n", options);
        QCOMPARE(report.keptEnds, (std::vector<std::uint64_t>{3, 7, 11}));
        QCOMPARE(report.firstMistake, 3U);
        QCOMPARE(report.insteadOfMistake, (Move{1, Rod::C, Rod::B}));
        QCOMPARE(report.expected, (Move{1, Rod::A, Rod::B}));
        const SubTower tower = report.failedTower.value_or(SubTower{});
        QVERIFY(tower.disks == 2 && tower.from == Rod::A && tower.to == Rod::B && tower.lastMove == 3);
    }
};

QTEST_APPLESS_MAIN(ListHelpTest)
#include "list_help_test.moc"
