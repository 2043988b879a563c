#pragma once

#include "core/rod.h"

#include <optional>
#include <span>
#include <vector>

namespace hanoi {

/// How many rods a puzzle has, and between which of them a disk may move. The default is the classic puzzle.
class Rules {
public:
    enum class Kind : std::uint8_t {
        Classic,  ///< Between any two rods.
        Adjacent, ///< To the next rod left or right.
        Cyclic,   ///< To the next rod on the right, and from the last rod to A.
        Star,     ///< To or from B. With three rods that is Adjacent.
        Listed,   ///< Any other set of moves. Rules made as this kind allow none yet: add them by with().
    };

    constexpr Rules() = default;

    /// `rodCount` is from minRods to maxRods.
    explicit Rules(int rodCount, Kind kind = Kind::Classic);

    [[nodiscard]] constexpr int rodCount() const { return m_rodCount; }
    [[nodiscard]] constexpr Rod lastRod() const { return static_cast<Rod>(m_rodCount - 1); }
    [[nodiscard]] constexpr bool has(Rod rod) const { return rod <= lastRod(); }
    [[nodiscard]] constexpr std::span<const Rod> rods() const { return {everyRod.data(), m_rodCount}; }

    [[nodiscard]] constexpr bool allows(Rod from, Rod to) const {
        return ((m_targets[indexOf(from)] >> indexOf(to)) & 1U) != 0;
    }

    /// Every allowed move, in alphabetical order.
    [[nodiscard]] std::vector<RodStep> steps() const;

    /// These rules with one move between two different rods allowed, or forbidden.
    [[nodiscard]] Rules with(Rod from, Rod to, bool allowed = true) const;

    /// These rules with every move turned round.
    [[nodiscard]] Rules reversed() const;

    /// Goes by the moves, so a list that spells out the cyclic moves is Cyclic.
    [[nodiscard]] Kind kind() const;

    /// Three rods, and every move allowed. More rods with every move allowed are only of the Classic kind().
    [[nodiscard]] constexpr bool isClassic() const { return *this == Rules(); }

    /// Two rods with no way from one to the other. A puzzle must not have such rules: nothing solves it.
    [[nodiscard]] std::optional<RodStep> stranded() const;

    bool operator==(const Rules&) const = default;

private:
    static constexpr std::array everyRod{Rod::A, Rod::B, Rod::C, Rod::D, Rod::E, Rod::F, Rod::G, Rod::H};

    std::array<std::uint8_t, maxRods> m_targets{0b110, 0b101, 0b011}; ///< For each rod, a bit for each rod it feeds.
    std::uint8_t m_rodCount = minRods;
};

} // namespace hanoi
