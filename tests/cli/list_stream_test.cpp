// The reader as a consumer of bytes: encodings, chunks, long input and what is no text.
#include "tests/cli/list_samples.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

#include <unicode/unistr.h>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

namespace {

QByteArray encoded(const QStringList& lines, const char* encoding) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(lines.join(u'\n').toStdString());
    QByteArray bytes(4096, '\0');
    return bytes.left(text.extract(0, text.length(), bytes.data(), static_cast<std::uint32_t>(bytes.size()), encoding));
}

} // namespace

class ListStreamTest : public QObject {
    Q_OBJECT

private slots:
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

    void readsBytesThatAreNotUtf8AsFixedText() {
        for (const char* rods : {"A,B,C", "départ,intermédiaire,arrivée"}) {
            QStringList lines = written("Déplacer le disque n°$d de $f à $t", rods);
            QCOMPARE(check(lines.join(u'\n').toLatin1()).verdict, Verdict::Optimal);
            lines.removeAt(2);
            QCOMPARE(check(lines.join(u'\n').toLatin1()).verdict, Verdict::Illegal);
        }
        const QStringList astray = written("de $f à $t", "départ,arrivée,intermédiaire");
        QCOMPARE(check(astray.join(u'\n').toLatin1()).verdict, Verdict::Unfinished);
    }

    void readsBytesThatAreNotUtf8BesideAndInNames() {
        for (const char* text : {"gr\xFCn -> wei\xDF\ngr\xFCn -> blau\nwei\xDF -> blau", "A\x96 B\nA\x96 C\nB\x96 C"})
            QCOMPARE(check(QByteArray(text), {}).verdict, Verdict::Optimal);
    }

    void seesNoColoursOfATerminal() {
        const QStringList moves = written("\x1B[1;32m$f\x1B[0m -> \x1B[31m$t\x1B[0m", letters);
        QCOMPARE(check(moves).verdict, Verdict::Optimal);
        QCOMPARE(check(moves.first(6)).verdict, Verdict::Unfinished);
    }

    void readsOlderEncodingsThatItRecognises() {
        const QStringList russian = written("Перенести диск с $f на $t", "левого,среднего,правого");
        QCOMPARE(check(encoded(russian, "windows-1251")).verdict, Verdict::Optimal);
        QCOMPARE(check(encoded(written("円盤$dを$fから$tへ移動します", "Ａ,Ｂ,Ｃ"), "Shift_JIS")).verdict,
                 Verdict::Optimal);
        // Too few of these characters are common ones to tell the encoding by.
        QCOMPARE(check(encoded(written("円盤$d：$f→$t", "Ａ,Ｂ,Ｃ"), "Shift_JIS")).verdict, Verdict::Unreadable);
    }

    void readsUtf8AfterALongHeadInAscii() {
        const QStringList head(100, "This is the output of the program that we wrote for the class.");
        QCOMPARE(check(head + written("$t ← $f", letters)).verdict, Verdict::Optimal);
    }

    void takesAMarginOffEveryStretch() {
        QStringList lines = written("from: $f\nto: $t", letters, 13);
        lines.insert(8000, "Nearly there");
        for (const char* margin : {"10:22:07.$n $l", "[$n] \"$l\"", "$l main.js:12"}) {
            const QByteArray text = within(margin, lines.join(u'\n').toUtf8() + "\nTotal moves: 8191\n");
            const Report report = check(text, given(Puzzle::classic(13)));
            QCOMPARE(report.verdict, Verdict::Optimal);
            QCOMPARE(report.wrongTotal, std::nullopt);
        }
    }

    void quotesALongLineFromTheFault() {
        QStringList moves = written("$f->$t", letters, 14);
        moves[15000] = "A->Q";
        const Report report = check(moves.join(", ").toUtf8(), {});
        QCOMPARE(report.moves, 15000U);
        QVERIFY(faultOf(report).text.starts_with("...A->Q, ") && faultOf(report).text.size() < 120);
    }

    /// These are longer than the reader holds at once, so most of each goes by the fast path.
    void readsLongListsAsShortOnes() {
        const Options options = given(Puzzle::classic(13));
        for (const char* separator : {"\n", "\r\n\r\n", ""}) {
            QStringList lines = written("Step $s: " + sentence, letters, 13);
            QCOMPARE(check(lines.join(separator).toUtf8(), options).verdict, Verdict::Optimal);
            lines.removeAt(6000);
            QCOMPARE(check(lines.join(separator).toUtf8(), options).moves, 6000U);
        }
        QStringList lines = written(sentence, letters, 13);
        lines.insert(6000, "Now A B");
        QCOMPARE(faultOf(check(lines, options)).line, 6001U);
    }

    void findsWhereEachMoveOfALongListEnds() {
        Options options = given(Puzzle::classic(14));
        options.movesToKeep = 20000;
        options.keepOffsets = true;
        for (const char* closing : {"\n", ".\r\n", ", "}) {
            QByteArray text;
            std::vector<std::uint64_t> ends;
            for (const QString& move : written("$s: " + sentence, letters, 14)) {
                ends.push_back(static_cast<std::uint64_t>(text.append(move.toUtf8()).size()));
                text += closing;
            }
            QCOMPARE(check(text, options).keptEnds, ends);
        }
    }

    /// The fast path knows a move by its bytes, so it must not take another for it.
    void findsAnyChangeLateInALongList() {
        for (const char* line : {"Move disk 11 from A to B", "Move disk 1 from A to Bx", "Move disk 1 from A to",
                                 "Move disk 100 from A to B"}) {
            QStringList lines = written(sentence, letters, 14);
            QCOMPARE(lines[12000], "Move disk 1 from A to B");
            lines[12000] = line;
            const Report report = check(lines, given(Puzzle::classic(14)));
            QVERIFY2(report.verdict >= Verdict::Illegal, line);
            QCOMPARE(faultOf(report).line, 12001U);
        }
    }

    void readsAListWhereverItsLinesEnd_data() {
        QTest::addColumn<QString>("wording");
        QTest::addColumn<QString>("line");
        for (const QString& wording : QStringList{"$f to $t;", "$f$t", sentence + '.', "move($d,$f,$t),"}) {
            const auto holding = [&](int moves) {
                return QString(R"(\S+(?: \S+){%1})").arg((moves * (wording.count(u' ') + 1)) - 1);
            };
            for (const QString& line : QStringList{".{1,38}", ".{1,79}", holding(2), holding(5)})
                QTest::newRow(qPrintable(wording + ' ' + line)) << wording << line;
        }
    }

    void readsAListWhereverItsLinesEnd() {
        QFETCH(const QString, wording);
        QFETCH(const QString, line);
        const auto wrapped = [&](const QStringList& moves) {
            return moves.join(u' ').append(u' ').replace(QRegularExpression('(' + line + ") "), "\\1\n").toUtf8();
        };
        for (const int disks : {3, 7, 13}) {
            const Options options = given(Puzzle::classic(disks));
            QStringList moves = written(wording, letters, disks);
            QCOMPARE(check(wrapped(moves), options).verdict, Verdict::Optimal);
            const qsizetype gap = (moves.size() / 2) - 1;
            moves.removeAt(gap);
            const Report report = check(wrapped(moves), options);
            QCOMPARE(report.verdict, Verdict::Illegal);
            QCOMPARE(report.moves, gap);
        }
    }

    void aTablesHeadNamesNoRods() {
        const Report report = check(QByteArray("step,disk,from,to\n1,1,A,B\n2,2,A,C\n3,1,B,C\n"), {});
        QCOMPARE(report.linesPassedOver, 1U);
        QCOMPARE(report.rodLinesPassed.count, 0U);
    }

    void readsLongListsWithOtherLinesAsShortOnes() {
        const Options options = given(Puzzle::classic(13));
        QStringList lines =
            written("hanoi($d, A, B, C)\n" + sentence, letters, 13).replaceInStrings("disk 1 ", "top disk ");
        const Report report = check(lines, options);
        QCOMPARE(report.verdict, Verdict::Optimal);
        QCOMPARE(report.linesPassedOver, 8191U);
        QCOMPARE(report.rodLinesPassed.count, 8191U);
        QCOMPARE(report.rewordedLines.count, 4095U);
        lines[6001].replace("disk 2", "disk None");
        QCOMPARE(faultOf(check(lines, options)).line, 12004U);

        const QStringList run = QStringList{"Run:"} + written(sentence, letters);
        lines = run;
        while (lines.size() < 20000)
            lines += run;
        QCOMPARE(check(lines).listsBefore, 2499U);
    }

    void refusesAtOnceWhatIsNoList() {
        Reader nested({});
        nested.feed(std::string(5000, '['));
        QVERIFY(nested.refused());
        QCOMPARE(faultOf(nested.finish()).kind, Fault::Kind::TooDeep);
        QCOMPARE(check(QByteArray(maxNesting, '[') + "A C").moves, 1U);
        QCOMPARE(faultOf(check(QByteArray("PK some archive, with a name in it\0 A C\n", 40))).kind,
                 Fault::Kind::NotText);
        QCOMPARE(faultOf(check("")).kind, Fault::Kind::NoMoves);
        QCOMPARE(faultOf(check("A D \xFF\x07")).text, "A D \uFFFD\uFFFD");
    }
};

QTEST_APPLESS_MAIN(ListStreamTest)
#include "list_stream_test.moc"
