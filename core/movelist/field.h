#pragma once

#include "core/movelist/options.h"
#include "core/movelist/token.h"

namespace hanoi::movelist {

/// What the words of a sentence have said so far.
struct Mood {
    bool verb = false;     ///< "move"
    bool disk = false;     ///< "disk"
    bool directed = false; ///< "from", "to" or an arrow
    bool arrow = false;
    bool prose = false;     ///< A word that we don't know.
    bool summary = false;   ///< A prompt, heading or total: "3 disks from A to C".
    bool captioned = false; ///< It follows prose and a colon.

    [[nodiscard]] bool speaksOfAMove() const { return verb || disk; }
};

/// What can lie between two values, as bits. The larger a gap, the likelier that a move ends there.
namespace gap {
inline constexpr unsigned space = 1;
inline constexpr unsigned comma = 2;
inline constexpr unsigned bar = 4;
inline constexpr unsigned open = 8;
inline constexpr unsigned close = 16;
} // namespace gap

/// Where in the input something is.
struct Spot {
    std::uint64_t line = 0;
    std::uint64_t offset = 0;
};

/// A value, with the role that the words around it give it.
struct Field {
    Value value;
    Spot spot;
    unsigned gapBefore = 0;
    Role role = Role::Unknown;
    bool afterLabel = false; ///< It follows "1:", "1." or a bracket.
    Mood mood;

    [[nodiscard]] bool isRod() const { return role >= Role::From || (role != Role::Disk && value.isName()); }
};

} // namespace hanoi::movelist
