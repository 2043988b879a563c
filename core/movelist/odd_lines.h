#pragma once

#include "core/movelist/scene.h"

// Whether a line that reads as a move is one, as play and its place show. `at` is its place in the passage.
namespace hanoi::movelist {

/// A heading may say what the next move does. The steps' numbers then leave no room for it to be one.
bool announcesNextMove(const Scene& scene, std::size_t at);

/// Decides by play whether a line of another shape and its kin are moves. They all are, or none is.
void settle(Scene& scene, std::size_t at);

/// Sentences also talk about moves. A few that alone keep a list from its goal may be such talk, or may be moves.
bool mayBeTalk(const Scene& scene, std::size_t at);

} // namespace hanoi::movelist
