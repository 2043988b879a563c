#pragma once

#include "core/game.h"

#include <string>
#include <string_view>

namespace hanoi::storage {

/// A game's turns as one string, which is many times smaller and quicker than a JSON value for each: "AC:0 6:950"
/// is the player's move from A to C, then six moves of the solver that end 950 ms later.
std::string historyText(const Game& game);

/// Plays such a text through the rules. Throws FileError at the first turn that can't be read or played.
Game replayHistory(const Puzzle& puzzle, std::string_view text);

} // namespace hanoi::storage
