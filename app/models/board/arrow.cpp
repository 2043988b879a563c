#include "board/arrow.h"

#include <QPainter>

namespace hanoi {

Arrow::Arrow(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    connect(this, &Arrow::changed, this, [this] { update(); });
}

void Arrow::paint(QPainter* painter) {
    const QRectF span = boundingRect().adjusted(m_margin, m_margin, -m_margin, -m_margin);
    const QPointF tip = m_goesRight ? span.bottomRight() : span.bottomLeft();
    const qreal head = m_margin * 0.75;
    QPen pen(m_color, m_margin / 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter->setPen(pen);
    painter->drawPolyline(QPolygonF{tip - QPointF(head, head), tip, tip - QPointF(-head, head)});
    painter->drawLine(tip, tip - QPointF(0, head));
    pen.setDashPattern({1.4, 2.6});
    painter->setPen(pen);
    constexpr int halfTurn = 180 * 16;
    painter->drawArc(QRectF(span.topLeft(), QSizeF(span.width(), 2 * (span.height() - head))), 0, halfTurn);
}

} // namespace hanoi
