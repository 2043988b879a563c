// What the recursion prints with the mistakes that students make in it, against a plain replay of the moves.
#include "tests/cli/list_samples.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

namespace {

/// The source, the target and the spare rod of a call.
using Arguments = std::array<Rod, 3>;

/// One statement of the function: a call or a print, with the places of the arguments that it passes on.
struct Statement {
    bool prints = false;
    std::array<std::size_t, 3> places{};
};
using Program = std::vector<Statement>;

void run(const Program& program, int disk, const Arguments& rods, std::vector<Move>& moves) {
    for (const auto& [prints, places] : program) {
        const Arguments passed{rods[places[0]], rods[places[1]], rods[places[2]]};
        if (prints)
            moves.push_back({disk, passed[0], passed[1]});
        else if (disk > 1)
            run(program, disk - 1, passed, moves);
    }
}

/// The right program, and each with one statement's arguments mixed up, a call left out, or its lines in another order.
std::vector<Program> programs() {
    const Program right{{false, {0, 2, 1}}, {true, {0, 1, 2}}, {false, {2, 1, 0}}};
    std::vector<Program> all{{right[0], right[1]}, {right[1], right[2]}};
    std::array<std::size_t, 3> order{0, 1, 2};
    for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
        all.push_back({right[order[0]], right[order[1]], right[order[2]]});
        for (std::size_t changed = 0; changed < right.size(); ++changed)
            all.emplace_back(right)[changed].places = order;
    }
    return all;
}

Verdict replay(const std::vector<Move>& moves, int disks, bool namesDisks) {
    std::array<std::vector<int>, 3> stacks;
    for (int disk = disks; disk > 0; --disk)
        stacks[0].push_back(disk);
    for (const Move& move : moves) {
        std::vector<int>& from = stacks[indexOf(move.from)];
        std::vector<int>& to = stacks[indexOf(move.to)];
        if (from.empty() || (namesDisks && from.back() != move.disk) || (!to.empty() && to.back() < from.back()))
            return Verdict::Illegal;
        to.push_back(from.back());
        from.pop_back();
    }
    // None of the programs prints more moves than a best solution has.
    return std::cmp_equal(stacks[2].size(), disks) ? Verdict::Optimal : Verdict::Unfinished;
}

} // namespace

class BuggyProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheVerdictOfAReplay_data() {
        QTest::addColumn<QString>("wording");
        QTest::addColumn<QString>("rods");
        for (const char* wording : {"Move disk $d from $f to $t", "Move from $f to $t", "$s. disk $d: $f -> $t",
                                    "$d: $f -> $t", R"({"disk": $d, "from": "$f", "to": "$t"})"}) {
            for (const char* rods : {"A,B,C", "left,middle,right", "Source,Via,Target"})
                QTest::addRow("%s with %s", wording, rods) << wording << rods;
        }
    }

    void givesTheVerdictOfAReplay() {
        QFETCH(const QString, wording);
        QFETCH(const QString, rods);
        for (const Program& program : programs()) {
            for (const int disks : {3, 4}) {
                std::vector<Move> moves;
                run(program, disks, {Rod::A, Rod::C, Rod::B}, moves);
                const QStringList lines = written(wording, rods, moves);
                const Verdict verdict = check(lines, given(Puzzle::classic(disks))).verdict;
                // A "Source" that is in every move may be a key, as in "source => via".
                const bool mayBeAKey = lines.filter("Source -> ").size() == lines.size();
                QVERIFY2(verdict == replay(moves, disks, wording.contains("$d")) ||
                             (mayBeAKey && verdict == Verdict::Unreadable),
                         qPrintable(lines.join(u'\n')));
            }
        }
    }
};

QTEST_APPLESS_MAIN(BuggyProgramsTest)
#include "buggy_programs_test.moc"
