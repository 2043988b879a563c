#include "core/lessons/method.h"

#include "core/lessons/loop_trace.h"
#include "core/lessons/recursions.h"

namespace hanoi {

std::shared_ptr<const Trace> traceOf(Method method, const Position& start, Rod target) {
    const Rod source = start.rodOf(start.disks());
    Invocation first{recursions::classic, start.disks(), {source, target}};
    for (std::size_t rod = 0, spare = 2; spare < (method == Method::FourRods ? 4U : 3U); ++rod) {
        if (rod != indexOf(source) && rod != indexOf(target))
            first.rods[spare++] = static_cast<Rod>(rod);
    }
    switch (method) {
    case Method::Iterative: return std::make_shared<LoopTrace>(start.disks(), source, target);
    case Method::Recursive: break;
    case Method::FromOne: first.function = recursions::classicFromOne; break;
    case Method::AnyPosition: first = {recursions::gather, start.disks(), {source, target}, 0, &start}; break;
    case Method::Adjacent: first.function = recursions::across; break;
    case Method::Cyclic:
        first.function = (indexOf(source) + 1) % 3 == indexOf(target) ? recursions::step : recursions::jump;
        break;
    case Method::FourRods: first.function = recursions::four; break;
    }
    return std::make_shared<RecursionTrace>(start, first);
}

} // namespace hanoi
