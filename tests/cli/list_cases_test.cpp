// Runs the tables of cases beside this file.
#include "tests/cli/case_tables.h"

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

class ListCasesTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryWording_data() { addWordings(); }

    void readsEveryWording() {
        QFETCH(const QStringList, cells);
        const auto text = [&](const QStringList& moves) { return textOf(cells, moves); };
        for (const int disks : {2, 3, 4}) {
            if (disks == 2 && cells[1] == "$f $t $d" && cells[0] != letters)
                continue; // So few numbers may as well be a wrong list with the disk first.
            QStringList moves = written(cells[1], cells[0], disks);
            const Options options = given(Puzzle::classic(disks));
            QCOMPARE(check(text(moves), options).verdict, Verdict::Optimal);

            const Report inferred = check(text(moves), {});
            QCOMPARE(inferred.verdict, Verdict::Optimal);
            QCOMPARE(inferred.puzzle, Puzzle::classic(disks));
            if (disks == 2)
                continue;

            QCOMPARE(check(text(moves).toUpper(), options).verdict, Verdict::Optimal);
            moves.removeLast();
            // A closing line that reads as the missing move leaves the verdict open.
            const Report cut = check(text(moves), options);
            QVERIFY(cut.verdict == Verdict::Unfinished ||
                    (cells.size() > 4 && faultOf(cut).kind == Fault::Kind::StrayLine));
            moves.removeAt(2);
            const Report gapped = check(text(moves), options);
            QCOMPARE(gapped.verdict, Verdict::Illegal);
            QCOMPARE(gapped.moves, 2U);
        }
    }

    void readsEveryWordingAfterAPrompt_data() {
        addWordings([](const QStringList& row) { return row.size() == 2 && !row[1].contains(u'\n'); });
    }

    void readsEveryWordingAfterAPrompt() {
        QFETCH(const QStringList, cells);
        const QStringList moves = written(cells[1], cells[0]);
        for (const char* prompt :
             {"Quanti dischi? ", "n: ", "Введіть n = ", "Podaj liczbę krążków > ", "Enter the number of disks"}) {
            const QByteArray right = prompt + textOf(cells, moves);
            QVERIFY2(check(right).verdict == Verdict::Optimal, right);
            const QByteArray late = prompt + textOf(cells, moves.mid(1));
            QVERIFY2(check(late).verdict > Verdict::Solved, late);
        }
    }

    void failsAListWhoseSourceNeverChanges_data() { addWordings(); }

    void failsAListWhoseSourceNeverChanges() {
        QFETCH(const QStringList, cells);
        for (const Rod rod : {Rod::A, Rod::B}) {
            std::vector<Move> moves = solutionOf(3);
            std::ranges::for_each(moves, [&](Move& move) { move.from = rod; });
            const QByteArray text = textOf(cells, written(cells[1], cells[0], moves));
            const bool passes = check(text, given(Puzzle::classic(3))).verdict <= Verdict::Solved;
            QVERIFY2(!passes || !cells[1].contains("$f"), text);
        }
    }

    void judgesAStrayLine_data() {
        QTest::addColumn<QStringList>("cells");
        for (const QStringList& row : cases("stray-lines.tsv"))
            addCase(row);
    }

    void judgesAStrayLine() {
        QFETCH(const QStringList, cells);
        const QString& stray = cells[3];
        for (const int place : {0, 3, 7}) {
            if (place == 0 && cells[0] == "late error")
                continue;
            QStringList lines = written(cells[2], cells[1]);
            lines.insert(place, stray);
            const Report report = check(lines.join(u'\n').toUtf8());
            if (cells[0] == "prose" || (cells[0] == "stray" && place != 3)) {
                QCOMPARE(report.verdict, Verdict::Optimal);
                QCOMPARE(report.linesPassedOver, stray.count(u'\n') + 1U);
            } else if (cells[0] == "stray") {
                QCOMPARE(report.verdict, Verdict::Unreadable);
                QCOMPARE(faultOf(report).line, 4U);
            } else {
                QCOMPARE(report.verdict, Verdict::Illegal);
                QCOMPARE(report.moves, place);
                QCOMPARE(faultOf(report).line, place + 1U);
                QCOMPARE(faultOf(report).text, stray.toStdString());
            }
        }
    }

    void judgesOrRefusesAShortList_data() {
        QTest::addColumn<QStringList>("cells");
        for (const QStringList& row : cases("short-lists.tsv"))
            addCase(row);
    }

    void judgesOrRefusesAShortList() {
        QFETCH(const QStringList, cells);
        const QStringList verdicts{"optimal", "solved", "unfinished", "illegal", "unreadable"};
        Options options = cells[1] == "-" ? Options{} : given(Puzzle::classic(cells[1].toInt()));
        QCOMPARE(verdicts[static_cast<int>(check(cells[2].toUtf8(), options).verdict)], cells[0]);
        if (cells.size() == 3)
            return;
        options.columns = parseColumns(cells[3].toStdString()).value_or(Columns{});
        if (isPattern(cells[3].toStdString()))
            options.pattern = cells[3].toStdString();
        else if (options.columns.empty())
            QVERIFY(options.setRodNames(cells[3].toStdString()));
        QCOMPARE(verdicts[static_cast<int>(check(cells[2].toUtf8(), options).verdict)], cells[4]);
    }
};

QTEST_APPLESS_MAIN(ListCasesTest)
#include "list_cases_test.moc"
