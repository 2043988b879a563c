#include "board/allowed_moves.h"

#include <QPainter>
#include <QPainterPath>

namespace hanoi {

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
    for (const auto [from, to] : rules.steps()) {
        // One line serves both ways, with a head at each end.
        if (from > to && rules.allows(to, from))
            continue;
        const auto heldMayGo = [&](Rod one, Rod other) {
            return m_held != 0 && position.rodOf(m_held) == one && isLegal(position, one, other, rules);
        };
        const bool lit = heldMayGo(from, to) || heldMayGo(to, from);
        painter->setPen(QPen(lit ? m_litColor : m_color, m_lineWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        paintArrow(*painter, std::min(from, to), std::max(from, to));
    }
}

void AllowedMoves::paintArrow(QPainter& painter, Rod left, Rod right) const {
    const Rules& rules = m_board->rules();
    const qreal column = width() / rules.rodCount();
    const qreal head = m_lineWidth * 3.2;

    // A longer arrow hangs lower and ends nearer to its rods, so that it passes round the shorter ones.
    const auto span = static_cast<qreal>(indexOf(right) - indexOf(left));
    const qreal inset = column * 0.26 / (span * span);
    const qreal depth = std::lerp(height() * 0.36, height() - m_lineWidth, (span - 1) / (rules.rodCount() - 2));
    const qreal start = (column * (static_cast<qreal>(indexOf(left)) + 0.5)) + inset;
    const qreal end = (column * (static_cast<qreal>(indexOf(right)) + 0.5)) - inset;
    const qreal top = span == 1 ? depth : m_lineWidth;
    const qreal bend = depth - top;

    QPainterPath path({start, top});
    path.quadTo(start, depth, start + bend, depth);
    path.lineTo(end - bend, depth);
    path.quadTo(end, depth, end, top);
    painter.drawPath(path);

    const auto drawHead = [&](qreal x, qreal inward) {
        const QPointF tip(x, top);
        const QPointF back = span == 1 ? QPointF(inward * head, 0) : QPointF(inward * head * 0.25, head);
        const QPointF side = QPointF(back.y(), -back.x()) * 0.8;
        painter.drawPolyline(QPolygonF{tip + back + side, tip, tip + back - side});
    };
    if (rules.allows(right, left))
        drawHead(start, 1);
    if (rules.allows(left, right))
        drawHead(end, -1);
}

} // namespace hanoi
