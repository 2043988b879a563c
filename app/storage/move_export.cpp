#include "app/storage/move_export.h"

#include "core/notation.h"
#include "core/review.h"
#include "core/solver.h"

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

/// The widths that fit `header` and the longest value that the game can have in each column.
Widths widthsFor(const Game& game, const Row& header) {
    const Row widest{std::to_string(static_cast<std::uint64_t>(game.length())),
                     "",
                     "",
                     "",
                     inSeconds(game.elapsed()),
                     toText(game.position()),
                     std::to_string(towerMoves(game.puzzle().disks()))};
    Widths widths{};
    std::ranges::transform(header, widest, widths.begin(), [](const std::string& name, const std::string& value) {
        return std::max(name.size(), value.size());
    });
    return widths;
}

void appendRow(QByteArray& table, const Row& row, ExportFormat format, const Widths& widths) {
    for (std::size_t column = 0; column + 1 < columns; ++column) {
        table.append(row[column]);
        if (format == ExportFormat::Csv)
            table.append(',');
        else
            table.append(static_cast<qsizetype>(widths[column] - std::min(widths[column], row[column].size())) + 2,
                         ' ');
    }
    table.append(row.back()).append('\n');
}

} // namespace

QByteArray exportMoves(const Game& game, ExportFormat format) {
    if (game.length() > maxExportedMoves) {
        const QString sentence = MoveExport::tr("This game has more than %1 moves, too many to export. "
                                                "The command \"hanoi-cli solve\" prints a solution of any length.");
        throw FileError(sentence.arg(QLocale().toString(qulonglong{maxExportedMoves})));
    }
    // Programs read the header, so it is not translated.
    const Row header{"move", "disk", "from", "to", "time", "position", "to_go", "wasted", "by"};
    const Widths widths = widthsFor(game, header);
    const Position& goal = game.puzzle().goal;
    QByteArray table;
    appendRow(table, header, format, widths);

    Position before = game.puzzle().start;
    std::uint64_t moves = 0;
    for (const Turn& turn : game.turns()) {
        while (moves < turn.end) {
            const Position after = ++moves == turn.end ? turn.after : game.positionAfter(moves);
            const Move move = moveBetween(before, after);
            const Row row{std::to_string(moves),
                          std::to_string(move.disk),
                          std::string{letterOf(move.from)},
                          std::string{letterOf(move.to)},
                          inSeconds(turn.time),
                          toText(after),
                          std::to_string(distance(after, goal)),
                          std::to_string(wasteOf(before, after, goal)),
                          turn.by == Mover::Player ? "player" : "solver"};
            appendRow(table, row, format, widths);
            before = after;
        }
    }
    return table;
}

} // namespace hanoi::storage
