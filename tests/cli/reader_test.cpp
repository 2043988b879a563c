// What the reader makes of a list of moves.
#include "tests/cli/list_samples.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    void blamesTheRightMoveWhenDisksCountFromTheLargest() {
        const Report report = check(QStringList{"Disk 3 from A to C", "Disk 2 from B to A", "Disk 3 from C to B",
                                                "Disk 1 from C to A", "Disk 3 from B to A"});
        QCOMPARE(report.verdict, Verdict::Illegal);
        QCOMPARE(faultOf(report).line, 2U);

        QStringList noBaseCase = written(sentence, letters, 4);
        noBaseCase.removeIf([](const QString& line) { return line.contains(u'1'); });
        QCOMPARE(faultOf(check(noBaseCase, given(Puzzle::classic(4)))).line, 1U);
    }

    void neverReadsPartOfALineAsAMove() {
        for (const QString& pattern : {sentence, QStringLiteral("$d $f $t"), QStringLiteral("$s. $f -> $t")}) {
            const QByteArray whole = written(pattern, "1,2,3").join(u'\n').toUtf8();
            for (qsizetype size = whole.lastIndexOf('\n'); size < whole.size(); ++size)
                QCOMPARE(check(whole.left(size)).moves, 6U);
        }
    }

    void doesNotPassOverABrokenRow() {
        for (const char* row : {"2,2,1", "2,2,,2", "2,2,one,two", "2,2,1,4"})
            QCOMPARE(faultOf(check(QByteArray("move,disk,from,to\n1,1,1,3\n") + row + "\n3,2,1,2")).line, 3U);
    }

    void doesNotPassOverABrokenItem() {
        for (const char* list :
             {R"([["A","C"],["A","B"],["C","B"],["A"],["B","A"]])",
              R"([{"from":1,"to":3},{"from":1,"to":2},{"from":3,"to":2},{"from":1},{"from":2,"to":1}])"}) {
            QCOMPARE(check(list).moves, 3U);
            QCOMPARE(faultOf(check(list)).kind, Fault::Kind::Incomplete);
        }
    }

    void tellsWhatIsWrongWithAMove() {
        QCOMPARE(faultOf(check("B C")).refusal, (Refusal{Refusal::Kind::EmptyRod, Rod::B, Rod::C}));
        QCOMPARE(faultOf(check("A A")).refusal, (Refusal{Refusal::Kind::SameRod, Rod::A, Rod::A, 1}));
        QCOMPARE(faultOf(check("A C\nA C")).refusal, (Refusal{Refusal::Kind::LargerOnSmaller, Rod::A, Rod::C, 2, 1}));
        QCOMPARE(faultOf(check("A C\nA D")).kind, Fault::Kind::NotARod);
        QCOMPARE(faultOf(check("disk 4: A C")).kind, Fault::Kind::NoSuchDisk);
        QCOMPARE(faultOf(check("disk None: A C")).kind, Fault::Kind::NoSuchDisk);
        QCOMPARE(faultOf(check("disk 3: A C")).namedDisk, 3);
    }

    void blamesTheReadingForAFaultInNearlyEveryLine() {
        const auto all = [](const QString& pattern, const QString& rods) {
            return check(written(pattern, rods).join(u'\n').toUtf8());
        };
        QCOMPARE(faultOf(all(sentence, "A,Q,C")).kind, Fault::Kind::UnknownRods);
        QCOMPARE(faultOf(all(sentence, "2,3,4")).kind, Fault::Kind::UnknownRods);
        QCOMPARE(all("Move disk -$d from $f to $t", letters).verdict, Verdict::Illegal);
    }

    void doesNotTakeWrongDisksForSteps() {
        QCOMPARE(faultOf(check(written("1: $f -> $t", letters).join(u'\n').toUtf8())).kind, Fault::Kind::WrongDisk);
        QCOMPARE(faultOf(check(written("$s 1 $f $t", "1,2,3").join(u'\n').toUtf8())).kind, Fault::Kind::WrongDisk);
    }

    void offersTheReadingsThatDisagree() {
        const Report report = check("1 2\n2 1\n");
        QCOMPARE(report.verdict, Verdict::Unreadable);
        QCOMPARE(report.alternatives.size(), 2U);
        for (const auto& [style, verdict] : report.alternatives)
            QCOMPARE(check("1 2\n2 1\n", {threeDisks, style.rods, style.columns}).verdict, verdict);
    }

    void tellsEachReadingsVerdictOnAllOfALongList() {
        const Report report = check(written("carry(1,$f,$t)", letters, 8), given(Puzzle::classic(8)));
        QCOMPARE(report.alternatives.size(), 2U);
        QCOMPARE(report.alternatives.back().verdict, Verdict::Optimal);
    }

    void offersMoreRodsUnlessThreeWereGiven() {
        for (const QByteArray text :
             {"A -> B\nA -> C\nA -> D\nC -> D\nB -> D", "1: 1 > 2\n2: 1 > 3\n3: 1 > 4\n2: 3 > 4\n1: 2 > 4"}) {
            const Report report = check(text, {});
            QCOMPARE(report.verdict, Verdict::Unreadable);
            QCOMPARE(report.alternatives.size(), 2U);
            QCOMPARE(report.alternatives.back().style.names.size(), 4U);
            QCOMPARE(report.alternatives.back().verdict, Verdict::Optimal);
            QCOMPARE(check(text).verdict, Verdict::Illegal);
        }
        QCOMPARE(check("A -> C\nA -> B\nC -> B\nA -> D\nB -> A\nB -> C\nA -> C", {}).verdict, Verdict::Illegal);
    }

    void followsTheGivenRodsAndColumns() {
        const QByteArray text = written("$t $d $f", "Paris,S,Zürich").join(u'\n').toUtf8();

        const Columns columns = parseColumns("to, disk, from").value_or(Columns{});
        QCOMPARE(check(text, {threeDisks, parseRodNames("paris,s,Zürich"), columns}).verdict, Verdict::Optimal);
        QVERIFY(!parseRodNames("a,A,b") && !parseRodNames("1,2") && !parseRodNames("1,2,?"));
        QVERIFY(!parseColumns("from,from,to") && !parseColumns("disk,to") && !parseColumns("from,to,colour"));
    }

    void infersATowerOnAnyRods() {
        const Report report = check(written(sentence, "C,A,B", 4).join(u'\n').toUtf8(), {});
        QVERIFY(report.puzzleAssumed);
        QCOMPARE(report.puzzle, (Puzzle{Position::tower(4, Rod::C), Position::tower(4, Rod::B)}));
        QCOMPARE(check(written(sentence, letters, 4).replaceInStrings("4", "1").join(u'\n').toUtf8(), {}).puzzle,
                 Puzzle::classic(4));
    }

    void readsADiskAndADirection() {
        QCOMPARE(check("1 left\n2 right\n1 left\n3 left\n1 left\n2 right\n1 left").verdict, Verdict::Optimal);
    }

    void readsADiskAndADistance() {
        for (const bool backwards : {false, true}) {
            std::vector<Move> moves = solutionOf(3);
            if (backwards)
                std::swap(moves[1].from, moves[1].to);
            QStringList lines;
            for (const Move& move : moves)
                lines << QString::asprintf("disk %d: %+d", move.disk,
                                           static_cast<int>(move.to) - static_cast<int>(move.from));
            QCOMPARE(check(lines).verdict, backwards ? Verdict::Illegal : Verdict::Optimal);
        }
    }

    void givesNoVerdictOnRowsOfPositions() {
        QCOMPARE(check("3 0 0\n2 0 1\n1 1 1\n1 2 0\n0 2 1\n1 1 1\n1 0 2\n0 0 3").verdict, Verdict::Unreadable);
        QCOMPARE(check("0 0 0\n2 0 0\n2 1 0\n1 1 0\n1 1 2\n0 1 2\n0 2 2\n2 2 2").verdict, Verdict::Unreadable);
    }

    void doesNotFailAListThatATerminalHasCut() {
        for (const QString& pattern : {sentence + ". ", QStringLiteral("move($f, $t), ")}) {
            const QString line = written(pattern, "left,middle,right", 4).join("");
            for (const qsizetype width : {60, 72, 80, 100}) {
                QStringList lines;
                for (qsizetype at = 0; at < line.size(); at += width)
                    lines << line.mid(at, width);
                const Report report = check(lines, given(Puzzle::classic(4)));
                QVERIFY2(report.verdict == Verdict::Optimal || faultOf(report).kind == Fault::Kind::Wrapped,
                         qPrintable(lines.join(u'\n')));
            }
        }
    }

    void doesNotPassAWrongListByItsLastPart() {
        for (const QString& pattern : {sentence, QStringLiteral("$f -> $t")}) {
            for (const char* heading : {"", "-----", "Next phase:"}) {
                for (qsizetype doubled = 1; doubled < 7; ++doubled) {
                    QStringList lines = written(pattern, letters, 4);
                    lines.insert(8, heading);
                    lines.insert(7, heading);
                    lines.insert(doubled, QString(lines[doubled]));
                    QVERIFY2(check(lines, {}).verdict >= Verdict::Illegal, qPrintable(lines.join(u'\n')));
                    QCOMPARE(check(lines, given(Puzzle::classic(4))).verdict, Verdict::Illegal);
                }
            }
        }
    }

    void doesNotPassAWrongListByItsLastLine() {
        QStringList moves = written("$f to $t", "1,2,3");
        moves.removeAt(2);
        const QStringList lines{moves.first(3).join("; "), moves.last(3).join("; ")};
        QVERIFY(check(lines, {}).verdict >= Verdict::Illegal);
        QVERIFY(check("1 to 2; 2 to 3; 1 to 3", {}).verdict != Verdict::Optimal);
    }

    void playsABaseCaseInOtherWords() {
        QStringList lines = written(sentence, letters, 4);
        const QStringList base = written("Move top disk from source $f to destination $t", letters, 4);
        for (qsizetype move = 0; move < lines.size(); move += 2)
            lines[move] = base[move];
        QCOMPARE(check(lines, given(Puzzle::classic(4))).verdict, Verdict::Optimal);
        lines.removeAt(2);
        QCOMPARE(check(lines, given(Puzzle::classic(4))).verdict, Verdict::Illegal);
    }

    void judgesTheLastOfSeveralLists() {
        const std::array lists{written(sentence, letters), written("$s. $f → $t", letters), written("$f $t", "1,2,3"),
                               QStringList{written("[$d, $f, $t]", "0,1,2").join(", ")}};
        for (const QStringList& draft : lists) {
            for (const QStringList& answer : lists) {
                const Report report = check(draft + QStringList{"", "Final answer:"} + answer);
                QVERIFY(report.verdict == Verdict::Optimal && report.listsBefore == 1);
                QCOMPARE(report.firstLine, draft.size() + 3U);
                QCOMPARE(check(draft + QStringList{"Final answer:"} + lists[0].first(5)).verdict, Verdict::Unfinished);
            }
        }
    }

    void judgesALastListThatBeginsWrongly() {
        const QStringList lines = QStringList{"n = 2"} + written(sentence, letters, 2) + QStringList{"n = 3"} +
                                  written(sentence, letters).mid(1);
        const Report report = check(lines);
        QCOMPARE(report.verdict, Verdict::Illegal);
        QCOMPARE(report.moves, 0U);
        QCOMPARE(report.listsBefore, 1U);
    }

    void keepsADriversLastListApartThoughItCouldGoOn() {
        const QStringList lines = QStringList{"n = 2"} + written("$f -> $t", letters, 2) + QStringList{"n = 3"} +
                                  written("$f -> $t", letters).mid(1);
        const Report report = check(lines);
        QCOMPARE(report.listsBefore, 1U);
        QCOMPARE(faultOf(report).line, 7U);
    }

    void takesNoListFromATraceThatOutlastsTheMoves() {
        QStringList lines;
        for (const QString& move : written(sentence, letters, 4).first(8))
            lines << "[DEBUG] n=3 from=B to=A" << move;
        lines << "[DEBUG] n=1 from=A to=C" << "[DEBUG] n=2 from=C to=A" << "[DEBUG] n=1 from=C to=B";
        const Report report = check(lines, given(Puzzle::classic(4)));
        QCOMPARE(report.verdict, Verdict::Unfinished);
        QCOMPARE(report.moves, 8U);
    }

    void readsTheFirstMoveOfAnEscapedString() {
        const auto quoted = [](const QStringList& moves) {
            return ("{'output': '" + moves.join("\\n") + "'}").toUtf8();
        };
        const QStringList moves = written(sentence, letters);
        QCOMPARE(check(quoted(moves)).verdict, Verdict::Optimal);
        QCOMPARE(check(quoted(moves.first(1) + moves)).verdict, Verdict::Illegal);
    }

    void findsTheQuoteThatOpensAnEscapedString() {
        for (const char* text : {R"({"q": "say \"A to C\"", "a": "B B\nA B\nA C\nB C"})",
                                 R"({"a": "\"B\" \"B\"\n\"A\" \"B\"\n\"A\" \"C\"\n\"B\" \"C\""})",
                                 R"(Result(code=0, stdout='B to B\nA to B\nA to C\nB to C'))"})
            QCOMPARE(check(QByteArray(text), given(Puzzle::classic(2))).verdict, Verdict::Illegal);
    }

    void countsOnlyTheFilesOwnLines() {
        QStringList moves = written(sentence, letters, 13);
        moves[8000] = "Move disk 9 from A to A";
        for (const auto& [end, line] :
             {std::pair{"\\n", 2U}, {"<br>", 2U}, {"<br />\n", 8002U}, {"\\n\",\n\"", 8002U}}) {
            const Report report = check(("Output\n\"" + moves.join(end) + '"').toUtf8(), given(Puzzle::classic(13)));
            QCOMPARE(report.moves, 8000U);
            QCOMPARE(faultOf(report).line, line);
        }
    }

    void cutsALongLineBetweenTwoCharacters() {
        for (const QString& margin : QStringList{"", " "}) {
            const QString line = "A → A " + margin + QString(60, u'я');
            QCOMPARE(faultOf(check(line.toUtf8())).text, (line.first(52) + "...").toStdString());
        }
    }

    void judgesTheLastListOfAnEscapedString() {
        const QStringList draft = written("$s. " + sentence, "A,C,B");
        const QStringList answer = written("$s) from $f via the spare to $t", letters);
        for (const QString end : {"\\n", "\\r\\n", "<br>", "<br/>"}) {
            const auto verdictOn = [&](const QStringList& lines) {
                return check((R"({"index": 0, "content": ")" + lines.join(end) + R"("})").toUtf8()).verdict;
            };
            const QStringList wait{"", "Wait, that is wrong.", ""};
            QCOMPARE(verdictOn(draft + wait + written("$s. " + sentence, letters)), Verdict::Optimal);
            QCOMPARE(verdictOn(answer + wait + draft), Verdict::Unfinished);
        }
    }

    void namesAMissingColumn() {
        QCOMPARE(faultOf(check(QStringList{"move,disk,from"} + written("$s,$d,$f", letters))).kind,
                 Fault::Kind::NoTarget);
        QCOMPARE(faultOf(check(QStringList{"move,to"} + written("$s,$t", letters))).kind, Fault::Kind::NoSource);
        for (const char* rods : {"A,B,C", "1,2,3"})
            QCOMPARE(faultOf(check(QStringList{"move,disk,from,to"} + written("$s,$d,$f,", rods))).kind,
                     Fault::Kind::NoTarget);
        const QStringList table = QStringList{"move,disk,from,to"} + written("$s,$d,$f,$t", letters);
        QCOMPARE(check(table + QStringList{"#DIV/0!,2,C,A"}).verdict, Verdict::Illegal);
    }

    void followsAPattern() {
        const QStringList lines = written("$t saa kiekon $d tangolta $f", letters);
        QCOMPARE(faultOf(check(lines)).kind, Fault::Kind::Ambiguous);
        Options options = given(threeDisks);
        options.pattern = "{to} saa {} {disk} {} {from}";
        QCOMPARE(check(lines, options).verdict, Verdict::Optimal);
        QVERIFY(!isPattern("{from} {disk}") && !isPattern("{to}") && !isPattern("{from} {to} {to}"));
    }

    void passesNoLongTextForOneMoveInIt() {
        const QStringList text = QStringList(30, "Some other words") + QStringList{"A -> C"};
        QCOMPARE(check(text, {}).verdict, Verdict::Unreadable);
        QCOMPARE(check(text, given(Puzzle::classic(1))).verdict, Verdict::Optimal);
    }

    void takesNoEscapedTabForACommandOfLatex() {
        QCOMPARE(check(R"(1\ta\tb\n2\ta\tc\n1\tb\tc)", given(Puzzle::classic(2))).verdict, Verdict::Optimal);
    }
};

QTEST_APPLESS_MAIN(ReaderTest)
#include "reader_test.moc"
