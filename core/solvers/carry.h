#pragma once

#include "core/position.h"

#include <bitset>
#include <vector>

namespace hanoi {

/// Longer than any route that is made of carries, yet safe to add to.
inline constexpr std::uint64_t noCarry = std::uint64_t{1} << 40U;

using RodSet = std::bitset<maxRods>;

inline RodSet without(RodSet rods, Rod rod) {
    return rods.reset(indexOf(rod));
}

/// Disks of consecutive sizes: those larger than disk `above`, up to disk `largest`.
struct Pile {
    int above = 0;
    int largest = 0;

    [[nodiscard]] int count() const { return largest - above; }
    [[nodiscard]] DiskSet disks() const { return smallest(largest) & ~smallest(above); }
    [[nodiscard]] bool touches(const Position& position, Rod rod) const {
        return (position.disksOn(rod) & disks()) != 0;
    }
    [[nodiscard]] bool isTowerIn(const Position& position) const {
        return (disks() & ~position.disksOn(position.rodOf(largest))) == 0;
    }
};

/// How Frame and Stewart's method takes a tower to another rod.
struct Split {
    std::uint64_t moves = noCarry;
    int parked = 0; ///< How many of the smallest disks wait on a spare rod meanwhile.
};

Split bestSplit(int disks, std::size_t rodCount);

/// A pile that goes as a tower from one rod to another by that method, using only some of the rods.
struct Carry {
    Pile pile;
    Rod from = Rod::A;
    Rod to = Rod::A;
    RodSet rods;

    [[nodiscard]] std::uint64_t moves() const { return bestSplit(pile.count(), rods.count()).moves; }

    /// The position `made` moves into it, up to moves().
    [[nodiscard]] Position positionAfter(Position position, std::uint64_t made) const;
};

/// The moves that finish a carry to `target` which is under way in `position`, or noCarry if none is. On three rods one
/// always is. Unless `carries` is null, the smaller carries that remain are added to it.
std::uint64_t finishCarry(const Position& position, Pile pile, RodSet rods, Rod target, std::vector<Carry>* carries);

} // namespace hanoi
