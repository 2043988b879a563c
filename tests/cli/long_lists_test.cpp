// The reader chooses how to read a list from its first moves. These lists show something only after those.
#include "core/solvers/solvers.h"
#include "tests/cli/list_samples.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

namespace {

const QString numberWords = QStringLiteral("one,two,three,four,five,six,seven,eight,nine");

/// The start and the board after each move, with a line for each rod and a step's number before the first.
QStringList boardsOf(const Puzzle& puzzle) {
    const Route route = solverFor(puzzle)->fixedRoute(puzzle.start);
    QStringList boards;
    for (std::uint64_t done = 0; done <= route.length(); ++done) {
        QStringList rods;
        for (const Rod rod : puzzle.rules.rods())
            rods << letterOf(rod) + (": " + stackOn(route.positionAfter(done), rod).join(", "));
        boards << QString("(%1) %2").arg(done).arg(rods.join(u'\n'));
    }
    return boards;
}

/// The rules, but no puzzle.
Options under(const Rules& rules) {
    Options options;
    options.rules = rules;
    return options;
}

bool solves(const Report& report, const Puzzle& puzzle) {
    return report.verdict <= Verdict::Solved && report.puzzle == puzzle && report.moves == solutionOf(puzzle).size();
}

} // namespace

class LongListsTest : public QObject {
    Q_OBJECT

private slots:
    void learnsTheNamesOfDisksThatMoveLate() {
        for (const Puzzle& puzzle : {Puzzle::classic(9), Puzzle::towers(9, Rules(4))}) {
            for (const char* pattern : {"Move disk $n to $t", "Move disk $n from $f to $t"}) {
                const QStringList lines = withNamedDisks(pattern, numberWords, puzzle);
                QVERIFY2(solves(check(lines, given(puzzle)), puzzle), pattern);
                QVERIFY2(solves(check(lines, under(puzzle.rules)), puzzle), pattern);
            }
        }
    }

    void learnsNamesFromLinesTooLongToSampleInFull() {
        const Puzzle puzzle = Puzzle::classic(8);
        const QString padded = "Move disk $n from $f to $t" + QString(1500, u' ');
        QVERIFY(solves(check(withNamedDisks(padded, "a,b,c,d,e,f,g,h", puzzle), {}), puzzle));
    }

    void checksTheNamesOfDisksThatMoveLate() {
        const Puzzle puzzle = Puzzle::classic(9);
        QStringList lines = withNamedDisks("Move disk $n from $f to $t", numberWords, puzzle);
        lines[383].replace("eight", "nine");
        const Report report = check(lines, given(puzzle));
        QCOMPARE(report.verdict, Verdict::Illegal);
        QCOMPARE(faultOf(report).line, 384U);
    }

    void findsALargestDiskThatIsNumberZero() {
        const Puzzle puzzle = Puzzle::classic(8);
        for (const char* pattern : {"Move disk $n to $t", "Move disk $n from $f to $t"}) {
            QStringList lines = withNamedDisks(pattern, "7,6,5,4,3,2,1,0", puzzle);
            QVERIFY2(solves(check(lines, {}), puzzle), pattern);
            // Disk 0 now goes on the others, in a puzzle that must still have it.
            lines[127].back() = u'B';
            const Report report = check(lines, {});
            QCOMPARE(faultOf(report).refusal.kind, Refusal::Kind::LargerOnSmaller);
            QCOMPARE(report.position.disks(), 8);
        }
    }

    void keepsTheFirstBoardsWhileTheLastRodIsEmpty() {
        for (int rods = 4; rods <= maxRods; ++rods) {
            const Puzzle puzzle = Puzzle::towers(rods == 4 ? 9 : 5, Rules(rods));
            QStringList boards = boardsOf(puzzle).mid(1);
            QVERIFY2(solves(check(boards, given(puzzle)), puzzle), qPrintable(boards.join(u'\n')));
            boards.removeAt(1);
            QCOMPARE(check(boards, given(puzzle)).verdict, Verdict::Illegal);
        }
    }

    void offersMoreRodsForBoardsThatAreRightOnThem() {
        for (const auto& [disks, rods] : {std::pair{13, 4}, {5, 5}, {4, 8}}) {
            const Report report = check(boardsOf(Puzzle::towers(disks, Rules(rods))), {});
            QCOMPARE(report.verdict, Verdict::Unreadable);
            QCOMPARE(report.alternatives.size(), 2U);
            QVERIFY(report.alternatives[1].verdict <= Verdict::Solved);
            QCOMPARE(std::ssize(report.alternatives[1].style.names), rods);
        }
    }

    void offersNoMoreRodsForBoardsWithARepeat() {
        QStringList boards = boardsOf(Puzzle::towers(5, Rules(4)));
        boards.insert(6, boards[6]);
        for (const Alternative& reading : check(boards, {}).alternatives)
            QCOMPARE(reading.verdict, Verdict::Illegal);
        QCOMPARE(check(boards, under(Rules(4))).verdict, Verdict::Illegal);
    }
};

QTEST_APPLESS_MAIN(LongListsTest)
#include "long_lists_test.moc"
