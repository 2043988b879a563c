#pragma once

#include "board/board_model.h"

#include <QPen>
#include <QPointer>
#include <QQuickPaintedItem>

namespace hanoi {

/// Fills `size` with an arrow for each two rods that the rules join, each in the pen that `penOf` gives.
void drawAllowedMoves(QPainter& painter, QSizeF size, const Rules& rules, const std::function<QPen(Rod, Rod)>& penOf);

/// The moves that a board's rules allow, as arrows that hang between the rods' bases.
class AllowedMoves : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::BoardModel* board MEMBER m_board WRITE setBoard NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)

    /// For the arrows that a held disk can take.
    Q_PROPERTY(QColor litColor MEMBER m_litColor NOTIFY changed)
    Q_PROPERTY(qreal lineWidth MEMBER m_lineWidth NOTIFY changed)

public:
    explicit AllowedMoves(QQuickItem* parent = nullptr);
    void setBoard(BoardModel* board);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPointer<BoardModel> m_board;
    int m_held = 0;
    QColor m_color;
    QColor m_litColor;
    qreal m_lineWidth = 2;
};

} // namespace hanoi
