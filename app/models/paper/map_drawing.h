#pragma once

#include "common/sketch.h"
#include "paper/inks.h"

namespace hanoi {

class MapModel;
struct Puzzle;
struct Scene;

/// The map of positions and the routes on it, in a unit square.
struct MapDrawing {
    Figure graph;
    Figure route;
    Figure best;
    Figure focus;
    QPointF spot;
    QPointF goalSpot;
    QStringList corners;
    QStringList legend;

    /// What the window's map shows now, with as much of the graph as a side of so many pixels could hold.
    static MapDrawing of(const MapModel& map, qreal detail);

    /// The whole map, at a step of a built-in lesson on three rods.
    static MapDrawing of(const Puzzle& lesson, const Scene& scene, qreal detail);

    /// `zoom` scales the lines and the lettering.
    void draw(QPainter& painter, QRectF area, const Inks& inks, qreal zoom) const;
};

} // namespace hanoi
