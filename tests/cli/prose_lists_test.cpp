// Lists as a person or a language model writes them, with other words for each move.
#include "tests/cli/list_samples.h"

#include <QRegularExpression>
#include <QTest>

#include <random>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

namespace {

const QStringList english{"Move disk $d from $f to $t.", "Then shift disk $d from $f over to $t.",
                          "Next, take disk $d from $f and place it on $t.", "Now disk $d goes from $f to $t.",
                          "Disk $d: $f → $t."};
const QStringList german{"Bewege Scheibe $d von $f nach $t.", "Nimm Scheibe $d von $f und lege sie auf $t.",
                         "Jetzt kommt Scheibe $d von $f auf $t.", "Lege Scheibe $d von $f auf $t."};
const QStringList targets{"Move disk $d to $t.", "Next, put disk $d on $t.", "Now disk $d goes back to $t.",
                          "Then shift disk $d over to $t."};

/// No two moves in a row have the same wording.
QStringList sentences(const QStringList& wordings, const QString& rods, int disks, unsigned seed = 0) {
    std::mt19937 random(seed);
    QStringList all;
    qsizetype wording = 0;
    for (const Move& move : solutionOf(disks)) {
        wording = (wording + 1 + static_cast<qsizetype>(random() % 2)) % wordings.size();
        all << written(wordings[wording], rods, std::vector{move});
    }
    return all;
}

Report checkParagraph(const QStringList& all) {
    return check(all.join(u' ').toUtf8());
}

} // namespace

class ProseListsTest : public QObject {
    Q_OBJECT

private slots:
    void readsAnyMixOfWordings_data() {
        QTest::addColumn<QStringList>("wordings");
        QTest::addColumn<QString>("rods");
        QTest::newRow("letters") << english << letters;
        QTest::newRow("numbers") << english << "1,2,3";
        QTest::newRow("places") << english << "left,middle,right";
        QTest::newRow("German") << german << letters;
        QTest::newRow("no sources") << targets << letters;
        QTest::newRow("no sources, places") << targets << "left,middle,right";
        QTest::newRow("some sources") << english.first(2) + targets.first(2) << letters;
    }

    void readsAnyMixOfWordings() {
        QFETCH(const QStringList, wordings);
        QFETCH(const QString, rods);
        for (unsigned seed = 0; seed < 8; ++seed) {
            const int disks = 3 + static_cast<int>(seed % 3);
            const Options options = given(Puzzle::classic(disks));
            const QStringList right = sentences(wordings, rods, disks, seed);
            QStringList gapped = right;
            gapped.removeAt(2);
            const auto layouts = [](const QStringList& all) {
                const QString wrapped = all.join(u' ').append(u' ').replace(QRegularExpression("(.{1,79}) "), "\\1\n");
                return QStringList{all.join(u'\n'), all.join(u' '), all.join(u' ').replace(". ", "; "), wrapped};
            };
            for (const QString& text : layouts(right))
                QVERIFY2(check(text.toUtf8(), options).verdict == Verdict::Optimal, qPrintable(text));
            for (const QString& text : layouts(gapped)) {
                const Report report = check(text.toUtf8(), options);
                QVERIFY2(report.verdict == Verdict::Illegal && report.moves == 2, qPrintable(text));
            }
        }
    }

    void neverMisjudgesAListWithOneOddWording() {
        const QStringList known = english + targets;
        const QStringList odd{"Put disk $d on $t, which frees $f.", "Move disk $d to $t from $f.",
                              "From $f, move disk $d to $t.", "We drop disk $d in $t."};
        unsigned read = 0;
        constexpr unsigned rounds = 300;
        for (unsigned seed = 0; seed < rounds; ++seed) {
            std::mt19937 random(seed);
            const int disks = 3 + static_cast<int>(seed % 2);
            QStringList wordings{odd[seed % odd.size()]};
            while (wordings.size() < 4)
                wordings << known[static_cast<qsizetype>(random() % known.size())];
            QStringList all = sentences(wordings, letters, disks, seed);
            const auto verdictOf = [&] {
                return check(all.join(seed % 4 < 2 ? u'\n' : u' ').toUtf8(), given(Puzzle::classic(disks))).verdict;
            };
            const Verdict right = verdictOf();
            QVERIFY2(right == Verdict::Optimal || right == Verdict::Unreadable, qPrintable(all.join(u'|')));
            read += right == Verdict::Optimal ? 1 : 0;
            all.removeAt(static_cast<qsizetype>(random() % all.size()));
            QVERIFY2(verdictOf() > Verdict::Solved, qPrintable(all.join(u'|')));
        }
        QVERIFY2(3 * read > rounds, QByteArray::number(read));
    }

    void checksASourceThatComesBeforeItsDisk() {
        QStringList all = sentences(targets, letters, 3);
        all[3] = "From A, move disk 3 to C.";
        QCOMPARE(checkParagraph(all).verdict, Verdict::Optimal);
        all[3] = "From B, move disk 3 to C.";
        QVERIFY(checkParagraph(all).verdict > Verdict::Solved);
    }

    void checksTheDiskThatASentenceNames() {
        QStringList all = sentences(english, letters, 3);
        all[3].replace("3", "2");
        QCOMPARE(faultOf(checkParagraph(all)).kind, Fault::Kind::WrongDisk);
    }

    void readsProseThatNamesNoDisk() {
        const QStringList wordings{"Move from $f to $t.", "Then take the top disk of $f to $t.", "Next, $f to $t."};
        QCOMPARE(checkParagraph(sentences(wordings, letters, 3)).verdict, Verdict::Optimal);
    }

    void playsNoSentenceAboutTheTower() {
        const QStringList all = sentences(english, letters, 3);
        for (const QString& tower : QStringList{"We move 3 disks from A to C.", "So the tower goes from A to C."}) {
            QCOMPARE(checkParagraph(QStringList{tower} + all + QStringList{tower}).verdict, Verdict::Optimal);
            QVERIFY(checkParagraph(QStringList{tower} + all.sliced(1)).verdict > Verdict::Solved);
            QVERIFY(checkParagraph(all.first(6) + QStringList{tower}).verdict > Verdict::Solved);
        }
    }

    void givesNoVerdictWhereTalkMaySpoilASolution() {
        for (const qsizetype place : {0, 2, 5, 7}) {
            QStringList all = sentences(english, letters, 3);
            all.insert(place, "Note how disk 3 travels from A to C.");
            QCOMPARE(faultOf(checkParagraph(all)).kind, Fault::Kind::StrayLine);
        }
        const QStringList oneMore = sentences(english, letters, 3) << "And so C to A.";
        QCOMPARE(faultOf(checkParagraph(oneMore)).kind, Fault::Kind::StrayLine);
    }

    void judgesTheAnswerAfterADraft() {
        const QStringList right = sentences(english, letters, 3);
        const QStringList wrong = right.first(2) + right.sliced(3);
        for (const QString& between : QStringList{"Wait, let me start again.", "Final answer:"}) {
            QCOMPARE(checkParagraph(wrong + QStringList{between} + right).verdict, Verdict::Optimal);
            QCOMPARE(checkParagraph(right + QStringList{between} + wrong).verdict, Verdict::Illegal);
        }
    }

    void readsMoreProseThanItHoldsAtOnce() {
        const Options options = given(Puzzle::classic(12));
        for (const char* separator : {" ", "\n"}) {
            QStringList all = sentences(english, letters, 12);
            QCOMPARE(check(all.join(separator).toUtf8(), options).verdict, Verdict::Optimal);
            all.removeAt(3000);
            QCOMPARE(check(all.join(separator).toUtf8(), options).moves, 3000U);
        }
    }
};

QTEST_APPLESS_MAIN(ProseListsTest)
#include "prose_lists_test.moc"
