#pragma once

#include "core/position.h"

#include <vector>

namespace hanoi {

/// A position's exact place on the map: its weight toward each corner. The three add up to 2^disks - 1, and a move
/// shifts one unit from one weight to another. The towers are the corners.
using MapPoint = std::array<std::uint64_t, 3>;

MapPoint mapPoint(const Position& position);

/// A place in a view, whose corners are A at (0.5, 0), B at (0, 1) and C at (1, 1).
struct Spot {
    double x = 0;
    double y = 0;
};

struct Stroke {
    Spot from;
    Spot to;
};

/// The sub-triangle in which only disks 1 to `level` move, and the others are as in `anchor`. Places are exact
/// integers until they are relative to the view, so precision does not run out at any zoom.
class MapView {
public:
    MapView(const Position& anchor, int level);

    [[nodiscard]] int level() const { return m_level; }
    [[nodiscard]] bool contains(const Position& position) const;

    /// For a position that the view contains.
    [[nodiscard]] Spot spotOf(const Position& position) const;

    /// The position that was drawn at a spot, or one near it.
    [[nodiscard]] Position positionAt(Spot spot) const;

    /// The position at a corner of the view.
    [[nodiscard]] Position corner(Rod corner) const;

    /// The visible part of the line between two positions that are one move, or one carried tower, apart.
    [[nodiscard]] std::optional<Stroke> strokeBetween(const Position& from, const Position& to) const;

    /// The edges, joined into straight lines, down to `depth` halvings. They are the same for every view of a level.
    [[nodiscard]] std::vector<Stroke> graph(int depth) const;

private:
    [[nodiscard]] Spot spotOf(const MapPoint& local) const;
    [[nodiscard]] Position positionOf(const MapPoint& local) const;
    void addInnerSides(std::vector<Stroke>& strokes, const MapPoint& origin, int level, int depth) const;

    Position m_anchor;
    int m_level;
    MapPoint m_origin; ///< The least weights within the view.
};

} // namespace hanoi
