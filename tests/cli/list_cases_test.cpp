// Runs the tables of cases beside this file.
#include "tests/cli/list_samples.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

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

/// The rows of a file of cases beside this one, with tabs between the cells and \n and \t within them.
QList<QStringList> cases(const QString& name) {
    QFile file(QStringLiteral(HANOI_SOURCE_DIR "/tests/cli/") + name);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("%s is missing", qPrintable(name));
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts).mid(1))
        rows << line.split(u'\t')
                    .replaceInStrings("\\n", "\n")
                    .replaceInStrings("\\t", "\t")
                    .replaceInStrings("\\s", " ");
    return rows;
}

/// The moves with a wording's separator, heading and closing.
QByteArray textOf(const QStringList& wording, const QStringList& moves) {
    return (wording.value(3) + moves.join(wording.value(2, "\n")) + wording.value(4)).toUtf8();
}

void addCase(const QStringList& cells) {
    QTest::newRow(qPrintable(QDebug::toString(cells))) << cells;
}

/// Adds each wanted wording once for each of its namings.
void addWordings(bool (*isWanted)(const QStringList&)) {
    QTest::addColumn<QStringList>("cells");
    for (const QStringList& row : cases("wordings.tsv")) {
        if (!isWanted(row))
            continue;
        for (const QString& rods : row[0].split(u' '))
            addCase(QStringList{rods} + row.mid(1));
    }
}

} // namespace

class ListCasesTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryWording_data() {
        addWordings([](const QStringList& /*row*/) { return true; });
    }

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

    void readsEveryWordingBehindAMargin_data() { readsEveryWording_data(); }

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

    void takesNoDiskNumberForTheNameOfARod() {
        const Report report = check("zkouška 2:\nna 12 polož 1\ntyč 11 dostane kotouč 2\nna 11 polož 1\n"
                                    "zkouška 3:\nna 11 polož 1\ntyč 12 dostane kotouč 2\nna 12 polož 1\n"
                                    "tyč 11 dostane kotouč 3\nna 10 polož 1\ntyč 11 dostane kotouč 2\nna 11 polož 1\n",
                                    given(Puzzle::classic(3)));
        QVERIFY(report.verdict == Verdict::Optimal || report.verdict == Verdict::Unreadable);
    }

    void failsAListWhoseSourceNeverChanges_data() { readsEveryWording_data(); }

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

    void takesNoEscapedTabForACommandOfLatex() {
        QCOMPARE(check(R"(1\ta\tb\n2\ta\tc\n1\tb\tc)", given(Puzzle::classic(2))).verdict, Verdict::Optimal);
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
