#include "core/movelist/reader.h"
#include "core/solver.h"

#include <QStringEncoder>
#include <QTest>

using namespace hanoi;
using namespace hanoi::movelist;

namespace {

constexpr Puzzle threeDisks = Puzzle::classic(3);

Options given(const Puzzle& puzzle) {
    Options options;
    options.puzzle = puzzle;
    return options;
}

Report check(const QByteArray& bytes, const Options& options = given(threeDisks), qsizetype chunk = 1000) {
    Reader reader(options);
    for (qsizetype done = 0; done < bytes.size(); done += chunk)
        reader.feed(bytes.mid(done, chunk).toStdString());
    return reader.finish();
}

Fault faultOf(const Report& report) {
    return report.fault.value_or(Fault(Fault::Kind::Ambiguous));
}

/// The solution's moves, each in a pattern with $s (step), $d (disk), $z (disk from 0), $f and $t (the rods).
QStringList written(const QString& pattern, const QString& rods, int disks = 3) {
    const QStringList names = rods.split(u',');
    const auto name = [&](Rod rod) { return names[static_cast<qsizetype>(indexOf(rod))]; };
    const Solution solution(Puzzle::classic(disks));
    QStringList moves;
    for (std::uint64_t done = 0; done < solution.length(); ++done) {
        const Move move = solution.moveAfter(done);
        moves << QString(pattern)
                     .replace("$s", QString::number(done + 1))
                     .replace("$d", QString::number(move.disk))
                     .replace("$z", QString::number(move.disk - 1))
                     .replace("$f", name(move.from))
                     .replace("$t", name(move.to));
    }
    return moves;
}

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

void addCase(const QStringList& cells) {
    QTest::newRow(qPrintable(QDebug::toString(cells))) << cells;
}

const QString letters = QStringLiteral("A,B,C");
const QString sentence = QStringLiteral("Move disk $d from $f to $t");

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryWording_data() {
        QTest::addColumn<QStringList>("cells");
        for (const QStringList& row : cases("wordings.tsv")) {
            for (const QString& rods : row[0].split(u' '))
                addCase(QStringList{rods} + row.mid(1));
        }
    }

    void readsEveryWording() {
        QFETCH(const QStringList, cells);
        const auto text = [&](const QStringList& moves) {
            return (cells.value(3) + moves.join(cells.value(2, "\n")) + cells.value(4)).toUtf8();
        };
        // Seven disks make one-line lists longer than the reader holds at once.
        for (const int disks : {2, 3, 7}) {
            QStringList moves = written(cells[1], cells[0], disks);
            const Options options = given(Puzzle::classic(disks));
            QCOMPARE(check(text(moves), options).verdict, Verdict::Optimal);
            QCOMPARE(check(text(moves).toUpper(), options).verdict, Verdict::Optimal);
            const Report inferred = check(text(moves), {});
            QCOMPARE(inferred.verdict, Verdict::Optimal);
            QCOMPARE(inferred.puzzle, Puzzle::classic(disks));
            if (disks == 2)
                continue;

            moves.removeLast();
            QCOMPARE(check(text(moves), options).verdict, Verdict::Unfinished);
            moves.removeAt(2);
            const Report gapped = check(text(moves), options);
            QCOMPARE(gapped.verdict, Verdict::Illegal);
            QCOMPARE(gapped.moves, 2U);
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
            if (cells[0] == "prose") {
                QCOMPARE(report.verdict, Verdict::Optimal);
                QCOMPARE(report.linesPassedOver, stray.count(u'\n') + 1U);
            } else {
                QCOMPARE(report.verdict, Verdict::Illegal);
                QCOMPARE(report.moves, place);
                QCOMPARE(faultOf(report).line, place + 1U);
                QCOMPARE(faultOf(report).text, stray.toStdString());
            }
        }
    }

    void readsEveryEncodingAndLineEndInAnyChunks() {
        using enum QStringConverter::Encoding;
        const QStringList lines = written("🙂 $f → $t", letters) << "🙂 B → A";
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
            for (const auto mark : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                for (const char* end : {"\n", "\r\n", "\r"}) {
                    for (const qsizetype chunk : {1, 3, 1000}) {
                        const QByteArray bytes = QStringEncoder(encoding, mark).encode(lines.join(end));
                        const Report report = check(bytes, given(threeDisks), chunk);
                        QCOMPARE(report.moves, 7U);
                        QCOMPARE(faultOf(report).line, 8U);
                        QCOMPARE(faultOf(report).text, "🙂 B → A");
                    }
                }
            }
        }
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
        for (const char* list : {R"([["A","C"],["A"],["B","C"]])", R"([{"from":1,"to":3},{"from":1},{"to":2}])"}) {
            QCOMPARE(check(list).moves, 1U);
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
        QCOMPARE(all(sentence, "one,two,three").verdict, Verdict::Unreadable);
        QCOMPARE(all("Move disk $d from rod $fto rod $t", letters).verdict, Verdict::Unreadable);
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

    void followsTheGivenRodsAndColumns() {
        const QByteArray text = written("$t $d $f", "Paris,S,Zürich").join(u'\n').toUtf8();
        QCOMPARE(check(written(sentence, "S,T,D").join(u'\n').toUtf8()).verdict, Verdict::Unreadable);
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

    void quotesALongLineFromTheFault() {
        QStringList moves = written("$f->$t", letters, 14);
        moves[15000] = "A->Q";
        const Report report = check(moves.join(", ").toUtf8(), {});
        QCOMPARE(report.moves, 15000U);
        QVERIFY(faultOf(report).text.starts_with("...A->Q, ") && faultOf(report).text.size() < 120);
    }

    void refusesAtOnceWhatIsNoList() {
        Reader nested({});
        nested.feed(std::string(5000, '['));
        QVERIFY(nested.refused());
        QCOMPARE(faultOf(nested.finish()).kind, Fault::Kind::TooDeep);
        QCOMPARE(check(QByteArray(maxNesting, '[') + "A C").moves, 1U);
        QCOMPARE(faultOf(check(QByteArray("PK some archive\0 A C\n", 21))).kind, Fault::Kind::NotText);
        QCOMPARE(faultOf(check("")).kind, Fault::Kind::NoMoves);
        QCOMPARE(faultOf(check("A D \xFF\x07")).text, "A D \uFFFD\uFFFD");
    }
};

QTEST_APPLESS_MAIN(ReaderTest)
#include "reader_test.moc"
