#include "common/sketch.h"

#include <QPainter>

namespace hanoi {

Sketch::Sketch(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    connect(this, &Sketch::changed, this, [this] { update(); });
}

Figure Sketch::figureOf(const QVariantList& lines, qreal side) const {
    Figure figure;
    for (const QVariant& line : lines) {
        const QVariantList numbers = line.toList();
        figure.lines.emplaceBack();
        for (qsizetype index = 1; index < numbers.size(); index += 2)
            figure.lines.last() << QPointF(numbers[index - 1].toReal(), numbers[index].toReal()) / side;
    }
    return figure;
}

void Sketch::paint(QPainter* painter) {
    const QTransform toPixels(width() - (2 * m_margin), 0, 0, height() - (2 * m_margin), m_margin, m_margin);
    QPen pen(m_color, m_lineWidth, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin);
    if (m_dashed)
        pen.setDashPattern({2, 2.6});
    painter->setPen(pen);
    painter->setBrush(m_fill);
    for (const QPolygonF& line : std::as_const(m_figure.lines)) {
        if (m_fill.isValid())
            painter->drawPolygon(toPixels.map(line));
        else
            painter->drawPolyline(toPixels.map(line));
    }
    painter->setPen(Qt::NoPen);
    painter->setBrush(m_dotColor);
    // A crowd of dots shrinks, so as not to bury the line.
    const qreal radius = m_dotRadius * (m_figure.dots.size() > 30 ? 0.6 : 1);
    for (const QPointF& dot : std::as_const(m_figure.dots))
        painter->drawEllipse(toPixels.map(dot), radius, radius);
}

} // namespace hanoi
