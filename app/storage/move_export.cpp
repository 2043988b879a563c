#include "app/storage/move_export.h"

#include "app/storage/history_text.h"
#include "core/notation.h"
#include "core/review.h"

#include <QLocale>

#include <algorithm>

namespace hanoi::storage {
namespace {

class MoveExport {
    Q_DECLARE_TR_FUNCTIONS(MoveExport)
};

constexpr std::size_t columns = 9;
using Row = std::array<std::string, columns>;
using Widths = std::array<std::size_t, columns>;

std::string inSeconds(Milliseconds time) {
    return std::to_string(time.count() / 1000) + '.' + std::to_string(1000 + (time.count() % 1000)).substr(1);
}

std::string cellOf(const Distance& distance) {
    return (distance.proved ? "" : "at most ") + decimal(distance.moves);
}

Row rowOf(const RefusedMove& refused) {
    const Refusal& refusal = refused.refusal;
    return {"",
            refusal.disk == 0 ? "" : std::to_string(refusal.disk),
            std::string{letterOf(refusal.from)},
            std::string{letterOf(refusal.to)},
            inSeconds(refused.time),
            "",
            "",
            "",
            "refused:" + std::string(refusalName(refusal.kind))};
}

Row rowOf(std::uint64_t number, const Turn& turn, const Replay::Place& before, const Replay::Place& after) {
    const Move move = moveBetween(before.position, after.position);
    const bool judged = before.toGo.proved && after.toGo.proved;
    return {std::to_string(number),
            std::to_string(move.disk),
            std::string{letterOf(move.from)},
            std::string{letterOf(move.to)},
            inSeconds(turn.time),
            toText(after.position),
            cellOf(after.toGo),
            judged ? decimal(after.toGo.moves + 1 - before.toGo.moves) : "",
            turn.by == Mover::Player ? "player" : "solver"};
}

/// Gives `take` the header, and then each row.
void forEachRow(const Game& game, const std::function<void(const Row&)>& take) {
    // Programs read the header, so it is not translated.
    take({"move", "disk", "from", "to", "time", "position", "to_go", "wasted", "by"});
    const std::span<const RefusedMove> refusals = game.refusedMoves();
    auto refused = refusals.begin();
    Replay replay(game);
    Replay::Place before = replay.after(0);
    std::uint64_t moves = 0;
    for (const Turn& turn : game.turns()) {
        const auto cameFirst = [&](const RefusedMove& tried) {
            return tried.time < turn.time || (tried.time == turn.time && tried.moves <= moves);
        };
        for (; refused != refusals.end() && cameFirst(*refused); ++refused)
            take(rowOf(*refused));
        while (moves < turn.end) {
            const Replay::Place after = replay.after(++moves);
            take(rowOf(moves, turn, std::exchange(before, after), after));
        }
    }
    for (; refused != refusals.end(); ++refused)
        take(rowOf(*refused));
}

QByteArray csvOf(const Game& game) {
    QByteArray table;
    forEachRow(game, [&](const Row& row) {
        for (const std::string& cell : row)
            table.append(cell).append(&cell == &row.back() ? '\n' : ',');
    });
    return table;
}

/// The rows are gone through twice, since a million of them are too many to keep while the columns are measured.
QByteArray alignedTextOf(const Game& game) {
    Widths widths{};
    forEachRow(game, [&](const Row& row) {
        for (std::size_t column = 0; column < columns; ++column)
            widths[column] = std::max(widths[column], row[column].size());
    });
    QByteArray table;
    forEachRow(game, [&](const Row& row) {
        for (std::size_t column = 0; column + 1 < columns; ++column) {
            std::string cell = row[column].empty() ? "-" : row[column];
            cell.resize(std::max(widths[column], cell.size()) + 2, ' ');
            table.append(cell);
        }
        table.append(row.back()).append('\n');
    });
    return table;
}

} // namespace

QByteArray exportMoves(const Game& game, ExportFormat format) {
    if (game.length() > maxExportedMoves) {
        const QString sentence = MoveExport::tr("This game has more than %1 moves, too many to export. "
                                                "The command \"hanoi-cli solve\" prints a solution of any length.");
        throw FileError(sentence.arg(QLocale().toString(qulonglong{maxExportedMoves})));
    }
    return format == ExportFormat::Csv ? csvOf(game) : alignedTextOf(game);
}

} // namespace hanoi::storage
