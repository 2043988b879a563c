#pragma once

#include "common/message_line.h"
#include "common/words.h"

namespace hanoi {

/// What the message line says during a game.
class PlayWords {
    Q_DECLARE_TR_FUNCTIONS(PlayWords)

public:
    static QString goal(const Puzzle& puzzle);

    /// The one sentence that says how a disk may move.
    static QString rules(const Rules& rules);
    static QString moved(const Move& move);
    static Message refusal(const Refusal& refusal, const Rules& rules = {});
    static Message win(const Game& game);
    static QString helpUsed(const HelpUsed& help);
};

} // namespace hanoi
