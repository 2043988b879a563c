#include "core/rules.h"
#include "tests/cli/list_printer.h"

#include <QTest>

using namespace hanoi;
using namespace hanoi::movelist;
using namespace hanoi::samples;

namespace {

/// Leaves a move out, repeats one, swaps two, turns one round, sends one to the other rod or gives all one source.
void spoil(std::vector<Move>& moves, Printer& dice) {
    const auto at = moves.begin() + static_cast<std::ptrdiff_t>(dice.below(moves.size()));
    switch (dice.below(6)) {
    case 0: moves.erase(at); break;
    case 1: moves.insert(at, Move(*at)); break;
    case 2: std::iter_swap(at, at == moves.begin() ? at + 1 : at - 1); break;
    case 3: std::swap(at->from, at->to); break;
    case 4: std::ranges::for_each(moves, [rod = at->to](Move& move) { move.from = rod; }); break;
    default: at->to = at->spare();
    }
}

/// Whether what a list says still carries the tower to another rod. It may leave out the very part that is wrong.
bool couldPass(const std::vector<Move>& moves, int disks, Form form) {
    Position position = Position::tower(disks, form == Form::BothRods ? moves[0].from : Rod::A);
    for (const Move& move : moves) {
        const Rod from = form == Form::BothRods ? move.from : position.rodOf(move.disk);
        const std::size_t turn = goesRight(move) ? 1 : 2;
        const Rod to = form == Form::Direction ? static_cast<Rod>((indexOf(from) + turn) % 3) : move.to;
        if (form == Form::Board && from == to)
            continue; // A board may be printed again.
        if (!isLegal(position, from, to) || (form != Form::BothRods && position.top(from) != move.disk))
            return false;
        position = position.after(std::get<Move>(tryMove(position, from, to)));
    }
    return position.towerRod().has_value();
}

} // namespace

/// A verdict is right, or the list is unreadable: a wrong answer never passes, and a right one is never faulted.
class GeneratedListsTest : public QObject {
    Q_OBJECT

private slots:
    void neverGivesAWrongVerdict_data() {
        QTest::addColumn<Form>("form");
        QTest::addColumn<Layout>("layout");
        QTest::addColumn<unsigned>("percentRead");
        // A quarter name the target first, in words that can't tell so.
        QTest::newRow("both rods") << Form::BothRods << Layout::Lines << 67U;
        QTest::newRow("both rods, with a base case") << Form::BothRods << Layout::BaseCase << 25U;
        QTest::newRow("target") << Form::Target << Layout::Lines << 80U;
        QTest::newRow("target, with a base case") << Form::Target << Layout::BaseCase << 5U;
        // A fifth have unknown words for the way.
        QTest::newRow("direction") << Form::Direction << Layout::Lines << 60U;
        QTest::newRow("board") << Form::Board << Layout::Lines << 90U;
        QTest::newRow("board, with the start") << Form::Board << Layout::WithStart << 90U;
        QTest::newRow("one line") << Form::BothRods << Layout::OneLine << 60U;
        QTest::newRow("terms") << Form::BothRods << Layout::Terms << 70U;
        QTest::newRow("table") << Form::BothRods << Layout::Table << 65U;
        QTest::newRow("draft") << Form::BothRods << Layout::AfterDraft << 60U;
        QTest::newRow("target, one line") << Form::Target << Layout::OneLine << 85U;
        QTest::newRow("target, terms") << Form::Target << Layout::Terms << 85U;
        QTest::newRow("target, table") << Form::Target << Layout::Table << 85U;
        QTest::newRow("target, draft") << Form::Target << Layout::AfterDraft << 85U;
        QTest::newRow("board, draft") << Form::Board << Layout::AfterDraft << 55U;
    }

    void neverGivesAWrongVerdict() {
        QFETCH(const Form, form);
        QFETCH(const Layout, layout);
        QFETCH(const unsigned, percentRead);
        const unsigned rounds = std::max(300, qEnvironmentVariableIntValue("HANOI_LIST_ROUNDS"));
        unsigned read = 0;
        for (unsigned seed = 0; seed < rounds; ++seed) {
            Printer printer(seed);
            // Three short moves can be read in too many ways, unless each is a sentence on a line of its own.
            const int disks = (layout <= Layout::BaseCase ? 2 : 3) + static_cast<int>(printer.below(3));
            const Options options = given(Puzzle::classic(disks));
            std::vector<Move> moves = solutionOf(disks);
            const QByteArray right = printer.print(moves, disks, form, layout).toUtf8();
            const Verdict verdict = check(right, options).verdict;
            QVERIFY2(verdict == Verdict::Optimal || verdict == Verdict::Unreadable, right);
            const Verdict inferred = check(right, {}).verdict;
            QVERIFY2(inferred == Verdict::Optimal || inferred == Verdict::Unreadable, right);
            read += verdict == Verdict::Optimal ? 1 : 0;

            spoil(moves, printer);
            const QByteArray wrong = printer.print(moves, disks, form, layout).toUtf8();
            QVERIFY2(check(wrong, options).verdict > Verdict::Solved || couldPass(moves, disks, form), wrong);
        }
        QVERIFY2(100 * read > percentRead * rounds, QByteArray::number(read));
    }
};

QTEST_APPLESS_MAIN(GeneratedListsTest)
#include "generated_lists_test.moc"
