#pragma once

#include "core/game.h"

#include <string>
#include <string_view>

namespace hanoi::storage {

/// A game's turns as one string, which is many times smaller and quicker than a JSON value for each: "AC:0 6:950"
/// is the player's move from A to C, then six moves of the solver that end 950 ms later. "*AD:0" is one move
/// of a route that the solver searched for.
std::string historyText(const Game& game);

/// Plays such a text through the rules. Throws FileError at the first turn that can't be read or played.
Game replayHistory(const Puzzle& puzzle, std::string_view text);

/// The word for a kind of refusal, in files.
std::string_view refusalName(Refusal::Kind kind);

/// The log of refused moves as one string. In "AC:larger:2:1:5:9200" a move from A to C was refused because disk 2 is
/// larger than disk 1, after 5 moves and 9200 ms.
std::string refusalsText(const Game& game);

/// Adds such a log to the game. Throws FileError if it can't be read.
void addRefusals(Game& game, std::string_view text);

} // namespace hanoi::storage
