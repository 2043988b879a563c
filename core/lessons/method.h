#pragma once

#include "core/lessons/trace.h"

#include <memory>

namespace hanoi {

/// The built-in lessons. The first three are numbered as in Algorithm, and stored lessons hold these numbers.
enum class Method : std::uint8_t { Recursive, AnyPosition, Iterative, FromOne, Adjacent, Cyclic, FourRods };

/// The run that brings `start` onto `target`. Every method but AnyPosition needs a tower on another rod, and
/// Adjacent needs it at the other end. Its lines are those of the pseudocode.
std::shared_ptr<const Trace> traceOf(Method method, const Position& start, Rod target);

} // namespace hanoi
