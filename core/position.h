#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace hanoi {

inline constexpr int maxDisks = 64;

enum class Rod : std::uint8_t { A, B, C };
inline constexpr std::array allRods{Rod::A, Rod::B, Rod::C};

constexpr std::size_t indexOf(Rod rod) {
    return static_cast<std::size_t>(rod);
}

constexpr char letterOf(Rod rod) {
    return static_cast<char>('A' + indexOf(rod));
}

/// The rod that is neither of two different ones.
constexpr Rod thirdRod(Rod one, Rod other) {
    return static_cast<Rod>(3 - indexOf(one) - indexOf(other));
}

/// A set of disks: bit 0 is disk 1, the smallest.
using DiskSet = std::uint64_t;

constexpr DiskSet only(int disk) {
    return DiskSet{1} << (disk - 1);
}

/// Disks 1 to `count`.
constexpr DiskSet smallest(int count) {
    return count >= maxDisks ? ~DiskSet{0} : (DiskSet{1} << count) - 1;
}

/// The largest disk of a set, or 0 for none.
constexpr int largestOf(DiskSet disks) {
    return maxDisks - std::countl_zero(disks);
}

/// 2^disks - 1, the moves that a tower needs.
constexpr std::uint64_t towerMoves(int disks) {
    return smallest(disks);
}

struct Move {
    int disk = 1;
    Rod from = Rod::A;
    Rod to = Rod::C;

    [[nodiscard]] constexpr Rod spare() const { return thirdRod(from, to); }
    bool operator==(const Move&) const = default;
};

/// The rod of each disk. Disks on a rod are in order of size, so an illegal stack can't be represented.
class Position {
public:
    static constexpr Position tower(int disks, Rod rod) { return Position{}.withTower(disks, rod); }

    [[nodiscard]] constexpr int disks() const { return largestOf(m_rods[0] | m_rods[1] | m_rods[2]); }
    [[nodiscard]] constexpr DiskSet disksOn(Rod rod) const { return m_rods[indexOf(rod)]; }

    [[nodiscard]] constexpr Rod rodOf(int disk) const {
        return static_cast<Rod>(((m_rods[1] >> (disk - 1)) & 1U) + (2 * ((m_rods[2] >> (disk - 1)) & 1U)));
    }

    [[nodiscard]] constexpr std::optional<int> top(Rod rod) const {
        return disksOn(rod) == 0 ? std::nullopt : std::optional{std::countr_zero(disksOn(rod)) + 1};
    }

    /// How many disks would lie under `disk` on `rod`.
    [[nodiscard]] constexpr int levelOn(Rod rod, int disk) const {
        return std::popcount(disksOn(rod) & ~smallest(disk));
    }

    /// The rod that holds every disk, if one does.
    [[nodiscard]] constexpr std::optional<Rod> towerRod() const {
        return disksOn(rodOf(1)) == smallest(disks()) ? std::optional{rodOf(1)} : std::nullopt;
    }

    /// The disks that are on another rod in `other`.
    [[nodiscard]] constexpr DiskSet differences(const Position& other) const {
        return (m_rods[0] ^ other.m_rods[0]) | (m_rods[1] ^ other.m_rods[1]);
    }

    /// Puts a disk on a rod, whatever the rules say.
    [[nodiscard]] constexpr Position with(int disk, Rod rod) const { return placing(only(disk), rod); }
    [[nodiscard]] constexpr Position withTower(int count, Rod rod) const { return placing(smallest(count), rod); }
    [[nodiscard]] constexpr Position after(const Move& move) const { return with(move.disk, move.to); }

    bool operator==(const Position&) const = default;

private:
    [[nodiscard]] constexpr Position placing(DiskSet moved, Rod rod) const {
        Position result = *this;
        for (DiskSet& stack : result.m_rods)
            stack &= ~moved;
        result.m_rods[indexOf(rod)] |= moved;
        return result;
    }

    std::array<DiskSet, 3> m_rods{};
};

/// The move between two neighbouring positions.
constexpr Move moveBetween(const Position& before, const Position& after) {
    const int disk = largestOf(before.differences(after));
    return {disk, before.rodOf(disk), after.rodOf(disk)};
}

/// A start and a goal with the same number of disks.
struct Puzzle {
    Position start;
    Position goal;

    static constexpr Puzzle classic(int disks) {
        return {Position::tower(disks, Rod::A), Position::tower(disks, Rod::C)};
    }

    [[nodiscard]] constexpr int disks() const { return start.disks(); }
    bool operator==(const Puzzle&) const = default;
};

} // namespace hanoi
