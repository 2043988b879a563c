// --pattern is the way out of every doubt, so it must read whatever its format string prints.
#include "tests/cli/list_samples.h"

#include <QRandomGenerator>
#include <QTest>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

namespace {

Report checkByItsFormat(QString format, const QString& rods, const std::vector<Move>& moves, int disks) {
    const QStringList lines = written(format, rods, moves);
    Options options = given(Puzzle::classic(disks));
    options.pattern = format.replace("$d", "{disk}").replace("$f", "{from}").replace("$t", "{to}").toStdString();
    return check(lines, options);
}

/// The slots in any order, with words and marks between them that may or may not have a space.
QString anyFormat(QRandomGenerator& random) {
    const auto pick = [&](const QStringList& choices) { return choices[random.bounded(choices.size())]; };
    const auto text = [&] {
        return pick({"", " "}) + pick({"th", "peg", "nach", "dan", "ról", "на", "から", "->", ",", ":", "/"}) +
               pick({"", " "});
    };
    QStringList parts = QStringList{"$f", "$t", "$d"}.first(random.bounded(2, 4));
    std::ranges::shuffle(parts, random);
    QString format = pick({"", text()});
    for (const QString& part : parts)
        format += part + pick({"", " ", text(), text()});
    return format;
}

} // namespace

class PatternTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatItsFormatPrints() {
        for (unsigned seed = 0; seed < 400; ++seed) {
            QRandomGenerator random(seed);
            const QString format = anyFormat(random);
            const QString rods = QStringList{"A,B,C", "a,b,c", "1,2,3", "L,M,R"}[random.bounded(4)];
            const QByteArray name = (format + " with " + rods).toUtf8();
            std::vector<Move> moves = solutionOf(4);
            QVERIFY2(checkByItsFormat(format, rods, moves, 4).verdict == Verdict::Optimal, name);

            const std::size_t slip = random.bounded(4U, 15U);
            moves[slip].to = moves[slip].from;
            const Report report = checkByItsFormat(format, rods, moves, 4);
            QVERIFY2(report.verdict == Verdict::Illegal && report.moves == slip, name);
        }
    }

    void tellsDigitsApartInALongList() {
        for (const char* format : {"$f$t", "$d$f$t", "$f$d$t"}) {
            std::vector<Move> moves = solutionOf(15);
            QVERIFY2(checkByItsFormat(format, "1,2,3", moves, 15).verdict == Verdict::Optimal, format);
            moves[30000].to = moves[30000].from;
            QCOMPARE(checkByItsFormat(format, "1,2,3", moves, 15).moves, 30000U);
        }
    }

    void givesNoVerdictIfItMissesTheStartOfAList() {
        Options options = given(threeDisks);
        options.pattern = "Move from {from} to {to}";
        const QStringList lines{"First A to C", "Then A to B",      "Move from C to B", "Then A to C",
                                "Then B to A",  "Move from B to C", "Last A to C"};
        QCOMPARE(check(lines, options).verdict, Verdict::Unreadable);
    }
};

QTEST_APPLESS_MAIN(PatternTest)
#include "pattern_test.moc"
