#pragma once

#include "core/lessons/script.h"

/// The functions of resources/listings. Each gives the lines that one call of it runs.
namespace hanoi::recursions {

Script classic(const Invocation& call);

/// The same, but its base case is one disk.
Script classicFromOne(const Invocation& call);

/// Gathers any position on the target.
Script gather(const Invocation& call);

/// Between neighbours only: from one end to the other.
Script across(const Invocation& call);

/// One way round: to the next rod, and to the one after it.
Script step(const Invocation& call);
Script jump(const Invocation& call);

/// Frame and Stewart's: park the smallest disks with all four rods, and carry the others with the three that are left.
Script four(const Invocation& call);

/// How many of `disks` that recursion parks.
int bestSplit(int disks);

} // namespace hanoi::recursions
