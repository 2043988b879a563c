#pragma once

#include "common/message_line.h"
#include "common/words.h"
#include "core/lesson.h"

namespace hanoi {

/// What happens at a step of a lesson, and why.
class LessonWords {
    Q_DECLARE_TR_FUNCTIONS(LessonWords)

public:
    static Message caption(const Puzzle& puzzle, const Lesson& lesson, const Moment& moment);

    static Message leap(const Lesson& lesson, const Call& call);
    static Message waiting(const Lesson& lesson, const Call& call);

    /// At a move of either recursion: why the disk goes to that rod and not the other.
    static QString whyThere(const Moment& moment);

    /// "hanoi(2, C, B, A)" or "gather(2, B)".
    static QString signature(const Lesson& lesson, const Call& call);

    /// "A → C → B → A", the way that the loop takes disk 1.
    static QString ring(const Lesson& lesson);

private:
    static Message opening(const Puzzle& puzzle, const Lesson& lesson);
    static Message inCall(const Lesson& lesson, const Moment& moment);
    static Message inLoop(const Lesson& lesson, const Moment& moment);
    static QString task(const Lesson& lesson, const Call& call);
    static QString subTask(int disks, Rod rod);
    static QString whyMove(const Call& call);
    static QString outcome(const Call& call);
};

} // namespace hanoi
