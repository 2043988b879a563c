#pragma once

#include "play/game_model.h"

namespace hanoi {

/// What comes before a game and after a win. Whoever keeps the score provides it, so that playing needs to know
/// nothing of records.
class Outcome {
public:
    virtual ~Outcome() = default;

    /// Is told of each change of the game's position, before message() is asked for.
    virtual void follow(const Event& event) = 0;

    /// A sentence to say before the first move: the idea of the puzzle's chapter. Empty outside the journey.
    [[nodiscard]] virtual QString introduction() const = 0;

    /// The verdict on the solved game, with what to do next as its first offer.
    [[nodiscard]] virtual Message message() = 0;

    /// Whether this player has never won.
    [[nodiscard]] virtual bool isNewcomer() const = 0;
};

} // namespace hanoi
