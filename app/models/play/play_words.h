#pragma once

#include "common/message_line.h"
#include "common/words.h"
#include "core/hint.h"

namespace hanoi {

/// What the message line says during a game.
class PlayWords {
    Q_DECLARE_TR_FUNCTIONS(PlayWords)

public:
    static QString goal(const Puzzle& puzzle);
    static QString rules();
    static QString moved(const Move& move);
    static Message refusal(const Refusal& refusal);
    static Message hint(const Hint& hint);
    static Message win(const Game& game);

    /// What must come before a move that smaller disks are in the way of.
    static QString need(const Move& move);

private:
    static QString helpUsed(const HelpUsed& help);
};

} // namespace hanoi
