#include "learn/walkthrough.h"

#include "core/lessons/plan.h"
#include "learn/lesson_words.h"

namespace hanoi {
namespace {

class IdleTrace : public Trace {
public:
    explicit IdleTrace(const Position& start) { m_start.position = start; }

    [[nodiscard]] Count lastStep() const override { return 0; }
    [[nodiscard]] Count moveCount() const override { return 0; }
    [[nodiscard]] Step at(const Count& /*step*/) const override { return m_start; }
    [[nodiscard]] Count stepOfMove(const Count& /*move*/) const override { return 0; }
    [[nodiscard]] std::vector<Call> callsIn(const Call* /*caller*/, std::size_t /*most*/) const override { return {}; }

private:
    Step m_start;
};

} // namespace

Walkthrough Walkthrough::builtIn(Method wanted, const Puzzle& puzzle, Language language) {
    const Plan plan = planFor(puzzle, wanted);
    const std::shared_ptr<const Trace> trace = traceOf(plan.method, plan.puzzle.start, plan.puzzle.goal.rodOf(1));
    const auto caption = [plan, trace](const Trace::Step& step) { return LessonWords::caption(plan, *trace, step); };
    return {plan.puzzle, trace, Listing(plan.method, language), caption, plan.method};
}

std::shared_ptr<const Trace> idleTrace(const Position& start) {
    return std::make_shared<IdleTrace>(start);
}

} // namespace hanoi
