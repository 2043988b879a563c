#pragma once

#include "core/programs/recording.h"

namespace hanoi::programs {

/// What a parameter is for, going by English words in its name: `num_disks`, `fromPeg`, `dst`.
enum class Purpose : std::uint8_t { Unknown, Disks, Source, Target, Spare };

Purpose purposeOf(std::string_view name);

/// The places among a function's arguments of the rod that the tower leaves and the one that it goes to.
struct Ends {
    std::size_t from = 0;
    std::size_t to = 0;

    bool operator==(const Ends&) const = default;
};

/// The function of a program that is given a disk count and rods, and moves the tower.
struct TowerFunction {
    Recording::Index root = 0;    ///< Its last outermost call.
    std::vector<Value> arguments; ///< The root's.
    std::size_t count = 0;        ///< The place of the disk count among them.
    int disks = 0;
    std::optional<Ends> named; ///< If the names of the parameters tell, or those of the rods.
    bool recursive = false;
    int uncounted = 0; ///< 1 if the argument is one less than the number of disks.
};

/// Nothing, unless exactly one argument can be the disk count.
std::optional<TowerFunction> findTowerFunction(const Recording& recording);

/// The call of the same function that made this one, directly or through a few helpers.
std::optional<Recording::Index> outerCall(const Recording& recording, Recording::Index call);

} // namespace hanoi::programs
