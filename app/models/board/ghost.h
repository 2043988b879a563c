#pragma once

#include <QQuickPaintedItem>

namespace hanoi {

/// The dashed outline of a disk, where it ought to be.
class Ghost : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)
    Q_PROPERTY(QColor fill MEMBER m_fill NOTIFY changed)

public:
    explicit Ghost(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QColor m_color;
    QColor m_fill;
};

} // namespace hanoi
