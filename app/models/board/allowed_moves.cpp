#include "board/allowed_moves.h"

#include <QPainter>
#include <QPainterPath>

namespace hanoi {
namespace {

void drawArrow(QPainter& painter, QSizeF size, const Rules& rules, Rod left, Rod right) {
    const qreal lineWidth = painter.pen().widthF();
    const qreal column = size.width() / rules.rodCount();
    const qreal head = lineWidth * 3.2;

    // A star's arrows share one track and one head at the hub, where there is no room for a head each.
    const bool star = rules.kind() == Rules::Kind::Star;
    const auto span = static_cast<qreal>(indexOf(right) - indexOf(left));
    const bool straight = span == 1 && !star;

    // Otherwise a longer arrow hangs lower and ends nearer to its rods, so that it passes round the shorter ones.
    const qreal inset = star ? 0 : column * 0.26 / (span * span);
    const qreal lowest = size.height() - lineWidth;
    const qreal highest = std::max(head + lineWidth, size.height() * 1.3 / rules.rodCount());
    const qreal clear = std::min(highest + (head * 1.6), lowest);
    const qreal hanging =
        star ? lowest : std::lerp(lowest, clear, (rules.rodCount() - 1 - span) / std::max(rules.rodCount() - 3, 1));
    const qreal depth = straight ? highest : hanging;
    const qreal start = (column * (static_cast<qreal>(indexOf(left)) + 0.5)) + inset;
    const qreal end = (column * (static_cast<qreal>(indexOf(right)) + 0.5)) - inset;
    const qreal top = straight ? depth : lineWidth;
    const qreal bend = std::min(depth - top, column * (star ? 0.45 : 0.2));

    QPainterPath path({start, top});
    path.quadTo(start, depth, start + bend, depth);
    path.lineTo(end - bend, depth);
    path.quadTo(end, depth, end, top);
    painter.drawPath(path);

    const auto drawHead = [&](qreal x, qreal inward) {
        const QPointF tip(x, top);
        const QPointF back = straight ? QPointF(inward * head, 0) : QPointF(0, head);
        const QPointF side = QPointF(back.y(), -back.x()) * 0.8;
        painter.drawPolyline(QPolygonF{tip + back + side, tip, tip + back - side});
    };
    if (rules.allows(right, left))
        drawHead(start, 1);
    if (rules.allows(left, right))
        drawHead(end, -1);
}

} // namespace

void drawAllowedMoves(QPainter& painter, QSizeF size, const Rules& rules, const std::function<QPen(Rod, Rod)>& penOf) {
    painter.setBrush(Qt::NoBrush);
    for (const auto [from, to] : rules.steps()) {
        // One line serves both ways, with a head at each end.
        if (from > to && rules.allows(to, from))
            continue;
        painter.setPen(penOf(from, to));
        drawArrow(painter, size, rules, std::min(from, to), std::max(from, to));
    }
}

AllowedMoves::AllowedMoves(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    connect(this, &AllowedMoves::changed, this, [this] { update(); });
}

void AllowedMoves::setBoard(BoardModel* board) {
    m_board = board;
    if (board != nullptr) {
        connect(board, &BoardModel::rulesChanged, this, &AllowedMoves::changed);
        connect(board, &BoardModel::changed, this, [this, board] {
            if (std::exchange(m_held, board->held()) != board->held())
                update();
        });
    }
    emit changed();
}

void AllowedMoves::paint(QPainter* painter) {
    if (!m_board)
        return;
    const Rules& rules = m_board->rules();
    const Position& position = m_board->position();
    const auto heldMayGo = [&](Rod from, Rod to) {
        return m_held != 0 && position.rodOf(m_held) == from && isLegal(position, from, to, rules);
    };
    // The lit arrows come last, since others may share their track.
    for (const bool lit : {false, true}) {
        const QPen pen(lit ? m_litColor : m_color, m_lineWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        drawAllowedMoves(*painter, size(), rules, [&](Rod one, Rod other) {
            return lit == (heldMayGo(one, other) || heldMayGo(other, one)) ? pen : QPen(Qt::NoPen);
        });
    }
}

} // namespace hanoi
