#include "journey/record_book.h"

#include "common/words.h"
#include "core/solver.h"

namespace hanoi {

QString RecordBook::addWin(const Game& game) {
    try {
        const storage::Records::Improvement better = m_records.addWin(game);
        if (better.moves)
            return better.time ? tr("Your fewest moves and best time yet.") : tr("Your fewest moves yet.");
        if (better.time)
            return tr("Your best time yet.");
    } catch (const storage::FileError& error) {
        emit failed(error.message());
    }
    return {};
}

void RecordBook::reload() {
    try {
        m_records.reload();
    } catch (const storage::FileError& error) {
        emit failed(error.message());
    }
}

QVariantMap RecordBook::entry(const QString& puzzle) const {
    const std::optional<Puzzle> parsed = Words::puzzle(puzzle);
    if (!parsed)
        return {};
    const std::uint64_t best = Solution(*parsed).length();
    const std::optional<storage::Record> record = m_records.find(*parsed);
    const auto [moves, time] = record.value_or(storage::Record{});
    Standing standing = record ? SolvedWithHelp : Unsolved;
    if (moves)
        standing = *moves == best ? Perfect : Solved;
    return {{"start", Words::text(parsed->start)},
            {"goal", Words::text(parsed->goal)},
            {"disks", parsed->disks()},
            {"best", Words::moves(best)},
            {"standing", static_cast<int>(standing)},
            {"moves", moves ? Words::moves(*moves) : QString()},
            {"time", time ? Words::clock(*time) : QString()}};
}

QStringList RecordBook::classicPuzzles() const {
    QStringList puzzles;
    for (int disks = 1; disks <= maxDisks; ++disks) {
        if (m_records.find(Puzzle::classic(disks)).value_or(storage::Record{}).fewestMoves)
            puzzles << Words::text(Puzzle::classic(disks));
    }
    return puzzles;
}

} // namespace hanoi
