#include "paper/map_drawing.h"

#include "map/map_figures.h"
#include "map/map_model.h"

#include <QPainterPath>

namespace hanoi {
namespace {

QPainterPath pathOf(const Figure& figure, const QTransform& toArea) {
    QPainterPath path;
    for (const QPolygonF& line : figure.lines)
        path.addPolygon(toArea.map(line));
    return path;
}

/// Draws one entry of the legend at the top of `area`.
void drawKey(QPainter& painter, QRectF& area, const QPen& pen, const QString& name, const Inks& inks, qreal zoom) {
    const QRectF row = takeTop(area, 17 * zoom);
    painter.setPen(pen);
    painter.drawLine(QLineF(row.left(), row.center().y(), row.left() + (20 * zoom), row.center().y()));
    writeLine(painter, row.adjusted(28 * zoom, 0, 0, 0), name, {textFont(12 * zoom), inks.muted});
}

} // namespace

MapDrawing MapDrawing::of(const MapModel& map, qreal detail) {
    return {map.graph(map.level(), detail),
            map.route(),
            map.best(),
            map.focus(),
            map.spot(),
            map.goalSpot(),
            map.corners(),
            map.legend()};
}

MapDrawing MapDrawing::of(const Puzzle& lesson, const Scene& scene, qreal detail) {
    const Position& here = scene.step.position;
    const MapView whole(here, here.disks());
    RouteFigure behind(whole, lesson.rules);
    behind.addSolution(lesson.start, lesson.goal, scene.step.moves);
    RouteFigure ahead(whole, lesson.rules);
    ahead.addSolution(here, lesson.goal);
    QPolygonF outline;
    if (scene.step.number > 0 && scene.litDisks > 0) {
        for (const Rod corner : {Rod::A, Rod::B, Rod::C, Rod::A})
            outline << pointOf(whole.spotOf(here.withTower(scene.litDisks, corner)));
    }
    return {graphFigure(whole, lesson.rules, detail),
            behind.figure(),
            ahead.figure(),
            {{outline}, {}},
            pointOf(whole.spotOf(here)),
            pointOf(whole.spotOf(lesson.goal)),
            {"A", "B", "C"},
            MapModel::legendOfALesson()};
}

void MapDrawing::draw(QPainter& painter, QRectF area, const Inks& inks, qreal zoom) const {
    constexpr qreal heightToSide = 0.866;
    const qreal side = std::min(area.width() - (28 * zoom), (area.height() - (46 * zoom)) / heightToSide);
    QRectF triangle(0, 0, side, side * heightToSide);
    triangle.moveCenter(area.center());
    const QTransform toArea(triangle.width(), 0, 0, triangle.height(), triangle.left(), triangle.top());
    const auto penOf = [zoom](const QColor& colour, qreal width) {
        return QPen(colour, width * zoom, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    const auto drawDot = [&](QPointF place, qreal radius, const QColor& fill, const QPen& edge) {
        painter.setPen(edge);
        painter.setBrush(fill);
        if (place.x() >= 0)
            painter.drawEllipse(toArea.map(place), radius * zoom, radius * zoom);
    };

    painter.strokePath(pathOf(graph, toArea), penOf(inks.faint, 0.8));
    for (const QPointF& dot : graph.dots)
        drawDot(dot, graph.dots.size() > 30 ? 1.3 : 2.2, inks.faint, Qt::NoPen);
    QColor wash = inks.keyword;
    wash.setAlphaF(0.2F);
    painter.setPen(penOf(inks.keyword, 1));
    painter.setBrush(wash);
    painter.drawPath(pathOf(focus, toArea));
    QPen dashed = penOf(inks.accent, 2.4);
    dashed.setDashPattern({2, 2.6});
    painter.strokePath(pathOf(best, toArea), dashed);
    painter.strokePath(pathOf(route, toArea), penOf(inks.warning, 2.6));
    drawDot(goalSpot, 5.5, inks.paper, penOf(inks.accent, 3));
    drawDot(spot, 6.5, inks.ink, penOf(inks.paper, 2));

    const QRectF labels = triangle.adjusted(-12 * zoom, -25 * zoom, 12 * zoom, 25 * zoom);
    const QRectF above(labels.left(), labels.top(), labels.width(), 18 * zoom);
    const QRectF below = above.translated(0, labels.height() - above.height());
    const QFont font = strongFont(13 * zoom);
    writeLine(painter, above, corners.value(0), {font, inks.muted, Qt::AlignHCenter});
    writeLine(painter, below, corners.value(1), {font, inks.muted, Qt::AlignLeft});
    writeLine(painter, below, corners.value(2), {font, inks.muted, Qt::AlignRight});

    const QList<QPen> pens{penOf(inks.warning, 2.6), dashed, penOf(inks.keyword, 2.4)};
    for (qsizetype key = 0; key < legend.size(); ++key)
        drawKey(painter, area, pens[key], legend[key], inks, zoom);
}

} // namespace hanoi
