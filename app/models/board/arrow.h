#pragma once

#include <QQuickPaintedItem>

namespace hanoi {

/// The dashed arch of a hint, from one bottom corner to the other.
class Arrow : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)
    Q_PROPERTY(qreal margin MEMBER m_margin NOTIFY changed)
    Q_PROPERTY(bool goesRight MEMBER m_goesRight NOTIFY changed)

public:
    explicit Arrow(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QColor m_color;
    qreal m_margin = 12; ///< The room around the arch, which also sizes the head and the line.
    bool m_goesRight = true;
};

} // namespace hanoi
