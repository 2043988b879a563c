#include "app/cli/english.h"

#include <algorithm>

namespace hanoi::cli {
namespace {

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

std::string counted(const Count& count, std::string_view noun) {
    return decimal(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

} // namespace hanoi::cli
