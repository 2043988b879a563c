#include "core/rule_set.h"

#include <cstdlib>

namespace hanoi {
namespace {

bool kindAllows(Rules::Kind kind, int rodCount, Rod from, Rod to) {
    const int rightwards = static_cast<int>(to) - static_cast<int>(from);
    switch (kind) {
    case Rules::Kind::Classic: return from != to;
    case Rules::Kind::Adjacent: return std::abs(rightwards) == 1;
    case Rules::Kind::Cyclic: return rightwards == 1 || rightwards == 1 - rodCount;
    case Rules::Kind::Star: return (from == Rod::B) != (to == Rod::B);
    case Rules::Kind::Listed: break;
    }
    return false;
}

} // namespace

Rules::Rules(int rodCount, Kind kind) : m_targets{}, m_rodCount(static_cast<std::uint8_t>(rodCount)) {
    for (const Rod from : rods()) {
        for (const Rod to : rods())
            *this = with(from, to, kindAllows(kind, rodCount, from, to));
    }
}

std::vector<RodStep> Rules::steps() const {
    std::vector<RodStep> allowed;
    for (const Rod from : rods()) {
        for (const Rod to : rods()) {
            if (allows(from, to))
                allowed.push_back({from, to});
        }
    }
    return allowed;
}

Rules Rules::with(Rod from, Rod to, bool allowed) const {
    Rules result = *this;
    if (allows(from, to) != allowed)
        result.m_targets[indexOf(from)] ^= static_cast<std::uint8_t>(1U << indexOf(to));
    return result;
}

Rules Rules::reversed() const {
    Rules result(m_rodCount, Kind::Listed);
    for (const auto [from, to] : steps())
        result = result.with(to, from);
    return result;
}

Rules::Kind Rules::kind() const {
    for (const Kind named : {Kind::Classic, Kind::Adjacent, Kind::Cyclic, Kind::Star}) {
        if (*this == Rules(m_rodCount, named))
            return named;
    }
    return Kind::Listed;
}

std::optional<RodStep> Rules::stranded() const {
    // Warshall's algorithm: whatever reaches a rod also reaches all that this rod reaches.
    Rules reach = *this;
    for (const Rod via : rods()) {
        for (const Rod from : rods()) {
            if (reach.allows(from, via))
                reach.m_targets[indexOf(from)] |= reach.m_targets[indexOf(via)];
        }
    }
    for (const RodStep step : Rules(m_rodCount).steps()) {
        if (!reach.allows(step.from, step.to))
            return step;
    }
    return std::nullopt;
}

} // namespace hanoi
