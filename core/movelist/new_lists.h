#pragma once

#include "core/movelist/scene.h"

// Where one list ends and the next begins. `at` is a record's place in the passage.
namespace hanoi::movelist {

/// Past the end of a list, another may begin in another format. If it does so before `limit`, this opens it and reads
/// the passage anew from `text`.
bool seekList(Scene& scene, Tokens text, const Token* limit);

/// Whether a move stands where a list in the same format could begin.
bool mayBeginList(const Scene& scene, std::size_t at);

/// Opens a list there, unless the move is better taken for one more of the last.
void tryNewList(Scene& scene, std::size_t at);

} // namespace hanoi::movelist
