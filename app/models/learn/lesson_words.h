#pragma once

#include "core/lessons/plan.h"
#include "learn/step_words.h"

namespace hanoi {

/// What happens at a step of a built-in lesson, and why.
class LessonWords {
    Q_DECLARE_TR_FUNCTIONS(LessonWords)

public:
    static Message caption(const Plan& plan, const Trace& trace, const Trace::Step& step);

private:
    static Message opening(const Plan& plan, const Trace& trace);
    static QString idea(Method method, int disks);
    static Message inCall(Method method, const Trace& trace, const Trace::Step& step);
    static Message inLoop(const Trace::Step& step);
    static Message baseTest(Method method, const Trace::Task& task);
    static Message subCall(Method method, const Trace::Step& step, const Trace::Task& next);
    static Message returning(const Trace::Step& step);
    static QString whyMove(Method method, const Trace::Step& step);
};

} // namespace hanoi
