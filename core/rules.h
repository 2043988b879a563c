#pragma once

#include "core/position.h"

#include <variant>

namespace hanoi {

/// Why a move is not allowed.
struct Refusal {
    enum class Kind : std::uint8_t { EmptyRod, SameRod, LargerOnSmaller };

    Kind kind = Kind::EmptyRod;
    Rod from = Rod::A;
    Rod to = Rod::A;
    int disk = 0;    ///< The disk that would move, if the rod has one.
    int blocker = 0; ///< For LargerOnSmaller, the disk in its way.

    bool operator==(const Refusal&) const = default;
};

/// The move of one rod's top disk to another rod, or why there is none.
constexpr std::variant<Move, Refusal> tryMove(const Position& position, Rod from, Rod to) {
    const std::optional<int> disk = position.top(from);
    if (!disk)
        return Refusal{Refusal::Kind::EmptyRod, from, to};
    if (from == to)
        return Refusal{Refusal::Kind::SameRod, from, to, *disk};
    if (const std::optional<int> blocker = position.top(to); blocker && *blocker < *disk)
        return Refusal{Refusal::Kind::LargerOnSmaller, from, to, *disk, *blocker};
    return Move{*disk, from, to};
}

constexpr bool isLegal(const Position& position, Rod from, Rod to) {
    return std::holds_alternative<Move>(tryMove(position, from, to));
}

} // namespace hanoi
