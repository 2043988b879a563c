#include "app/cli/english.h"

#include <algorithm>

namespace hanoi::cli {
namespace {

using movelist::Fault;
using movelist::Report;
using movelist::Verdict;

std::string nameOf(Rod rod) {
    return {letterOf(rod)};
}

std::string diskName(int disk) {
    return "disk " + std::to_string(disk);
}

std::string smallerThan(int disk) {
    if (disk <= 3)
        return disk == 2 ? "disk 1" : "disks 1 and 2";
    return "disks 1 to " + std::to_string(disk - 1);
}

/// The rods that hold the disks smaller than `disk`: "B", "B and C" or "B, C and E".
std::string rodsAbove(const Position& position, int disk, const Rules& rules) {
    std::string text;
    DiskSet left = smallest(disk - 1);
    for (const Rod rod : rules.rods()) {
        if ((position.disksOn(rod) & left) == 0)
            continue;
        left &= ~position.disksOn(rod);
        if (!text.empty())
            text += left == 0 ? " and " : ", ";
        text += nameOf(rod);
    }
    return text;
}

/// Where the disk of one link of a hint is headed.
std::string journeyOf(const Hint& hint, std::size_t link) {
    const Move& move = hint.chain[link];
    const Rod destination = hint.stages[link].destination;
    const bool direct = destination == move.to || hint.detour; // A detour gets a sentence of its own.
    return " has to go from " + nameOf(move.from) + " to " + nameOf(destination) +
           (direct ? "" : ", by way of " + nameOf(move.to)) + ".\n";
}

/// Disks are called what the list calls them.
std::string explainMove(const Fault& fault, const Report& report) {
    const int shift = report.style.disksFromZero ? 1 : 0;
    const Refusal& refusal = fault.refusal;
    const std::string disk = diskName(refusal.disk - shift);
    if (fault.kind == Fault::Kind::WrongDisk)
        return "it names " + diskName(fault.namedDisk - shift) + ", but " + disk + " is on top of " +
               nameOf(refusal.from);
    switch (refusal.kind) {
    case Refusal::Kind::EmptyRod: return "rod " + nameOf(refusal.from) + " is empty";
    case Refusal::Kind::SameRod: return disk + " would go from " + nameOf(refusal.from) + " to the same rod";
    default: break;
    }
    return disk + " can't go on " + diskName(refusal.blocker - shift) + ", which is smaller";
}

std::string explainAmbiguity(const std::vector<movelist::Alternative>& alternatives) {
    const movelist::Style& usual = alternatives.front().style;
    const bool rods = std::ranges::any_of(alternatives, [&](auto& one) { return one.style.rods != usual.rods; });
    const bool columns =
        std::ranges::any_of(alternatives, [&](auto& one) { return one.style.columns != usual.columns; });
    std::string text;
    for (const auto& [style, verdict] : alternatives) {
        text += (text.empty() ? "its readings disagree: " : "; ") + cli::nameOf(verdict) + " with";
        text += rods ? " --rods " + movelist::toText(style.rods) : "";
        text += columns ? " --columns " + movelist::toText(style.columns) : "";
    }
    return text;
}

std::string explain(const Fault& fault, const Report& report) {
    const movelist::RodNames& rods = report.style.rods;
    switch (fault.kind) {
    case Fault::Kind::Refused:
    case Fault::Kind::WrongDisk: break;
    case Fault::Kind::Incomplete: return "it looks like a move, but a part is missing or left over";
    case Fault::Kind::NotARod: return "it names a rod other than " + rods[0] + ", " + rods[1] + " and " + rods[2];
    case Fault::Kind::NoSuchDisk: return "it names a disk that the puzzle doesn't have";
    case Fault::Kind::NoMoves: return "no move was found";
    case Fault::Kind::UnknownRods:
        return "the names of the rods are unknown; give them with --rods, as in --rods S,T,D";
    case Fault::Kind::Ambiguous: return explainAmbiguity(report.alternatives);
    case Fault::Kind::NotText: return "it is not plain text in one encoding";
    case Fault::Kind::TooDeep: return "brackets are nested more than " + std::to_string(movelist::maxNesting) + " deep";
    }
    return explainMove(fault, report);
}

} // namespace

std::string describe(const Move& move) {
    return "Move " + diskName(move.disk) + " from " + nameOf(move.from) + " to " + nameOf(move.to);
}

std::string describe(const Distance& distance) {
    return (distance.proved ? "" : "at most ") + decimal(distance.moves);
}

std::string describe(const Hint& hint, const Rules& rules) {
    const Move& largest = hint.chain.front();
    std::string text = describe(hint.move()) + "\nDisk " + std::to_string(largest.disk) +
                       " is the largest disk out of place: it" + journeyOf(hint, 0);
    if (hint.detour) {
        text += "It should move twice, by way of " + nameOf(largest.to) + ": that route takes " +
                counted(hint.detour->twice, "move") + ", and the best on which it moves once takes " +
                std::to_string(hint.detour->once) + ".\n";
    }
    for (std::size_t link = 1; link < hint.chain.size(); ++link) {
        const int disk = hint.chain[link - 1].disk;
        const std::string rods = rodsAbove(hint.stages[link - 1].position, disk, rules);
        // Under other rules the smaller disks may have a choice, and these rods are only what this route takes.
        if (rules.isClassic())
            text += "That needs " + smallerThan(disk) + " on " + rods;
        else
            text += "For that, " + smallerThan(disk) + (disk == 2 ? " waits on " : " wait on ") + rods;
        text += ", so " + diskName(hint.chain[link].disk) + journeyOf(hint, link);
    }
    text += "Nothing is in the way of " + diskName(hint.move().disk) + ".\n";
    return hint.proved ? text : text + "This route reaches the goal, but a shorter one may exist.\n";
}

std::string nameOf(Verdict verdict) {
    constexpr std::array names{"optimal", "solved", "unfinished", "illegal", "unreadable"};
    return names[static_cast<std::size_t>(verdict)];
}

std::string reasonFor(const Report& report) {
    if (report.fault)
        return explain(*report.fault, report);
    std::string text = counted(report.moves, "move");
    if (report.verdict == Verdict::Solved)
        text += ", " + decimal(report.wasted()) + " more than needed";
    if (report.verdict == Verdict::Unfinished)
        text += ", " + std::to_string(report.toGo) + " to go";
    if (const std::optional<Rod> rod = report.strayTower())
        text += "; the tower ended on " + nameOf(*rod);
    else if (report.firstMistake)
        text += "; the first mistake is move " + std::to_string(*report.firstMistake);
    return text;
}

std::string howItWasRead(const Report& report) {
    std::string text = "read with rods " + movelist::toText(report.style.rods);
    if (!report.style.columns.empty())
        text += " and columns " + movelist::toText(report.style.columns);
    if (report.style.disksFromZero)
        text += ", disks numbered from 0";
    if (report.puzzleAssumed && report.puzzle) {
        const auto& [start, goal] = *report.puzzle;
        text += "; assumed " + counted(start.disks(), "disk") + " from " + nameOf(start.rodOf(1)) + " to " +
                nameOf(goal.rodOf(1));
    }
    return text + "; " + counted(report.linesPassedOver, "line") + " passed over";
}

std::string counted(const Count& count, std::string_view noun) {
    return decimal(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

} // namespace hanoi::cli
