#pragma once

#include "core/rule_set.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace hanoi {

inline constexpr int maxDisks = 64;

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

    /// Only for a puzzle with three rods.
    [[nodiscard]] constexpr Rod spare() const { return thirdRod(from, to); }
    bool operator==(const Move&) const = default;
};

/// The rod of each disk. Disks on a rod are in order of size, so an illegal stack can't be represented.
class Position {
public:
    static constexpr Position tower(int disks, Rod rod) { return Position{}.withTower(disks, rod); }

    [[nodiscard]] constexpr int disks() const { return largestOf(m_disks); }

    [[nodiscard]] constexpr DiskSet disksOn(Rod rod) const {
        return m_disks &
               ~((m_planes[0] ^ planeOf(rod, 0)) | (m_planes[1] ^ planeOf(rod, 1)) | (m_planes[2] ^ planeOf(rod, 2)));
    }

    [[nodiscard]] constexpr Rod rodOf(int disk) const {
        const int bit = disk - 1;
        return static_cast<Rod>(((m_planes[0] >> bit) & 1U) | (((m_planes[1] >> bit) & 1U) << 1) |
                                (((m_planes[2] >> bit) & 1U) << 2));
    }

    [[nodiscard]] constexpr std::optional<int> top(Rod rod) const {
        const DiskSet stack = disksOn(rod);
        return stack == 0 ? std::nullopt : std::optional{std::countr_zero(stack) + 1};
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
        return (m_disks ^ other.m_disks) | (m_planes[0] ^ other.m_planes[0]) | (m_planes[1] ^ other.m_planes[1]) |
               (m_planes[2] ^ other.m_planes[2]);
    }

    /// Puts a disk on a rod, whatever the rules say.
    [[nodiscard]] constexpr Position with(int disk, Rod rod) const { return placing(only(disk), rod); }
    [[nodiscard]] constexpr Position withTower(int count, Rod rod) const { return placing(smallest(count), rod); }
    [[nodiscard]] constexpr Position after(const Move& move) const { return with(move.disk, move.to); }

    [[nodiscard]] constexpr Position placing(DiskSet moved, Rod rod) const {
        Position result = *this;
        result.m_disks |= moved;
        for (std::size_t plane = 0; plane < m_planes.size(); ++plane)
            result.m_planes[plane] = (m_planes[plane] & ~moved) | (planeOf(rod, plane) & moved);
        return result;
    }

    bool operator==(const Position&) const = default;

private:
    /// What a plane would hold if every disk were on `rod`.
    static constexpr DiskSet planeOf(Rod rod, std::size_t plane) { return DiskSet{0} - ((indexOf(rod) >> plane) & 1U); }

    DiskSet m_disks = 0;
    std::array<DiskSet, 3> m_planes{}; ///< Plane k has the disks whose rod has bit k set in its index.
};

/// The move between two neighbouring positions.
constexpr Move moveBetween(const Position& before, const Position& after) {
    const int disk = largestOf(before.differences(after));
    return {disk, before.rodOf(disk), after.rodOf(disk)};
}

/// A start and a goal with the same number of disks, all on rods that the rules have.
struct Puzzle {
    Position start;
    Position goal;
    Rules rules{};

    static constexpr Puzzle classic(int disks) {
        return {Position::tower(disks, Rod::A), Position::tower(disks, Rod::C)};
    }

    /// From the tower on A to the tower on the last rod.
    static constexpr Puzzle towers(int disks, const Rules& rules) {
        return {Position::tower(disks, Rod::A), Position::tower(disks, rules.lastRod()), rules};
    }

    [[nodiscard]] constexpr int disks() const { return start.disks(); }
    /// Whether it leads from one tower to another under the classic rules.
    [[nodiscard]] constexpr bool isOfClassicTowers() const {
        return rules.isClassic() && start.towerRod() && goal.towerRod();
    }
    bool operator==(const Puzzle&) const = default;

    // With the two templates below, these let `auto [start, goal] = puzzle` leave the rules out.
    template <std::size_t Index>
    [[nodiscard]] constexpr const Position& get() const {
        return Index == 0 ? start : goal;
    }
    template <std::size_t Index>
    constexpr Position& get() {
        return Index == 0 ? start : goal;
    }
};

} // namespace hanoi

template <>
struct std::tuple_size<hanoi::Puzzle> : std::integral_constant<std::size_t, 2> {};

template <std::size_t Index>
struct std::tuple_element<Index, hanoi::Puzzle> : std::type_identity<hanoi::Position> {};
