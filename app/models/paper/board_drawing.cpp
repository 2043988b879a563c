#include "paper/board_drawing.h"

#include "board/allowed_moves.h"
#include "board/board_layout.h"
#include "common/words.h"

#include <QPainterPath>

namespace hanoi {
namespace {

/// BoardLayout works in whole pixels, so the tower is laid out this tall and then scaled.
constexpr qreal layoutHeight = 500;

QColor blend(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

void drawGhosts(QPainter& painter, const BoardLayout& layout, Position places, const Marks& marks, const Inks& inks) {
    for (int disk = 1; disk <= marks.ghostPlaces.disks(); ++disk)
        places = places.with(disk, marks.ghostPlaces.rodOf(disk));
    for (int disk = 1; disk <= places.disks(); ++disk) {
        if ((marks.ghosts & only(disk)) == 0)
            continue;
        const qreal line = std::min(layout.thickness() / 12, 3.0);
        const QRectF box = layout.restBox(places, disk, places.rodOf(disk)).adjusted(line, line, -line, -2 * line);
        drawRounded(painter, box, 0.4 * box.height(), blend(inks.paper, inks.disk(disk), 0.2F),
                    QPen(inks.accent, line, Qt::DashLine));
    }
}

void drawArrow(QPainter& painter, const BoardLayout& layout, const Move& move, const Inks& inks) {
    constexpr qreal head = 14;
    const qreal level = layout.rodBox(move.from).top() - head;
    const QPointF tail(layout.rodBox(move.from).center().x(), level);
    const QPointF tip(layout.rodBox(move.to).center().x(), level);
    const QPointF rise(0, 1.2 * std::min(level, 0.25 * std::abs(tip.x() - tail.x())));
    QPainterPath arc(tail);
    arc.cubicTo(tail - rise, tip - rise, tip);
    painter.strokePath(arc, QPen(inks.accent, 5, Qt::DotLine, Qt::RoundCap));
    painter.setPen(QPen(inks.accent, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{tip - QPointF(head, head), tip, tip - QPointF(-head, head)});
}

void drawPiece(QPainter& painter, const BoardLayout& layout, const BoardDrawing& board, const Inks& inks, qreal size) {
    const auto boxOf = [&](int disk) { return layout.restBox(board.position, disk, board.position.rodOf(disk)); };
    const QRectF box =
        boxOf(board.piece.largest).united(boxOf(board.piece.smallest)).adjusted(-size / 2, -1.2 * size, size / 2, 0);
    drawRounded(painter, box, size / 2, Qt::NoBrush, QPen(inks.accent, size / 9));
    const QFont font = strongFont(size);
    QRectF label(0, 0, QFontMetricsF(font).horizontalAdvance(board.piece.label) + (1.4 * size), 1.6 * size);
    label.moveCenter({box.center().x(), box.top()});
    drawRounded(painter, label, label.height() / 2, inks.accent);
    writeLine(painter, label, board.piece.label, {font, inks.paper, Qt::AlignHCenter});
}

void drawDisk(QPainter& painter, QRectF box, int disk, bool lit, const Inks& inks, qreal textSize) {
    const QColor colour = inks.disk(disk);
    const qreal thickness = box.height();
    const qreal radius = 0.4 * thickness;
    qreal size = std::min(0.8 * thickness, 18 + (0.45 * thickness));
    if (inks.diskEdge.isValid()) {
        // A worksheet's boards are small, so a number may fill its disk to be as large as the rods' letters.
        size = std::clamp(textSize, size, thickness);
        drawRounded(painter, box, radius, lit ? colour : inks.paper, QPen(inks.diskEdge, textSize / 14));
    } else {
        box.setHeight(0.96 * thickness);
        QLinearGradient shine(box.topLeft(), box.bottomLeft());
        shine.setStops({{0, blend(colour, Qt::white, 0.3F)}, {0.45, colour}, {0.6, colour}, {1, colour.darker(114)}});
        drawRounded(painter, box, radius, lit ? QBrush(shine) : QBrush(blend(inks.paper, colour, 0.36F)));
    }
    writeLine(painter, box, QString::number(disk),
              {lit ? strongFont(size) : textFont(size), lit ? inks.diskInk : inks.ink, Qt::AlignHCenter});
}

void drawTower(QPainter& painter, const QRectF& area, const BoardDrawing& board, const Inks& inks, qreal textSize) {
    const qreal scale = area.height() / layoutHeight;
    const qreal width = area.width() / scale;
    const qreal base = std::min(layoutHeight / 24, width / 50);
    const BoardLayout layout({width, layoutHeight - base}, board.position.disks(), !board.marks,
                             board.rules.rodCount());
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    for (const Rod rod : board.rules.rods()) {
        const QRectF box = layout.rodBox(rod).adjusted(0, 0, 0, base / 2);
        drawRounded(painter, box, box.width() / 2, inks.rod);
    }
    drawRounded(painter, {0, layoutHeight - base, width, base}, base / 2, inks.base);
    if (board.marks)
        drawGhosts(painter, layout, board.position, *board.marks, inks);
    for (int disk = 1; disk <= board.position.disks() && !board.blank; ++disk) {
        drawDisk(painter, layout.restBox(board.position, disk, board.position.rodOf(disk)), disk,
                 (board.lit & only(disk)) != 0, inks, textSize / scale);
    }
    if (board.marks && board.marks->arrow)
        drawArrow(painter, layout, *board.marks->arrow, inks);
    if (!board.piece.label.isEmpty() && board.piece.largest >= board.piece.smallest)
        drawPiece(painter, layout, board, inks, 0.75 * textSize / scale);
    painter.restore();
}

/// The letter is under its rod, unless the tag needs the room.
void drawFoot(QPainter& painter, const QRectF& box, Rod rod, const QString& tag, const Inks& inks, qreal textSize) {
    const QFont tagFont = strongFont(0.72 * textSize);
    const qreal letterWidth = 1.3 * textSize;
    const qreal tagWidth =
        tag.isEmpty() ? 0
                      : std::min(QFontMetricsF(tagFont).horizontalAdvance(tag) + textSize, box.width() - letterWidth);
    const qreal left = std::min(box.center().x() - (letterWidth / 2), box.right() - letterWidth - tagWidth);
    writeLine(painter, {left, box.top(), letterWidth, box.height()}, Words::rod(rod),
              {strongFont(textSize), inks.ink, Qt::AlignHCenter});
    if (!tag.isEmpty()) {
        const QRectF pill(left + letterWidth, box.top(), tagWidth, box.height());
        drawRounded(painter, pill, pill.height() / 2, inks.tint);
        writeLine(painter, pill.adjusted(textSize / 4, 0, -textSize / 4, 0), tag,
                  {tagFont, inks.accent, Qt::AlignHCenter});
    }
}

} // namespace

void drawBoard(QPainter& painter, QRectF area, const BoardDrawing& board, const Inks& inks, qreal textSize) {
    QRectF foot = takeBottom(area, 1.35 * textSize, 0.3 * textSize);
    if (board.showsRules && board.rules.kind() != Rules::Kind::Classic) {
        const QRectF band = takeBottom(area, 1.4 * textSize, 0.15 * textSize);
        painter.translate(band.topLeft());
        drawAllowedMoves(painter, band.size(), board.rules, [&](Rod /*one*/, Rod /*other*/) {
            return QPen(inks.rod, textSize / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        });
        painter.translate(-band.topLeft());
    }
    drawTower(painter, area, board, inks, textSize);
    foot.setWidth(foot.width() / board.rules.rodCount());
    for (const Rod rod : board.rules.rods()) {
        const int index = static_cast<int>(rod);
        drawFoot(painter, foot.translated(index * foot.width(), 0), rod, board.tags.value(index), inks, textSize);
    }
}

} // namespace hanoi
