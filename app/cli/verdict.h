#pragma once

#include "core/game.h"
#include "core/movelist/report.h"

// A report in English. Rods and disks are called what the list calls them.
namespace hanoi::cli {

std::string nameOf(movelist::Verdict verdict);

/// The reason for the verdict, without the place of a fault.
std::string reasonFor(const movelist::Report& report);

/// A best move where an illegal or unfinished list stops, or nothing.
std::string expectedMove(const movelist::Report& report);

/// "disks 1 to 2 from A to B in moves 1 to 3", or nothing.
std::string failedTower(const movelist::Report& report);

/// What the author of the list should hear besides: a mistake, a wrong total, a crash. One line each.
std::vector<std::string> adviceOn(const movelist::Report& report);

/// How the list was read, what was assumed and which lines were passed over.
std::string howItWasRead(const movelist::Report& report);

/// "hints, auto-solve", or "none".
std::string describe(const HelpUsed& help);

} // namespace hanoi::cli
