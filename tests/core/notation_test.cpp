#include "core/puzzle_options.h"
#include "tests/core/samples.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::test;

namespace {

std::string asLists(const Position& position) {
    std::string text = "[";
    for (const Rod rod : allRods) {
        text += '[';
        for (int disk = position.disks(); disk > 0; --disk)
            text += position.rodOf(disk) == rod ? std::to_string(disk) + ", " : "";
        text += "],";
    }
    return text + ']';
}

/// The puzzle's text, or the message.
QString outcome(const PuzzleOptions& options, std::optional<int> defaultDisks = std::nullopt) {
    const std::variant<Puzzle, std::string> result = options.puzzle(defaultDisks);
    const auto* puzzle = std::get_if<Puzzle>(&result);
    return QString::fromStdString(puzzle ? toText(*puzzle) : std::get<std::string>(result));
}

} // namespace

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void readsEverySpelling() {
        const Position expected = Position::tower(3, Rod::C).with(3, Rod::A);
        QCOMPARE(toText(expected), "ACC");
        for (const char* text : {"ACC", "acc", " a C\tc\r\n", "\uFEFFA\u00A0CC", "[[3],[],[2,1]]", "[ [3] [] [2 1] ]"})
            QCOMPARE(position(text), expected);
        QCOMPARE(toText(puzzle("acc TO b")), "ACC to BBB");
    }

    void roundTrips() {
        Dice dice;
        for (int disks = 1; disks <= maxDisks; ++disks) {
            const Puzzle drawn = dice.puzzle(disks);
            QCOMPARE(puzzle(toText(drawn)), drawn);
            QCOMPARE(puzzle(asLists(drawn.start) + " to " + asLists(drawn.goal)), drawn);
        }
    }

    void pointsAtTheMistake() {
        using enum NotationError::Kind;
        const std::vector<std::pair<std::string, NotationError>> cases{
            {"ACC", {NotAPuzzle}},
            {"ACC t", {NotAPuzzle}},
            {" to C", {Empty}},
            {"[[],[],[]] to C", {Empty}},
            {"AZ to C", {NotARod, 1}},
            {"AA to C?", {NotARod, 7}},
            {std::string(65, 'A') + " to C", {TooManyDisks, 64}},
            {"[[65],[],[]] to C", {TooManyDisks, 2}},
            {"[[99999999999999999999],[],[]] to C", {TooManyDisks, 2}},
            {"[[1],[]] to C", {NotThreeLists, 7}},
            {"[[1],[],[],[]] to C", {NotThreeLists, 11}},
            {"[[0],[],[]] to C", {NotThreeLists, 2}},
            {"[[1],[1],[]] to C", {DiskRepeated, 6, 1}},
            {"[[3],[1],[]] to C", {DiskMissing, 0, 2}},
            {"[[1,2],[],[]] to C", {DiskOnSmaller, 4, 2, 1}},
            {"AAA to CC", {SizesDiffer, 6, 3, 2}},
            {"AAA to [[],[],[1]]", {SizesDiffer, 6, 3, 1}},
        };
        const auto fields = [](const NotationError& error) {
            return std::tuple{error.kind, error.offset, error.number, error.other};
        };
        for (const auto& [text, expected] : cases) {
            const Parsed<Puzzle> parsed = parsePuzzle(text);
            const auto* error = std::get_if<NotationError>(&parsed);
            QVERIFY2(error && fields(*error) == fields(expected), text.c_str());
        }
    }

    void optionsMakeAPuzzle() {
        QCOMPARE(outcome({"2", {}, {}}), "AA to CC");
        QCOMPARE(outcome({"2", {}, "b"}), "AA to BB");
        QCOMPARE(outcome({{}, "ACC", "CAA"}), "ACC to CAA");
        QCOMPARE(outcome({{}, {}, "CB"}, 3), "AA to CB");
        QCOMPARE(outcome({{}, {}, "B"}, 3), "AAA to BBB");
        QCOMPARE(outcome({{}, "AB", {}}, 3), "AB to CC");
    }

    void badOptionsGetOneLineWithTheCause() {
        for (const char* disks : {"0", "65", "-1", "3x", "", "99999999999"})
            QCOMPARE(outcome({disks, {}, {}}),
                     QString("--disks: \"%1\" is not a number of disks from 1 to 64").arg(disks));
        QCOMPARE(outcome({{}, "A\nZ", {}}), "--start: character 3 of \"A?Z\" is not a rod; use A, B or C");
        QCOMPARE(outcome({{}, "AAA", "CC"}),
                 "--goal: the start and the goal must have the same number of disks, not 3 and 2");
        QVERIFY(outcome({"3", "AAA", {}}).startsWith("--disks and --start can't be used together"));
        QVERIFY(outcome({}).startsWith("the number of disks is missing"));
        QVERIFY(outcome({{}, std::string(10000, 'Z'), {}}).size() < 200);
    }
};

QTEST_APPLESS_MAIN(NotationTest)
#include "notation_test.moc"
