#include "app/cli/verdict.h"

#include "app/cli/english.h"
#include "core/notation.h"

#include <algorithm>

namespace hanoi::cli {
namespace {

using movelist::Fault;
using movelist::Report;
using movelist::Style;
using movelist::Verdict;
using std::to_string;

std::string diskName(int disk, const Style& style) {
    return "disk " + to_string(style.labelOf(disk));
}

std::string inItsWords(const Move& move, const Style& style) {
    return diskName(move.disk, style) + " from " + style.nameOf(move.from) + " to " + style.nameOf(move.to);
}

/// "1, 2 and 3"
std::string listOf(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts)
        text += (text.empty() ? "" : std::string(&part == &parts.back() ? " and " : ", ")) + part;
    return text;
}

std::string describe(const movelist::LineNumbers& lines) {
    std::vector<std::string> parts;
    parts.reserve(lines.first.size() + 1);
    for (const std::uint64_t line : lines.first)
        parts.push_back(to_string(line));
    if (lines.count > parts.size())
        parts.push_back(to_string(lines.count - parts.size()) + " more");
    return (lines.count == 1 ? "line " : "lines ") + listOf(parts);
}

std::string explainMove(const Fault& fault, const Style& style) {
    const Refusal& refusal = fault.refusal;
    const std::string disk = diskName(refusal.disk, style);
    const std::string from = style.nameOf(refusal.from);
    if (fault.kind == Fault::Kind::WrongDisk)
        return "it names " + diskName(fault.namedDisk, style) + ", but " + disk + " is on top of " + from;
    switch (refusal.kind) {
    case Refusal::Kind::EmptyRod: return "rod " + from + " is empty";
    case Refusal::Kind::SameRod: return disk + " would go from " + from + " to the same rod";
    case Refusal::Kind::Forbidden: return "the rules allow no move from " + from + " to " + style.nameOf(refusal.to);
    case Refusal::Kind::LargerOnSmaller: break;
    }
    return disk + " can't go on " + diskName(refusal.blocker, style) + ", which is smaller";
}

/// Only a pattern can state a move that has no source.
std::string flagFor(const movelist::Columns& columns) {
    if (movelist::namesAMove(columns))
        return " --columns " + movelist::toText(columns);
    std::string pattern;
    for (const movelist::Role role : columns)
        pattern += (pattern.empty() ? "{" : "{}{") + movelist::toText(movelist::Columns{role}) + '}';
    return " --pattern '" + pattern + "'";
}

std::string explainAmbiguity(const std::vector<movelist::Alternative>& alternatives) {
    const Style& usual = alternatives.front().style;
    const bool rods = std::ranges::any_of(alternatives, [&](auto& one) { return one.style.names != usual.names; });
    const bool columns =
        std::ranges::any_of(alternatives, [&](auto& one) { return one.style.columns != usual.columns; });
    std::string text;
    for (const auto& [style, verdict] : alternatives) {
        text += (text.empty() ? "its readings disagree: " : "; ") + cli::nameOf(verdict) + " with";
        text += rods ? " --rods " + style.rodList() : "";
        text += columns ? flagFor(style.columns) : "";
    }
    return text;
}

std::string explain(const Fault& fault, const Report& report) {
    switch (fault.kind) {
    case Fault::Kind::Refused:
    case Fault::Kind::WrongDisk: break;
    case Fault::Kind::Incomplete: return "it looks like a move, but a part is missing or left over";
    case Fault::Kind::NotARod: return "it names a rod other than " + listOf(report.style.names);
    case Fault::Kind::NoSuchDisk: return "it names a disk that the puzzle doesn't have";
    case Fault::Kind::NotOneMove: return "this board is not one move from the one before";
    case Fault::Kind::NoMoves: return "no move was found";
    case Fault::Kind::UnknownRods:
        return "the names of the rods are unknown; give them with --rods, as in --rods S,T,D";
    case Fault::Kind::Ambiguous: return explainAmbiguity(report.alternatives);
    case Fault::Kind::NotText: return "it is not plain text in one encoding";
    case Fault::Kind::TooDeep: return "brackets are nested more than " + to_string(movelist::maxNesting) + " deep";
    case Fault::Kind::StrayLine:
        return "a line of another shape may be a move; give the shape of a move with --pattern";
    case Fault::Kind::LaterList:
        return "what follows a list may be another; check it by itself, or give --disks or --pattern";
    case Fault::Kind::LoneMove: return "the one move that was read may be part of a longer list; give --disks";
    case Fault::Kind::NoSource: return "the table has no \"from\" column; name its columns with --columns or --pattern";
    case Fault::Kind::NoTarget: return "the table has no \"to\" column; name its columns with --columns or --pattern";
    case Fault::Kind::UnclearSlots: return "which numbers make a move is unclear; give its shape with --pattern";
    case Fault::Kind::NamedDisks: return "only a start on one rod shows which disk has which name; number the disks";
    case Fault::Kind::StrayBoard: return "other text may be one of its boards; print them all alike, or take it out";
    case Fault::Kind::HeadOrMove: return "the first row may be a head or a move; call the columns \"from\" and \"to\"";
    case Fault::Kind::OutOfOrder: return "its moves are set in columns; print them in order";
    case Fault::Kind::Wrapped: return "its lines end in the middle of moves; join the lines";
    case Fault::Kind::OtherPuzzle: return "it is a saved game of another puzzle; leave out the puzzle to judge it";
    case Fault::Kind::TooLong: return "it is a saved game of more than 2^64 - 1 moves";
    }
    return explainMove(fault, report.style);
}

} // namespace

std::string nameOf(Verdict verdict) {
    constexpr std::array names{"optimal", "solved", "unfinished", "illegal", "unreadable"};
    return names[static_cast<std::size_t>(verdict)];
}

std::string reasonFor(const Report& report) {
    if (report.fault)
        return explain(*report.fault, report);
    std::string text = counted(report.moves, "move");
    if (report.verdict == Verdict::Solved && report.proved())
        text += ", " + decimal(report.wasted()) + " more than needed";
    else if (report.verdict == Verdict::Solved)
        text += "; the fewest are not proved, but are " + cli::describe(report.fewest);
    if (report.verdict == Verdict::Unfinished)
        text += ", " + cli::describe(report.left) + " to go";
    if (const std::optional<Rod> rod = report.strayTower())
        text += "; the tower ended on " + report.style.nameOf(*rod);
    else if (report.firstMistake)
        text += "; the first mistake is move " + to_string(*report.firstMistake);
    return text;
}

std::string expectedMove(const Report& report) {
    return report.expected ? "Move " + inItsWords(*report.expected, report.style) : "";
}

std::string failedTower(const Report& report) {
    const std::optional<movelist::SubTower>& tower = report.failedTower;
    if (!tower)
        return "";
    const Style& style = report.style;
    const std::string route =
        " from " + style.nameOf(tower->from) + (tower->to ? " to " + style.nameOf(*tower->to) : "");
    if (tower->disks == 1)
        return diskName(1, style) + route + " in move " + to_string(tower->firstMove);
    return "disks " + to_string(style.labelOf(1)) + (tower->disks == 2 ? " and " : " to ") +
           to_string(style.labelOf(tower->disks)) + route + " in moves " + to_string(tower->firstMove) + " to " +
           to_string(tower->lastMove);
}

std::vector<std::string> adviceOn(const Report& report) {
    std::vector<std::string> lines;
    if (report.verdict > Verdict::Solved && report.firstMistake && report.insteadOfMistake)
        lines.push_back("the first wasted move is move " + to_string(*report.firstMistake) +
                        "; a best move there takes " + inItsWords(*report.insteadOfMistake, report.style));
    if (report.expected)
        lines.push_back("expected as move " + to_string(report.moves + 1) + ": " + expectedMove(report));
    if (report.failedTower)
        lines.push_back("the smallest sub-tower that it fails to move: " + failedTower(report));
    if (report.wrongTotal)
        lines.push_back("it prints a total of " + to_string(*report.wrongTotal) + ", but lists " +
                        counted(report.listed, "move"));
    if (report.crashLine > 0)
        lines.push_back("the output tells of a crash, on line " + to_string(report.crashLine) + ": " + report.crash);
    else if (report.fault && report.fault->kind == Fault::Kind::NoMoves && report.linesPassedOver > 0)
        lines.emplace_back("if it has moves, give their shape with --pattern, or the names of the rods with --rods");
    return lines;
}

std::string howItWasRead(const Report& report) {
    const Style& style = report.style;
    std::string text = (style.boards ? "read as boards with rods " : "read with rods ") + style.rodList();
    if (!style.columns.empty())
        text += " and columns " + movelist::toText(style.columns);
    if (style.disksFromZero || style.disksFromLargest)
        text += style.disksFromZero ? ", disks numbered from 0" : ", disks numbered from the largest";
    if (const std::optional<Puzzle>& puzzle = report.puzzle; puzzle && report.puzzleAssumed) {
        text += "; assumed " + counted(puzzle->disks(), "disk") + " from " + letterOf(puzzle->start.rodOf(1)) + " to " +
                letterOf(puzzle->goal.rodOf(1));
    } else if (style.goalAssumed) {
        text += "; assumed that order of the names, which --rods can change";
    }
    if (report.listsBefore > 0)
        text += (report.firstLine == report.lastLine ? "; judged line "
                                                     : "; judged lines " + to_string(report.firstLine) + " to ") +
                to_string(report.lastLine) + ", after " + counted(report.listsBefore, "earlier list");
    if (report.rewordedLines.count > 0)
        text += "; played " + describe(report.rewordedLines) + " in spite of other wording";
    text += "; " + counted(report.linesPassedOver, "line") + " passed over";
    return report.rodLinesPassed.count > 0 ? text + ", with rods named on " + describe(report.rodLinesPassed) : text;
}

std::string describe(const HelpUsed& help) {
    std::string text;
    for (const auto& [used, name] : {std::pair{help.hint, "hints"},
                                     {help.solver, "auto-solve"},
                                     {help.panels, "map or review"},
                                     {help.toGo, "moves to go"},
                                     {help.lesson, "lesson"},
                                     {help.moveList, "move list"}})
        text += used ? (text.empty() ? "" : ", ") + std::string(name) : "";
    return text.empty() ? "none" : text;
}

} // namespace hanoi::cli
