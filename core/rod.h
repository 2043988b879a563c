#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace hanoi {

enum class Rod : std::uint8_t { A, B, C, D, E, F, G, H };

inline constexpr int minRods = 3;
inline constexpr int maxRods = 8;

/// The rods of the classic puzzle. Rules::rods() lists those of any puzzle.
inline constexpr std::array allRods{Rod::A, Rod::B, Rod::C};

constexpr std::size_t indexOf(Rod rod) {
    return static_cast<std::size_t>(rod);
}

constexpr char letterOf(Rod rod) {
    return static_cast<char>('A' + indexOf(rod));
}

/// Among A, B and C, the rod that is neither of two different ones.
constexpr Rod thirdRod(Rod one, Rod other) {
    return static_cast<Rod>(3 - indexOf(one) - indexOf(other));
}

struct RodStep {
    Rod from = Rod::A;
    Rod to = Rod::A;

    bool operator==(const RodStep&) const = default;
};

} // namespace hanoi
