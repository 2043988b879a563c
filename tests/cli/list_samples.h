#pragma once

#include "core/movelist/reader.h"
#include "core/solver.h"
#include "core/solvers/solvers.h"

#include <QStringList>

#include <functional>

namespace hanoi::samples {

inline constexpr Puzzle threeDisks = Puzzle::classic(3);

inline const QString letters = QStringLiteral("A,B,C");
inline const QString sentence = QStringLiteral("Move disk $d from $f to $t");

inline movelist::Fault faultOf(const movelist::Report& report) {
    return report.fault.value_or(movelist::Fault(movelist::Fault::Kind::Ambiguous));
}

inline movelist::Options given(const Puzzle& puzzle) {
    movelist::Options options;
    options.puzzle = puzzle;
    options.movesToKeep = 1000;
    return options;
}

inline movelist::Report check(const QByteArray& bytes, const movelist::Options& options = given(threeDisks),
                              qsizetype chunk = 1000) {
    movelist::Reader reader(options);
    for (qsizetype done = 0; done < bytes.size(); done += chunk)
        reader.feed(bytes.mid(done, chunk).toStdString());
    return reader.finish();
}

inline movelist::Report check(const std::same_as<QStringList> auto& lines,
                              const movelist::Options& options = given(threeDisks)) {
    return check(lines.join(u'\n').toUtf8(), options);
}

/// Puts each line of a text in the place of a margin's $l, with its number for $n.
inline QByteArray within(const QByteArray& margin, const QByteArray& text) {
    QByteArray result;
    for (int number = 0; const QByteArray& line : text.chopped(1).split('\n')) {
        const QByteArray digits = QByteArray::number(++number).rightJustified(2, '0');
        result += QByteArray(margin).replace("$n", digits).replace("$l", line) + '\n';
    }
    return result;
}

inline QByteArray behind(const QByteArray& margin, const QByteArray& text) {
    return within(margin + "$l", text);
}

/// On three rods it is a best one.
inline std::vector<Move> solutionOf(const Puzzle& puzzle) {
    const Route route = solverFor(puzzle)->fixedRoute(puzzle.start);
    std::vector<Move> moves;
    while (moves.size() < route.length())
        moves.push_back(route.moveAfter(moves.size()));
    return moves;
}

inline std::vector<Move> solutionOf(int disks) {
    return solutionOf(Puzzle::classic(disks));
}

/// The disks on a rod from the bottom, by the numbers that `labelOf` gives them.
template <typename Label = std::identity>
QStringList stackOn(const Position& position, Rod rod, Label labelOf = {}) {
    QStringList disks;
    for (int disk = position.disks(); disk > 0; --disk) {
        if (position.rodOf(disk) == rod)
            disks << QString::number(labelOf(disk));
    }
    return disks;
}

/// Each move in a pattern with $s (step), $d (disk), $z (disk from 0), $f and $t (the rods).
inline QStringList written(const QString& pattern, const QString& rods, const std::vector<Move>& moves) {
    const QStringList names = rods.split(u',');
    const auto name = [&](Rod rod) { return names[static_cast<qsizetype>(indexOf(rod))]; };
    QStringList lines;
    for (const Move& move : moves) {
        lines << QString(pattern)
                     .replace("$s", QString::number(lines.size() + 1))
                     .replace("$d", QString::number(move.disk))
                     .replace("$z", QString::number(move.disk - 1))
                     .replace("$f", name(move.from))
                     .replace("$t", name(move.to));
    }
    return lines;
}

inline QStringList written(const QString& pattern, const QString& rods, int disks = 3) {
    return written(pattern, rods, solutionOf(disks));
}

/// A solution in a pattern that has $n for the disk, with these names from the smallest.
inline QStringList withNamedDisks(const QString& pattern, const QString& names, const Puzzle& puzzle) {
    const QStringList disks = names.split(u',');
    const std::vector<Move> moves = solutionOf(puzzle);
    QStringList lines = written(pattern, "A,B,C,D", moves);
    for (std::size_t at = 0; at < moves.size(); ++at)
        lines[static_cast<qsizetype>(at)].replace("$n", disks[moves[at].disk - 1]);
    return lines;
}

} // namespace hanoi::samples
