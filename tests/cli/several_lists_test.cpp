// A driver's lists, and an answer after its draft.
#include "tests/cli/case_tables.h"

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

class SeveralListsTest : public QObject {
    Q_OBJECT

private slots:
    void judgesADriversLastLine_data() {
        QTest::addColumn<QStringList>("cells");
        for (const char* label : {"hanoi(%1) = ", "%1 ", "n=%1: ", "disks=%1 moves=", "Hanoi %1: "}) {
            for (const char* move : {"[$f, $t]", "('$f', '$t')", "$f -> $t", "'$f to $t'", "[$d,$f,$t]"}) {
                for (const char* rods : {"A,B,C", "1,2,3", "0,1,2"})
                    addCase({rods, move, label});
            }
        }
    }

    void judgesADriversLastLine() {
        QFETCH(const QStringList, cells);
        const auto line = [&](int disks, const QStringList& moves) {
            return cells[2].arg(disks) + u'[' + moves.join(", ") + u']';
        };
        const QStringList earlier{line(1, written(cells[1], cells[0], 1)), line(2, written(cells[1], cells[0], 2))};
        QStringList moves = written(cells[1], cells[0]);
        QCOMPARE(check(earlier + QStringList{line(3, moves), ""}).verdict, Verdict::Optimal);
        moves.removeAt(2);
        const Report gapped = check(earlier + QStringList{line(3, moves), ""});
        QCOMPARE(gapped.verdict, Verdict::Illegal);
        QCOMPARE(gapped.moves, 2U);
    }

    void judgesAnAnswerOnFourRodsAfterItsDraft() {
        Puzzle puzzle = Puzzle::classic(4);
        puzzle.rules = Rules(4);
        puzzle.goal = Position::tower(4, puzzle.rules.lastRod());
        const Report report = check("Draft: A->B, A->D, D->C, A->D, C->A, C->D, A->D, B->D\n\n"
                                    "Final: A->B, A->D, A->C, D->C, A->D, C->A, C->D, A->D, B->D\n",
                                    given(puzzle));
        QCOMPARE(report.verdict, Verdict::Optimal);
        QCOMPARE(report.listsBefore, 1U);
    }

    void neverPassesADraftForAWrongAnswerWithoutSources() {
        for (const char* rods : {"A,B,C", "10,12,11", "10,20,30", "I,II,III"}) {
            for (std::size_t at = 0; at < 6; ++at) {
                std::vector<Move> moves = solutionOf(3);
                std::swap(moves[at], moves[at + 1]);
                const QStringList lines = written("od $f do $t", rods) + QStringList{"", "Oprava:", "Disky: 3"} +
                                          written("kotouč $d jde na $t", rods, moves);
                const QByteArray text = lines.join(u'\n').toUtf8();
                QVERIFY2(check(text, given(Puzzle::classic(3))).verdict > Verdict::Solved, text);
            }
        }
    }
};

QTEST_APPLESS_MAIN(SeveralListsTest)
#include "several_lists_test.moc"
