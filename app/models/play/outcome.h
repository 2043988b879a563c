#pragma once

#include "play/game_model.h"

namespace hanoi {

/// What follows a win. Whoever keeps the score provides it, so that playing needs to know nothing of records.
class Outcome {
public:
    virtual ~Outcome() = default;

    /// Is told of each change of the game's position, before message() is asked for.
    virtual void follow(const Event& event) = 0;

    /// The verdict on the solved game, with what to do next as its first offer.
    [[nodiscard]] virtual Message message() = 0;
};

} // namespace hanoi
