#pragma once

#include "core/lessons/trace.h"

namespace hanoi {

// Ways to go through a trace. Each returns the step that it reaches, which is `step` where there is no further to go.

Count nextStep(const Trace& trace, const Count& step, Stride stride);
Count previousStep(const Trace& trace, const Count& step, Stride stride);

/// Like nextStep() by call, but a sub-call is run to its return. From the start it begins within the first call.
Count stepOver(const Trace& trace, const Count& step);

/// The return of the current call, or of its caller if it is already there.
Count stepOut(const Trace& trace, const Count& step);

/// The next move, where a call that is no longer than the classic one for `bundle` disks counts as one move.
Count stepBundled(const Trace& trace, const Count& step, int bundle);

/// Where things lie along the timeline, from 0 to 1. The call tree is laid out by the same measure.
class Ruler {
public:
    explicit Ruler(const Trace& trace) : m_trace(trace) {}

    [[nodiscard]] double placeOf(const Trace::Step& step) const;

    /// The two ends of the stretch in which a call runs.
    [[nodiscard]] std::pair<double, double> stretchOf(const Trace::Call& call) const;

    /// The step or the move that is nearest to a place.
    [[nodiscard]] Count stepAt(double place) const;

private:
    [[nodiscard]] Count length() const;

    const Trace& m_trace;
};

} // namespace hanoi
