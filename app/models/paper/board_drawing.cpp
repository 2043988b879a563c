#include "paper/board_drawing.h"

#include "board/allowed_moves.h"
#include "board/board_layout.h"
#include "common/words.h"

namespace hanoi {
namespace {

/// BoardLayout works in whole pixels, so the tower is laid out this tall and then scaled.
constexpr qreal layoutHeight = 500;

QColor blend(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

void drawGhosts(QPainter& painter, const BoardLayout& layout, Position places, const Position& ghosts,
                const Inks& inks) {
    for (int disk = 1; disk <= ghosts.disks(); ++disk)
        places = places.with(disk, ghosts.rodOf(disk));
    for (int disk = 1; disk <= ghosts.disks(); ++disk) {
        const QRectF box = layout.restBox(places, disk, places.rodOf(disk)).adjusted(3, 3, -3, -6);
        drawRounded(painter, box, 0.4 * box.height(), blend(inks.paper, inks.disk(disk), 0.2F),
                    QPen(inks.accent, 3, Qt::DashLine));
    }
}

void drawDisk(QPainter& painter, QRectF box, int disk, bool lit, const Inks& inks) {
    const QColor colour = inks.disk(disk);
    const qreal thickness = box.height();
    const qreal radius = 0.4 * thickness;
    if (inks.diskEdge.isValid()) {
        drawRounded(painter, box, radius, lit ? colour : inks.paper, QPen(inks.diskEdge, 5));
    } else {
        box.setHeight(0.96 * thickness);
        QLinearGradient shine(box.topLeft(), box.bottomLeft());
        shine.setStops({{0, blend(colour, Qt::white, 0.3F)}, {0.45, colour}, {0.6, colour}, {1, colour.darker(114)}});
        drawRounded(painter, box, radius, lit ? QBrush(shine) : QBrush(blend(inks.paper, colour, 0.36F)));
    }
    const qreal size = std::min(0.8 * thickness, 18 + (0.45 * thickness));
    writeLine(painter, box, QString::number(disk),
              {lit ? strongFont(size) : textFont(size), lit ? inks.diskInk : inks.ink, Qt::AlignHCenter});
}

void drawTower(QPainter& painter, const QRectF& area, const BoardDrawing& board, const Inks& inks) {
    const qreal scale = area.height() / layoutHeight;
    const qreal width = area.width() / scale;
    const qreal base = std::min(layoutHeight / 24, width / 50);
    const BoardLayout layout({width, layoutHeight - base}, board.position.disks(), true, board.rules.rodCount());
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    for (const Rod rod : board.rules.rods()) {
        const QRectF box = layout.rodBox(rod).adjusted(0, 0, 0, base / 2);
        drawRounded(painter, box, box.width() / 2, inks.rod);
    }
    drawRounded(painter, {0, layoutHeight - base, width, base}, base / 2, inks.base);
    if (board.ghosts)
        drawGhosts(painter, layout, board.position, *board.ghosts, inks);
    for (int disk = 1; disk <= board.position.disks() && !board.blank; ++disk) {
        drawDisk(painter, layout.restBox(board.position, disk, board.position.rodOf(disk)), disk,
                 (board.lit & only(disk)) != 0, inks);
    }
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
    if (board.arrows && board.rules.kind() != Rules::Kind::Classic) {
        const QRectF band = takeBottom(area, 1.4 * textSize, 0.15 * textSize);
        painter.translate(band.topLeft());
        drawAllowedMoves(painter, band.size(), board.rules, [&](Rod /*one*/, Rod /*other*/) {
            return QPen(inks.rod, textSize / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        });
        painter.translate(-band.topLeft());
    }
    drawTower(painter, area, board, inks);
    foot.setWidth(foot.width() / board.rules.rodCount());
    for (const Rod rod : board.rules.rods()) {
        const int index = static_cast<int>(rod);
        drawFoot(painter, foot.translated(index * foot.width(), 0), rod, board.tags.value(index), inks, textSize);
    }
}

} // namespace hanoi
