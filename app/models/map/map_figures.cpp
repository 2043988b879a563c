#include "map/map_figures.h"

#include "core/map_lines.h"
#include "core/solver.h"
#include "core/solvers/solvers.h"

namespace hanoi {
namespace {

constexpr qreal finestTriangle = 7; // Pixels.

/// A winding route is drawn exactly up to six disks. Any finer, and its line would only fill the triangle.
constexpr int routeDepth = 5;

/// An arrowhead halfway along a line.
QPolygonF arrowheadOn(const Stroke& stroke, qreal pixels) {
    const QLineF line(pointOf(stroke.from), pointOf(stroke.to));
    const QPointF along = (line.p2() - line.p1()) / line.length() * std::min(line.length() / 7, 5 / pixels);
    const QPointF across(along.y(), -along.x());
    const QPointF tip = line.center() + (along / 2);
    return {tip - along + across, tip, tip - along - across};
}

} // namespace

Figure graphFigure(const MapView& view, const Rules& rules, qreal pixels) {
    const int depth = static_cast<int>(std::log2(std::max(pixels / finestTriangle, 1.0)));
    // Where there is room, each position is a dot and each one-way move an arrow.
    const bool roomy = view.level() < depth;
    std::vector<MapEdge> edges;
    if (rules.isClassic()) {
        for (const Stroke& stroke : view.graph(depth))
            edges.push_back({stroke});
    } else {
        edges = edgesIn(view, rules, depth);
    }
    Figure figure;
    for (const auto& [stroke, oneWay] : edges) {
        figure.lines << QPolygonF{pointOf(stroke.from), pointOf(stroke.to)};
        if (roomy && oneWay)
            figure.lines << arrowheadOn(stroke, pixels);
        for (const QPointF dot : {pointOf(stroke.from), pointOf(stroke.to)}) {
            if (roomy && !figure.dots.contains(dot))
                figure.dots << dot;
        }
    }
    return figure;
}

void RouteFigure::addMove(const Position& from, const Position& to) {
    if (const std::optional<Stroke> stroke = m_view.strokeBetween(from, to))
        add(*stroke);
}

void RouteFigure::addSolution(const Position& from, const Position& to, const Count& moves) {
    if (m_rules.isClassic()) {
        addClassicSolution(from, to, moves);
        return;
    }
    const Route route = solverFor({from, to, m_rules})->fixedRoute(from);
    for (const Stroke& stroke : strokesIn(m_view, m_rules, routeDepth, route, std::min(moves, route.length())))
        add(stroke);
}

/// In the classic puzzle a carried tower is one straight line, like a move.
void RouteFigure::addClassicSolution(Position from, const Position& to, const Count& moves) {
    const Solution solution(from, to);
    for (const std::uint64_t milestone : solution.milestones()) {
        const Position next = solution.positionAfter(static_cast<std::uint64_t>(std::min<Count>(milestone, moves)));
        addMove(std::exchange(from, next), next);
        if (milestone >= moves)
            break;
    }
}

void RouteFigure::add(const Stroke& stroke) {
    constexpr qreal unseen = 1.0 / 400; // Of the side: less than the width of the line.
    const auto isNear = [this](Spot spot) {
        return (m_figure.lines.last().last() - pointOf(spot)).manhattanLength() < unseen;
    };
    if (m_figure.lines.isEmpty() || !isNear(stroke.from))
        m_figure.lines << QPolygonF{pointOf(stroke.from)};
    if (!isNear(stroke.to))
        m_figure.lines.last() << pointOf(stroke.to);
}

} // namespace hanoi
