#include "core/puzzle_options.h"
#include "tests/core/rules_samples.h"
#include "tests/core/rules_search.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace hanoi;
using namespace hanoi::test;

namespace {

/// What hanoi-cli prints on both of its outputs.
QByteArray run(const std::string& arguments, const QByteArray& input = {}) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(HANOI_CLI, QProcess::splitCommand(QString::fromStdString(arguments)));
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished();
    return process.readAll().replace("\r\n", "\n");
}

/// The positions that a solution in pairs passes through, up to its first illegal move.
std::vector<Position> replayed(const Puzzle& puzzle, const QByteArray& pairs) {
    std::vector positions{puzzle.start};
    for (qsizetype at = 0; at + 4 <= pairs.size(); at += 4) {
        const auto tried = tryMove(positions.back(), static_cast<Rod>(pairs[at] - '1'),
                                   static_cast<Rod>(pairs[at + 2] - '1'), puzzle.rules);
        if (!std::holds_alternative<Move>(tried))
            break;
        positions.push_back(positions.back().after(std::get<Move>(tried)));
    }
    return positions;
}

} // namespace

/// hanoi-cli with --rods and --rules.
class RulesCliTest : public QObject {
    Q_OBJECT

private slots:
    void theCommandsAgreeOnOneLegalRoute() {
        Dice dice;
        std::vector<Puzzle> puzzles;
        for (const Rules& rules : allThreeRodRules())
            puzzles.push_back(randomPuzzle(dice, 7, rules));
        for (int rods = 4; rods <= maxRods; ++rods)
            puzzles.push_back(randomPuzzle(dice, 5, randomRules(dice, rods)));
        puzzles.push_back(Puzzle::towers(12, Rules(3, Rules::Kind::Adjacent))); // More than one block.
        puzzles.push_back(Puzzle::towers(64, Rules(4)));
        puzzles.push_back(randomPuzzle(dice, 24, Rules(5)));
        for (const Puzzle& puzzle : puzzles) {
            const std::string flags = ' ' + toFlags(puzzle);
            const QByteArray pairs = run("solve --format pairs" + flags);
            const std::vector<Position> positions = replayed(puzzle, pairs);
            const std::size_t moves = positions.size() - 1;
            QVERIFY2(positions.back() == puzzle.goal && std::cmp_equal(pairs.size(), 4 * moves), flags.c_str());
            QCOMPARE(run("distance" + flags).replace("at most ", "").trimmed().toULongLong(), moves);

            const std::size_t some = dice.upTo(moves);
            QCOMPARE(run("at " + std::to_string(some) + flags).trimmed().toStdString(), toText(positions[some]));
            QCOMPARE(run("solve --format pairs --limit 50 --skip " + std::to_string(some) + flags),
                     pairs.mid(4 * static_cast<qsizetype>(some), 200));
            QVERIFY(run("hint" + flags).startsWith(run("solve --limit 1" + flags)));
        }
    }

    void aBatchAgreesWithSearch() {
        const Rules rules(4, Rules::Kind::Cyclic);
        const RulesSearch search(rules, 3);
        std::string lines;
        std::string expected;
        for (const Position& goal : {position("ABC"), Position::tower(3, Rod::D)}) {
            const std::vector<unsigned> distances = search.distancesTo(goal);
            for (const Position& start : search.positions()) {
                lines += toText(start) + ' ' + toText(goal) + '\n';
                expected += std::to_string(distances[search.numberOf(start)]) + '\n';
            }
        }
        QCOMPARE(run("distance --batch --rods 4 --rules cyclic", lines.c_str()).toStdString(), expected);
        QCOMPARE(run("distance --batch --rods 5", "AAA E\n" + QByteArray(20, 'A') + " E"), "5\nat most 111\n");
    }

    void movesAreNumberedPast64Bits() {
        const QByteArray json =
            run("solve --disks 64 --rules adjacent --format json --limit 2 --skip " + std::string(30, '9'));
        const QJsonArray moves = QJsonDocument::fromJson(json).array();
        QCOMPARE(moves.size(), 2);
        QCOMPARE(moves[0].toObject()["move"].toString(), "1" + QString(30, u'0'));
        QCOMPARE(run("at 3433683820292512484657849089280 --disks 64 --rules adjacent"), QByteArray(64, 'C') + '\n');
    }

    void onlyAnUnprovedHintSaysThatItMayNotBeBest() {
        QVERIFY(run("hint --disks 20 --rods 5").contains("a shorter one may exist"));
        QVERIFY(!run("hint --disks 6 --rods 5").contains("shorter"));
    }

    void namesTheCauseOfWrongUsage() {
        for (const auto& [arguments, cause] :
             {std::pair{"distance --disks 3 --rules AB,BA,CA", "strand a rod: no disk can get from A to C"},
              {"distance --batch --rods 4 --rules AB,BC,CA", "from A to D"},
              {"hint --start ABD", "there is no rod D"},
              {"at 1 --disks 3 --rods 4 --goal E", "there is no rod E"},
              {"solve --disks 3 --rules AB,BD,DA", "there is no rod D"},
              {"solve --disks 3 --rods 9", "from 3 to 8"},
              {"solve --disks 3 --rules adjcent", "is not classic, adjacent"},
              {"solve --rods 4 --start [[1],[],[]]", "4 lists"}}) {
            const QByteArray message = run(arguments);
            QVERIFY2(message.contains(cause) && message.count('\n') == 1, message);
        }
    }
};

QTEST_GUILESS_MAIN(RulesCliTest)
#include "rules_cli_test.moc"
