#pragma once

#include "core/game.h"

namespace hanoi {

/// The one thing that a command brought about. Listeners read it and the activity, and never command in reply.
struct Event {
    enum class Kind : std::uint8_t {
        Lifted,
        PutBack,
        Refused,
        Hinted,
        Moved,
        Won,      ///< A move that reached the goal.
        Jumped,   ///< To another place in the same game or lesson.
        Replaced, ///< By another game or lesson.
    };

    Kind kind = Kind::Replaced;
    int disk = 0; ///< The one that was lifted, put back, refused, hinted or moved last.
    Mover by = Mover::Player;
    Refusal refusal{};

    [[nodiscard]] bool isMove() const { return kind == Kind::Moved || kind == Kind::Won; }

    /// Whether the position or the history may have changed, and not only the disk in hand or a hint.
    [[nodiscard]] bool changesPosition() const { return kind >= Kind::Moved; }
};

} // namespace hanoi
