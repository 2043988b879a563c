// Lists with names of their own for the rods.
#include "tests/cli/list_samples.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

class RodNamesTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheNamesOfFourRods() {
        const Options options = given(Puzzle::towers(3, Rules(4)));
        const Report lettered = check("disk 1 to X\ndisk 2 to Y\ndisk 3 to Z\ndisk 2 to Z\ndisk 1 to Z\n", options);
        QCOMPARE(lettered.verdict, Verdict::Optimal);
        QCOMPARE(lettered.style.rodList(), "W,X,Y,Z");
        const Report words =
            check("source -> aux1\nsource -> aux2\nsource -> target\naux2 -> target\naux1 -> target\n", options);
        QCOMPARE(words.verdict, Verdict::Optimal);
        QCOMPARE(words.style.rodList(), "source,aux1,aux2,target");
        const std::vector<Move> moves{{1, Rod::A, Rod::B},
                                      {2, Rod::A, Rod::C},
                                      {3, Rod::A, Rules(4).lastRod()},
                                      {2, Rod::C, Rules(4).lastRod()},
                                      {1, Rod::B, Rules(4).lastRod()}};
        for (const char* rods : {"W,X,Y,Z", "X,Y,Z,W", "X,Y,W,Z", "Z,Y,X,W"}) {
            QCOMPARE(check(written(sentence, rods, moves), options).verdict, Verdict::Optimal);
            QCOMPARE(check(written("disk $d to $t", rods, moves), options).verdict, Verdict::Optimal);
        }
    }

    void readsOwnNamesThatOnlyGoRound() {
        const Report report = check("red -1-> green\ngreen -1-> blue\nred -2-> green\nblue -1-> red\n"
                                    "green -2-> blue\nred -1-> green\ngreen -1-> blue\n",
                                    given(Puzzle::classic(2)));
        QCOMPARE(report.verdict, Verdict::Solved);
        QCOMPARE(report.style.rodList(), "red,green,blue");
    }

    void takesAnOrderFromLettersButNotFromLargeNumbers() {
        const auto reportOn = [](const QString& rods) {
            return check(written("$d[$f -> $t]", rods).join(u'\n').toUtf8(), given(Puzzle::classic(3)));
        };
        for (int first = 10; first < 98; ++first) {
            const QString rods = QString("%1,%2,%3").arg(first).arg(first + 2).arg(first + 1);
            const Report report = reportOn(rods);
            QCOMPARE(report.verdict, Verdict::Optimal);
            QCOMPARE(report.style.rodList(), rods.toStdString());
            QVERIFY(report.style.goalAssumed);
        }
        for (const char* rods : {"1,3,2", "0,2,1", "D,F,E"})
            QCOMPARE(reportOn(rods).verdict, Verdict::Unfinished);
    }

    void failsAListWithOneWrongSource() {
        for (const char* rods : {"A,B,C", "1,2,3", "10,12,11", "10,20,30", "I,II,III"}) {
            for (const char* wording : {"$d $f $t", "$d[$f -> $t]", "$s. $f -> $t (disk $d)"}) {
                for (std::size_t at = 0; at < 7; ++at) {
                    std::vector<Move> moves = solutionOf(3);
                    moves[at].from = moves[at].spare();
                    const QByteArray text = written(wording, rods, moves).join(u'\n').toUtf8();
                    QVERIFY2(check(text, given(Puzzle::classic(3))).verdict > Verdict::Solved, text);
                }
            }
        }
    }

    void takesNoDiskNumberForTheNameOfARod() {
        const Report report = check("zkouška 2:\nna 12 polož 1\ntyč 11 dostane kotouč 2\nna 11 polož 1\n"
                                    "zkouška 3:\nna 11 polož 1\ntyč 12 dostane kotouč 2\nna 12 polož 1\n"
                                    "tyč 11 dostane kotouč 3\nna 10 polož 1\ntyč 11 dostane kotouč 2\nna 11 polož 1\n",
                                    given(Puzzle::classic(3)));
        QVERIFY(report.verdict == Verdict::Optimal || report.verdict == Verdict::Unreadable);
    }
};

QTEST_APPLESS_MAIN(RodNamesTest)
#include "rod_names_test.moc"
