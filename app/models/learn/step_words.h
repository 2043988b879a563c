#pragma once

#include "common/message_line.h"
#include "common/words.h"
#include "core/lessons/trace.h"

namespace hanoi {

/// What can be said of a step of any program.
class StepWords {
    Q_DECLARE_TR_FUNCTIONS(StepWords)

public:
    static Message caption(const Trace& trace, const Trace::Step& step);
    static Message leap(const Trace::Call& call);
    static Message waiting(const Trace::Call& call, bool secret);
    static QString progress(const Count& moves, const Count& total);

    /// What the innermost frame is doing, and what the others are.
    static QString status(const Trace::Step& step, int line);
    static QString waitingAt(int line) { return tr("waiting at line %1").arg(line); }

    /// For Predict: a caption that gives no move away, the question, and the answer to a guess.
    static Message withoutRods(const Trace::Step& step, int line);
    static QString howToPredict();
    static Message question();
    static Message verdict(Message caption, const Move& guess, const Trace::Step& step);

    /// At a move of a classic recursion: why the disk goes to that rod and not the other.
    static QString whyThere(const Trace::Step& step);

    /// Empty if the call's task is not known.
    static QString task(const Trace::Call& call);

    /// The sentence that fits the number of a task's disks, with "3" or "1–3" for its first argument.
    static QString about(const Trace::Task& task, const QString& one, const QString& several);
};

} // namespace hanoi
