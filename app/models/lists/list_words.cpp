#include "lists/list_words.h"

#include "common/words.h"
#include "play/play_words.h"

#include <QLocale>

namespace hanoi {
namespace {

using movelist::Fault;
using movelist::Report;
using movelist::Style;
using movelist::Verdict;
using storage::LoadedList;

QString rodName(Rod rod, const Style& style) {
    return QString::fromStdString(style.nameOf(rod));
}

QString diskName(int disk, const Style& style) {
    return QLocale().toString(style.labelOf(disk));
}

QString rodNames(const Style& style) {
    return QString::fromStdString(style.rodList()).replace(u',', QStringLiteral(", "));
}

QString withFullStop(const QString& text) {
    return QStringView(u".!?").contains(text.right(1)) ? text : text + u'.';
}

} // namespace

QStringList ListWords::verdicts() {
    // In the order of Verdict, and then the crash.
    return {tr("Optimal"), tr("Solved"), tr("Unfinished"), tr("Illegal"), tr("Unreadable"), tr("Crashed")};
}

QString ListWords::verdict(const Report& report) {
    // An illegal move is the earlier fault, and often the cause of the crash.
    const bool crashed = report.crashLine > 0 && report.verdict != Verdict::Illegal;
    return crashed ? verdicts().last() : verdicts().at(static_cast<int>(report.verdict));
}

bool ListWords::isSound(const Report& report) {
    return report.verdict <= Verdict::Solved && report.crashLine == 0 && !report.wrongTotal;
}

QString ListWords::headline(const LoadedList& list) {
    const Report& report = list.report;
    const QString moves = Words::moves(report.moves);
    if (report.crashLine > 0 && report.verdict <= Verdict::Unfinished)
        return tr("The list has %1, but its program crashed.").arg(moves);
    switch (report.verdict) {
    case Verdict::Optimal: return tr("The list solves the puzzle in %1, the fewest possible.").arg(moves);
    case Verdict::Solved:
        return (report.proved() ? tr("The list solves the puzzle in %1, more than needed.")
                                : tr("The list solves the puzzle in %1. The fewest possible are not known."))
            .arg(moves);
    case Verdict::Unfinished: return tr("The list ends after %1, short of the goal.").arg(moves);
    case Verdict::Illegal: return tr("Move %1 of the list is illegal.").arg(Words::number(report.moves + 1));
    case Verdict::Unreadable: break;
    }
    if (list.tooLong)
        return tr("The list is too long for the window.");
    return report.alternatives.empty() ? tr("The list can't be read.")
                                       : tr("The list can be read in more than one way.");
}

QString ListWords::cause(const LoadedList& list) {
    const Report& report = list.report;
    if (list.tooLong) {
        return tr("The window takes %1 moves and %2. The command \"hanoi-cli check\" takes a list of any length.")
            .arg(Words::number(storage::maxListMoves), QLocale().formattedDataSize(storage::maxListBytes, 0));
    }
    if (report.fault || !list.fileError.isEmpty())
        return report.fault ? reason(*report.fault, report.style) : list.fileError;
    if (const std::optional<Rod> rod = report.strayTower())
        return tr("The tower ended on %1.").arg(rodName(*rod, report.style));
    if (report.verdict == Verdict::Unfinished)
        return tr("Moves to go: %1.").arg(Words::distance(report.left));
    return report.verdict == Verdict::Solved ? tr("Best possible: %1.").arg(Words::distance(report.fewest)) : QString();
}

QString ListWords::summary(const LoadedList& list) {
    const Report& report = list.report;
    QString why = cause(list);
    if (report.verdict == Verdict::Illegal)
        why = tr("Move %1: %2").arg(Words::number(report.moves + 1), why);
    else if (report.fault && report.fault->line > 0)
        why = tr("Line %1: %2").arg(Words::number(report.fault->line), why);
    QStringList parts = withWarnings(why, report);
    if (list.help)
        parts << PlayWords::helpUsed(*list.help);
    if (list.misfit)
        parts << tr("The pattern or the rod names don't fit it.");
    return parts.join(u' ');
}

QString ListWords::puzzle(const Puzzle& puzzle) {
    if (!puzzle.isOfClassicTowers())
        return Words::text(puzzle);
    return tr("%n disk(s) from %1 to %2", "", puzzle.disks())
        .arg(Words::rod(puzzle.start.rodOf(1)), Words::rod(puzzle.goal.rodOf(1)));
}

QString ListWords::detail(const LoadedList& list) {
    const Report& report = list.report;
    QStringList lines;
    if (report.fault && !report.fault->text.empty())
        lines << tr("Line %1: %2").arg(Words::number(report.fault->line), QString::fromStdString(report.fault->text));
    lines << withWarnings((QStringList{cause(list)} + advice(report)).join(u' ').trimmed(), report);
    if (report.verdict != Verdict::Unreadable)
        lines << (list.help ? PlayWords::helpUsed(*list.help) : howItWasRead(report).join(u' '));
    return lines.join(u'\n');
}

QString ListWords::describe(const Style& style) {
    const std::array roles{tr("step"), tr("step"), tr("disk"), tr("from"), tr("to")};
    QStringList columns;
    for (const movelist::Role role : style.columns)
        columns << roles[static_cast<std::size_t>(role)];
    if (columns.empty())
        return tr("Rods %1").arg(rodNames(style));
    return tr("Rods %1; columns %2").arg(rodNames(style), columns.join(QStringLiteral(", ")));
}

QString ListWords::reason(const Fault& fault, const Style& style) {
    const Refusal& refusal = fault.refusal;
    const QString disk = diskName(refusal.disk, style);
    const QString from = rodName(refusal.from, style);
    switch (fault.kind) {
    case Fault::Kind::Refused: break;
    case Fault::Kind::Incomplete: return tr("It looks like a move, but a part is missing or left over.");
    case Fault::Kind::NotARod: return tr("It names a rod that is not one of %1.").arg(rodNames(style));
    case Fault::Kind::NoSuchDisk: return tr("It names a disk that the puzzle doesn't have.");
    case Fault::Kind::WrongDisk:
        return tr("It names disk %1, but disk %2 is on top of %3.").arg(diskName(fault.namedDisk, style), disk, from);
    case Fault::Kind::NotOneMove: return tr("This board is not one move from the one before.");
    case Fault::Kind::NoMoves: return tr("No move was found in it.");
    case Fault::Kind::UnknownRods: return tr("The names of its rods are unknown. Give them as rod names.");
    case Fault::Kind::Ambiguous: return tr("The readings give different moves. Choose the one that was meant.");
    case Fault::Kind::NotText: return tr("It is not plain text, or it mixes encodings. Save it as a text file.");
    case Fault::Kind::TooDeep:
        return tr("Its brackets are nested more than %1 deep.").arg(Words::number(movelist::maxNesting));
    case Fault::Kind::StrayLine: return tr("A line of another shape may or may not be a move. A pattern settles it.");
    case Fault::Kind::LaterList:
        return tr(
            "What follows a list may or may not be another. Check it by itself, or give the puzzle or a pattern.");
    case Fault::Kind::LoneMove:
        return tr("The one move that was read may be part of a longer list. Choose the puzzle.");
    case Fault::Kind::NoSource: return tr("The table has no \"from\" column.");
    case Fault::Kind::NoTarget: return tr("The table has no \"to\" column.");
    case Fault::Kind::UnclearSlots: return tr("Which numbers make a move is unclear. A pattern settles it.");
    case Fault::Kind::NamedDisks:
        return tr("Only a start on one rod shows which disk has which name. Number the disks.");
    case Fault::Kind::StrayBoard:
        return tr("Other text may be one of its boards. Print them all alike, or take it out.");
    case Fault::Kind::HeadOrMove:
        return tr("Its first row may be a head or a move. Call the columns \"from\" and \"to\".");
    case Fault::Kind::OutOfOrder: return tr("Its moves are set in columns. Put them in order.");
    case Fault::Kind::Wrapped: return tr("Its lines end in the middle of moves. Join the lines.");
    case Fault::Kind::OtherPuzzle: return tr("It is a saved game of another puzzle.");
    case Fault::Kind::TooLong: return tr("It is a saved game with too many moves to judge.");
    }
    switch (refusal.kind) {
    case Refusal::Kind::EmptyRod: return tr("Rod %1 is empty.").arg(from);
    case Refusal::Kind::SameRod: return tr("Disk %1 is already on %2.").arg(disk, from);
    case Refusal::Kind::Forbidden:
        return tr("The rules allow no move from %1 to %2.").arg(from, rodName(refusal.to, style));
    case Refusal::Kind::LargerOnSmaller: break;
    }
    return tr("Disk %1 can't go on disk %2, which is smaller.").arg(disk, diskName(refusal.blocker, style));
}

QString ListWords::failedTower(const movelist::SubTower& tower, const Style& style) {
    QString disks = tr("The smallest sub-tower that it fails to move is disks %1 to %2, in moves %3 to %4.")
                        .arg(diskName(1, style), diskName(tower.disks, style), Words::number(tower.firstMove),
                             Words::number(tower.lastMove));
    if (!tower.to)
        return disks;
    return disks + u' ' +
           tr("They should go from %1 to %2.").arg(rodName(tower.from, style), rodName(*tower.to, style));
}

QStringList ListWords::advice(const Report& report) {
    const Style& style = report.style;
    const auto fill = [&](const QString& sentence, std::uint64_t number, const Move& move) {
        return sentence.arg(Words::number(number), diskName(move.disk, style), rodName(move.from, style),
                            rodName(move.to, style));
    };
    QStringList sentences;
    if (report.firstMistake && report.insteadOfMistake)
        sentences << fill(tr("The first mistake is move %1, where disk %2 should go from %3 to %4."),
                          *report.firstMistake, *report.insteadOfMistake);
    if (report.expected && !report.strayTower())
        sentences << fill(tr("Expected as move %1: disk %2 from %3 to %4."), report.moves + 1, *report.expected);
    if (report.failedTower && report.failedTower->disks > 1)
        sentences << failedTower(*report.failedTower, style);
    return sentences;
}

/// A crash comes first, since it explains the rest, unless an illegal move came before it.
QStringList ListWords::withWarnings(const QString& why, const Report& report) {
    QStringList lines{why};
    if (report.crashLine > 0)
        lines.insert(report.verdict == Verdict::Illegal ? 1 : 0,
                     tr("The program crashed: %1").arg(withFullStop(QString::fromStdString(report.crash))));
    if (report.wrongTotal)
        lines << tr("It prints a total of %1, but lists %2.")
                     .arg(Words::number(*report.wrongTotal), Words::moves(report.listed));
    lines.removeAll(QString());
    return lines;
}

QString ListWords::lineNumbers(const movelist::LineNumbers& lines) {
    QStringList numbers;
    for (const std::uint64_t line : lines.first)
        numbers << Words::number(line);
    if (lines.count > lines.first.size())
        numbers << QStringLiteral("…");
    return (lines.count == 1 ? tr("line %1") : tr("lines %1")).arg(numbers.join(QStringLiteral(", ")));
}

QStringList ListWords::howItWasRead(const Report& report) {
    QStringList sentences{tr("Read as: %1.").arg(describe(report.style))};
    if (report.style.disksFromZero)
        sentences << tr("The list numbers its disks from 0, and the board from 1.");
    if (report.style.disksFromLargest)
        sentences << tr("The list numbers its disks from the largest, and the board from the smallest.");
    if (const std::optional<Puzzle>& puzzle = report.puzzle; puzzle && report.puzzleAssumed) {
        sentences << tr("The puzzle is assumed to be %Ln disk(s) from %1 to %2.", "", puzzle->disks())
                         .arg(Words::rod(puzzle->start.rodOf(1)), Words::rod(puzzle->goal.rodOf(1)));
    } else if (report.style.goalAssumed) {
        sentences << tr("The order of the names is assumed.");
    }
    if (report.listsBefore > 0 && report.firstLine == report.lastLine)
        sentences << tr("Judged line %1, after %Ln earlier list(s).", "", static_cast<int>(report.listsBefore))
                         .arg(Words::number(report.firstLine));
    else if (report.listsBefore > 0)
        sentences << tr("Judged lines %1 to %2, after %Ln earlier list(s).", "", static_cast<int>(report.listsBefore))
                         .arg(Words::number(report.firstLine), Words::number(report.lastLine));
    if (report.rewordedLines.count > 0)
        sentences << tr("Played in spite of other wording: %1.").arg(lineNumbers(report.rewordedLines));
    if (report.linesPassedOver > 0)
        sentences << tr("Passed over %Ln line(s) without a move.", "", static_cast<int>(report.linesPassedOver));
    if (report.rodLinesPassed.count > 0)
        sentences << tr("Of those, rods are named on %1.").arg(lineNumbers(report.rodLinesPassed));
    return sentences;
}

} // namespace hanoi
