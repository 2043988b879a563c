#pragma once

#include <QPolygonF>
#include <QQuickPaintedItem>

namespace hanoi {

/// Lines and dots in a unit square.
struct Figure {
    Q_GADGET
    QML_VALUE_TYPE(figure)

public:
    QList<QPolygonF> lines;
    QList<QPointF> dots;

    bool operator==(const Figure&) const = default;
};

/// Draws a figure across its size. It works on every renderer, and paints again only when its figure changes.
class Sketch : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::Figure figure MEMBER m_figure NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)
    Q_PROPERTY(QColor fill MEMBER m_fill NOTIFY changed)
    Q_PROPERTY(QColor dotColor MEMBER m_dotColor NOTIFY changed)
    Q_PROPERTY(qreal lineWidth MEMBER m_lineWidth NOTIFY changed)
    Q_PROPERTY(qreal dotRadius MEMBER m_dotRadius NOTIFY changed)
    Q_PROPERTY(qreal margin MEMBER m_margin NOTIFY changed)
    Q_PROPERTY(bool dashed MEMBER m_dashed NOTIFY changed)

public:
    explicit Sketch(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

    /// From lines written as [x, y, x, y, ...] on a grid of `side` units.
    Q_INVOKABLE hanoi::Figure figureOf(const QVariantList& lines, qreal side) const;

signals:
    void changed();

private:
    Figure m_figure;
    QColor m_color;
    QColor m_fill; ///< If valid, the lines are outlines.
    QColor m_dotColor;
    qreal m_lineWidth = 1;
    qreal m_dotRadius = 4;
    qreal m_margin = 0; ///< Around the unit square, so that lines on its edge are whole.
    bool m_dashed = false;
};

} // namespace hanoi
