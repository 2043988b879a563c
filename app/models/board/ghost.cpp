#include "board/ghost.h"

#include <QPainter>

namespace hanoi {

Ghost::Ghost(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    connect(this, &Ghost::changed, this, [this] { update(); });
}

void Ghost::paint(QPainter* painter) {
    const qreal line = std::clamp(height() / 26, 0.8, 3.0);
    QPen pen(m_color, line, Qt::SolidLine, Qt::RoundCap);
    pen.setDashPattern({2.5, 3});
    painter->setPen(pen);
    painter->setBrush(m_fill);
    const QRectF outline = boundingRect().adjusted(line, line, -line, -line);
    painter->drawRoundedRect(outline, outline.height() * 0.42, outline.height() * 0.42);
}

} // namespace hanoi
