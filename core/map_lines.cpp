#include "core/map_lines.h"

#include <algorithm>
#include <utility>

namespace hanoi {
namespace {

/// The level of the smallest triangles that are drawn.
int finestLevel(const MapView& view, int depth) {
    return std::max(view.level() - depth, 1);
}

/// Adds the edges of the triangle in which disks 1 to `level` move, and the others are as in `position`.
void addEdges(std::vector<MapEdge>& edges, const MapView& view, const Rules& rules, const Position& position, int level,
              int finest) {
    for (const auto [from, to] : rules.steps()) {
        const bool oneWay = !rules.allows(to, from);
        const auto spotWithDiskOn = [&, spare = thirdRod(from, to)](Rod rod) {
            return view.spotOf(position.with(level, rod).withTower(level - 1, level == finest ? rod : spare));
        };
        if (oneWay || from < to)
            edges.push_back({{spotWithDiskOn(from), spotWithDiskOn(to)}, oneWay});
    }
    if (level == finest)
        return;
    for (const Rod rod : allRods)
        addEdges(edges, view, rules, position.with(level, rod), level - 1, finest);
}

class RouteTracer {
public:
    RouteTracer(const MapView& view, const Rules& rules, int depth, const Route& route)
        : m_view(view), m_anchor(view.corner(Rod::A)), m_rules(rules), m_finest(finestLevel(view, depth)),
          m_route(route) {}

    /// Halves a stretch of the route at the moves of its largest disk, until what is left is a carried tower.
    void addStretch(const Count& first, const Count& end) {
        const Position before = m_route.positionAfter(first);
        const Position after = m_route.positionAfter(end);
        const auto [disk, from, to] = first == end ? Move{0} : moveBetween(before, after);
        if (disk == 0 || !touchesView(before, disk))
            return;
        if (before == before.withTower(disk, from) && after == after.withTower(disk, to)) {
            addCarry(before, disk, to);
        } else if (end - first == 1 || disk <= m_finest) {
            addLine(before, after);
        } else {
            for (Count done = first; done < end;) {
                const Count stop = std::min(m_route.leapAfter(done, disk - 1), end);
                addStretch(std::exchange(done, stop), stop);
            }
        }
    }

    [[nodiscard]] const std::vector<Stroke>& strokes() const { return m_strokes; }

private:
    /// Whether moving only disks 1 to `disks` can lead into the view.
    [[nodiscard]] bool touchesView(const Position& position, int disks) const {
        return largestOf(position.differences(m_anchor)) <= std::max(disks, m_view.level());
    }

    void addLine(const Position& from, const Position& to) {
        if (m_view.contains(from) && m_view.contains(to))
            m_strokes.push_back({m_view.spotOf(from), m_view.spotOf(to)});
    }

    /// The shortest way for a tower needs no solver: its largest disk goes straight there if the rules let it, and
    /// otherwise by way of the third rod.
    void addCarry(Position position, int disks, Rod target) {
        if (disks == 0 || !touchesView(position, disks))
            return;
        for (Rod from = position.rodOf(disks); from != target;) {
            const Rod to = m_rules.allows(from, target) ? target : thirdRod(from, target);
            if (disks > m_finest) {
                addCarry(position, disks - 1, thirdRod(from, to));
                position = position.withTower(disks - 1, thirdRod(from, to));
            }
            const Position next = disks > m_finest ? position.with(disks, to) : position.withTower(disks, to);
            addLine(std::exchange(position, next), next);
            from = to;
        }
        if (disks > m_finest)
            addCarry(position, disks - 1, target);
    }

    MapView m_view;
    Position m_anchor;
    Rules m_rules;
    int m_finest;
    const Route& m_route;
    std::vector<Stroke> m_strokes;
};

} // namespace

std::vector<MapEdge> edgesIn(const MapView& view, const Rules& rules, int depth) {
    std::vector<MapEdge> edges;
    addEdges(edges, view, rules, view.corner(Rod::A), view.level(), finestLevel(view, depth));
    return edges;
}

std::vector<Stroke> strokesIn(const MapView& view, const Rules& rules, int depth, const Route& route,
                              const Count& moves) {
    RouteTracer tracer(view, rules, depth, route);
    tracer.addStretch(0, moves);
    return tracer.strokes();
}

} // namespace hanoi
