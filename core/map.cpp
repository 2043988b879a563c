#include "core/map.h"

#include <algorithm>

namespace hanoi {
namespace {

/// Which rod each corner stands for. A disk on one rod reaches a second only with all smaller disks on the third,
/// so within its sub-triangle the other two corners swap their rods.
struct Corners {
    std::array<Rod, 3> rods = allRods;

    void descend(std::size_t corner) { std::swap(rods[(corner + 1) % 3], rods[(corner + 2) % 3]); }
};

MapPoint shifted(MapPoint point, std::size_t corner, std::uint64_t weight) {
    point[corner] += weight;
    return point;
}

} // namespace

MapPoint mapPoint(const Position& position) {
    MapPoint point{};
    Corners corners;
    for (int disk = position.disks(); disk > 0; --disk) {
        const auto corner =
            static_cast<std::size_t>(std::ranges::find(corners.rods, position.rodOf(disk)) - corners.rods.begin());
        point[corner] |= only(disk);
        corners.descend(corner);
    }
    return point;
}

MapView::MapView(const Position& anchor, int level) : m_anchor(anchor), m_level(level), m_origin(mapPoint(anchor)) {
    for (std::uint64_t& weight : m_origin)
        weight &= ~smallest(level);
}

bool MapView::contains(const Position& position) const {
    return largestOf(position.differences(m_anchor)) <= m_level;
}

Spot MapView::spotOf(const Position& position) const {
    MapPoint local = mapPoint(position);
    for (std::uint64_t& weight : local)
        weight &= smallest(m_level);
    return spotOf(local);
}

Spot MapView::spotOf(const MapPoint& local) const {
    const auto side = static_cast<double>(towerMoves(m_level));
    const double towardA = static_cast<double>(local[0]) / side;
    return {(towardA / 2) + (static_cast<double>(local[2]) / side), 1 - towardA};
}

Position MapView::positionAt(Spot spot) const {
    const auto side = static_cast<double>(towerMoves(m_level));
    const double towardA = 1 - spot.y;
    const double towardC = spot.x - (towardA / 2);
    std::array weights{towardA * side, (1 - towardA - towardC) * side, towardC * side};
    MapPoint local{};
    for (int disk = m_level; disk > 0; --disk) {
        const auto corner = static_cast<std::size_t>(std::ranges::max_element(weights) - weights.begin());
        weights[corner] -= static_cast<double>(only(disk));
        local[corner] |= only(disk);
    }
    return positionOf(local);
}

Position MapView::corner(Rod corner) const {
    return positionOf(shifted({}, indexOf(corner), smallest(m_level)));
}

Position MapView::positionOf(const MapPoint& local) const {
    Position position;
    Corners corners;
    for (int disk = m_anchor.disks(); disk > 0; --disk) {
        std::size_t corner = 0;
        while (((m_origin[corner] | local[corner]) & only(disk)) == 0)
            ++corner;
        position = position.with(disk, corners.rods[corner]);
        corners.descend(corner);
    }
    return position;
}

std::optional<Stroke> MapView::strokeBetween(const Position& from, const Position& to) const {
    const MapPoint one = mapPoint(from);
    const MapPoint other = mapPoint(to);
    // Along such a line one weight is fixed, and the other two share the rest.
    std::size_t fixed = 0;
    while (fixed < 2 && one[fixed] != other[fixed])
        ++fixed;
    const std::size_t rising = (fixed + 1) % 3;
    const std::size_t falling = (fixed + 2) % 3;
    const std::uint64_t shared = one[rising] + one[falling];
    if (one[fixed] < m_origin[fixed] || shared < m_origin[falling])
        return std::nullopt;
    const std::uint64_t low = std::max(std::min(one[rising], other[rising]), m_origin[rising]);
    const std::uint64_t high = std::min(std::max(one[rising], other[rising]), shared - m_origin[falling]);
    if (low >= high)
        return std::nullopt;
    const auto clipped = [&](const MapPoint& point) {
        const std::uint64_t weight = std::clamp(point[rising], low, high);
        MapPoint local{};
        local[fixed] = point[fixed] - m_origin[fixed];
        local[rising] = weight - m_origin[rising];
        local[falling] = shared - weight - m_origin[falling];
        return spotOf(local);
    };
    return Stroke{clipped(one), clipped(other)};
}

std::vector<Stroke> MapView::graph(int depth) const {
    std::vector<Stroke> strokes{{{0.5, 0}, {0, 1}}, {{0, 1}, {1, 1}}, {{1, 1}, {0.5, 0}}};
    addInnerSides(strokes, {}, m_level, depth);
    return strokes;
}

void MapView::addInnerSides(std::vector<Stroke>& strokes, const MapPoint& origin, int level, int depth) const {
    if (level <= 1 || depth <= 0)
        return;
    const std::uint64_t side = towerMoves(level - 1);
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const MapPoint part = shifted(origin, corner, only(level));
        strokes.push_back(
            {spotOf(shifted(part, (corner + 1) % 3, side)), spotOf(shifted(part, (corner + 2) % 3, side))});
        addInnerSides(strokes, part, level - 1, depth - 1);
    }
}

} // namespace hanoi
