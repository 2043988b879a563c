// Lists that number their disks from 1, from 0 or from the largest, or name them, from any start and under any rules.
#include "tests/cli/list_samples.h"
#include "tests/core/rules_samples.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;
using namespace hanoi::test;

namespace {

struct Numbering {
    int lowest = 1;
    bool fromLargest = false;

    [[nodiscard]] int labelOf(int disk, int disks) const { return lowest + (fromLargest ? disks - disk : disk - 1); }
};

constexpr std::array<Numbering, 4> numberings{{{1, false}, {0, false}, {1, true}, {0, true}}};

QString boardOf(const Position& position, const Numbering& numbering) {
    const auto labelOf = [&](int disk) { return numbering.labelOf(disk, position.disks()); };
    const auto stack = [&](Rod rod) { return stackOn(position, rod, labelOf).join(", "); };
    return QString("[%1] [%2] [%3]").arg(stack(Rod::A), stack(Rod::B), stack(Rod::C));
}

/// A line for each move of a best route. A pattern of "board" shows where the move leads.
QStringList linesOf(const Puzzle& puzzle, const QString& pattern, const Numbering& numbering) {
    const Route route = solverFor(puzzle)->search(puzzle.start);
    QStringList lines;
    for (Count done = 0; done < route.length(); ++done) {
        Move move = route.moveAfter(done);
        move.disk = numbering.labelOf(move.disk, puzzle.disks());
        lines << (pattern == "board" ? boardOf(route.positionAfter(done + 1), numbering)
                                     : written(pattern, letters, std::vector{move})[0]);
    }
    return lines;
}

} // namespace

class NumberingTest : public QObject {
    Q_OBJECT

private slots:
    void judgesAListFromAnyStart_data() {
        QTest::addColumn<QString>("pattern");
        for (const char* pattern : {"Move disk $d from $f to $t", "Move disk $d to $t", "[$d, $f, $t]", "board"})
            QTest::newRow(pattern) << pattern;
    }

    void judgesAListFromAnyStart() {
        QFETCH(const QString, pattern);
        Dice dice;
        for (const Rules& rules : allThreeRodRules()) {
            Puzzle puzzle = randomPuzzle(dice, dice.between(3, 4), rules);
            // A few moves can't show how the disks are numbered.
            while (solverFor(puzzle)->search(puzzle.start).length() < 7)
                puzzle = randomPuzzle(dice, puzzle.disks(), rules);
            for (const Numbering& numbering : numberings) {
                QStringList lines = linesOf(puzzle, pattern, numbering);
                QVERIFY2(check(lines, given(puzzle)).verdict == Verdict::Optimal, qPrintable(lines.join(u'\n')));
                lines.removeAt(dice.between(0, static_cast<int>(lines.size()) - 1));
                QVERIFY2(check(lines, given(puzzle)).verdict > Verdict::Solved, qPrintable(lines.join(u'\n')));
            }
        }
    }

    void tellsDisksFromRodsWithTheSameLetters() {
        for (const Rules& rules : allThreeRodRules()) {
            const Puzzle puzzle = Puzzle::towers(3, rules);
            QStringList lines = withNamedDisks("Move disk $n to $t", "a,b,c", puzzle);
            QVERIFY2(check(lines, given(puzzle)).verdict == Verdict::Optimal, qPrintable(lines.join(u'\n')));
            lines.removeAt(4);
            QVERIFY2(check(lines, given(puzzle)).verdict > Verdict::Solved, qPrintable(lines.join(u'\n')));
        }
    }

    void takesANameAfterDiskForTheSourceIfItIsARods() {
        const Options options = given(Puzzle::classic(2));
        for (const QString& rods : {letters, QStringLiteral("A,temp,C"), QStringLiteral("left,middle,right")}) {
            QStringList lines = written("Move disk $f to $t", rods, 2);
            QCOMPARE(check(lines, options).verdict, Verdict::Optimal);
            lines.swapItemsAt(1, 2); // As the names of disks, these would solve the puzzle.
            QCOMPARE(faultOf(check(lines, options)).refusal.kind, Refusal::Kind::LargerOnSmaller);
            QCOMPARE(faultOf(check(lines.mid(1), options)).line, 1U);
        }
    }

    void doesNotGuessWhichDiskANameMeans() {
        const Puzzle puzzle{position("BAC"), threeDisks.goal};
        for (const char* names : {"a,b,c", "one,two,three", "red,green,blue"}) {
            const Report report = check(withNamedDisks("Move disk $n to $t", names, puzzle), given(puzzle));
            QCOMPARE(report.verdict, Verdict::Unreadable);
            QCOMPARE(faultOf(report).kind, Fault::Kind::NamedDisks);
        }
    }

    void callsTheDisksWhatTheListCallsThem() {
        for (const QString& pattern : {sentence, QStringLiteral("board")}) {
            for (const Numbering& numbering : numberings) {
                const Report report = check(linesOf(threeDisks, pattern, numbering).first(5));
                QCOMPARE(report.verdict, Verdict::Unfinished);
                for (int disk = 1; disk <= 3; ++disk)
                    QCOMPARE(report.style.labelOf(disk), numbering.labelOf(disk, 3));
            }
        }
    }
};

QTEST_APPLESS_MAIN(NumberingTest)
#include "numbering_test.moc"
