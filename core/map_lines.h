#pragma once

#include "core/map.h"
#include "core/route.h"

namespace hanoi {

// The map's lines under any rules on three rods. Where moves are forbidden, a carried tower no longer keeps to a
// straight line but winds through its triangle, so both functions follow it only `depth` halvings down. The triangles
// that are then left are drawn as if their towers were single disks.

/// The line of a move that the rules allow.
struct MapEdge {
    Stroke stroke;
    bool oneWay = false; ///< Only from the stroke's start to its end.
};

std::vector<MapEdge> edgesIn(const MapView& view, const Rules& rules, int depth);

/// The visible part of the first `moves` moves of a shortest route, in order.
std::vector<Stroke> strokesIn(const MapView& view, const Rules& rules, int depth, const Route& route,
                              const Count& moves);

} // namespace hanoi
