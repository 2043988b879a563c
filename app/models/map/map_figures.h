#pragma once

#include "common/sketch.h"
#include "core/map.h"
#include "core/route.h"

namespace hanoi {

inline QPointF pointOf(Spot spot) {
    return {spot.x, spot.y};
}

/// The allowed moves within a view, as finely as a side of so many pixels can show them.
Figure graphFigure(const MapView& view, const Rules& rules, qreal pixels);

/// Collects the visible parts of a route.
class RouteFigure {
public:
    RouteFigure(const MapView& view, const Rules& rules) : m_view(view), m_rules(rules) {}

    void addMove(const Position& from, const Position& to);

    /// The shortest way between two positions, or only its first `moves` moves.
    void addSolution(const Position& from, const Position& to, const Count& moves = std::numeric_limits<Count>::max());

    [[nodiscard]] const Figure& figure() const { return m_figure; }

private:
    void addClassicSolution(Position from, const Position& to, const Count& moves);
    void add(const Stroke& stroke);

    MapView m_view;
    Rules m_rules;
    Figure m_figure;
};

} // namespace hanoi
