#pragma once

#include "core/position.h"

#include <variant>

namespace hanoi {

/// Why a move is not allowed.
struct Refusal {
    enum class Kind : std::uint8_t {
        EmptyRod,
        SameRod,
        LargerOnSmaller,
        Forbidden, ///< The rules allow no move from the one rod to the other.
    };

    Kind kind = Kind::EmptyRod;
    Rod from = Rod::A;
    Rod to = Rod::A;
    int disk = 0;    ///< The disk that would move, if the rod has one.
    int blocker = 0; ///< For LargerOnSmaller, the disk in its way.

    bool operator==(const Refusal&) const = default;
};

/// The move of one rod's top disk to another rod, or why there is none.
constexpr std::variant<Move, Refusal> tryMove(const Position& position, Rod from, Rod to, const Rules& rules) {
    const std::optional<int> disk = position.top(from);
    if (!disk)
        return Refusal{Refusal::Kind::EmptyRod, from, to};
    if (from == to)
        return Refusal{Refusal::Kind::SameRod, from, to, *disk};
    if (!rules.allows(from, to))
        return Refusal{Refusal::Kind::Forbidden, from, to, *disk};
    if (const std::optional<int> blocker = position.top(to); blocker && *blocker < *disk)
        return Refusal{Refusal::Kind::LargerOnSmaller, from, to, *disk, *blocker};
    return Move{*disk, from, to};
}

constexpr bool isLegal(const Position& position, Rod from, Rod to, const Rules& rules) {
    return std::holds_alternative<Move>(tryMove(position, from, to, rules));
}

// The same two under the classic rules.

constexpr std::variant<Move, Refusal> tryMove(const Position& position, Rod from, Rod to) {
    return tryMove(position, from, to, Rules());
}

constexpr bool isLegal(const Position& position, Rod from, Rod to) {
    return isLegal(position, from, to, Rules());
}

} // namespace hanoi
