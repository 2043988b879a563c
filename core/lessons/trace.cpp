#include "core/lessons/trace.h"

namespace hanoi {

std::string Trace::Call::signature() const {
    if (function == "<module>")
        return function;
    std::string values;
    for (const Variable& argument : arguments)
        values += (&argument == arguments.data() ? "" : ", ") + argument.value;
    return function + '(' + values + ')';
}

bool Trace::stopsAt(const Count& step) const {
    const Step now = at(step);
    if (now.kind == Kind::Enter || now.kind == Kind::Return)
        return now.stack.empty() || !now.stack.back().call.minor;
    return now.kind == Kind::Move || now.kind == Kind::Skip || now.kind == Kind::PickSplit ||
           now.kind == Kind::PickDirection;
}

} // namespace hanoi
