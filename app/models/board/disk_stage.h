#pragma once

#include "board/board_layout.h"
#include "board/board_model.h"

#include <QAbstractListModel>
#include <QPointer>

namespace hanoi {

/// The box of each disk of a board, smallest first. A disk's resting place follows from the board alone; motion is
/// derived from a change of that place and changes no state, so nothing ever waits for it.
class DiskStage : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::BoardModel* board MEMBER m_board WRITE setBoard NOTIFY changed)
    Q_PROPERTY(QSizeF size MEMBER m_size WRITE setSize NOTIFY changed)
    Q_PROPERTY(bool still MEMBER m_still WRITE setStill NOTIFY changed)
    Q_PROPERTY(int flightTime MEMBER m_flightTime NOTIFY flightTimeChanged)
    Q_PROPERTY(QVariantList rodBoxes READ rodBoxes NOTIFY changed)
    Q_PROPERTY(qreal thinnestNumbered READ thinnestNumbered CONSTANT)
    Q_PROPERTY(qreal progress MEMBER m_progress WRITE setProgress NOTIFY progressChanged)
    Q_PROPERTY(bool moving READ moving NOTIFY progressChanged)

public:
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "box"}}; }

    void setBoard(BoardModel* board);
    void setSize(QSizeF size);
    void setStill(bool still);
    void setProgress(qreal progress);
    [[nodiscard]] bool moving() const { return m_flying != 0; }

    [[nodiscard]] const BoardModel* board() const { return m_board; }
    [[nodiscard]] BoardLayout layout() const { return {m_size, std::max(m_position.disks(), 1), m_still, m_rods}; }
    [[nodiscard]] static qreal thinnestNumbered() { return BoardLayout::thinnestNumbered; }
    [[nodiscard]] QVariantList rodBoxes() const;

    Q_INVOKABLE int rodAt(qreal x) const;

    /// The disk at that height on that rod, else the rod's top disk, else 0.
    Q_INVOKABLE int diskAt(QPointF point) const;

    /// Has the held disk follow the pointer, until it is let go or no longer held.
    Q_INVOKABLE void dragTo(QPointF pointer);
    Q_INVOKABLE void letGo();

signals:
    void changed();
    void progressChanged();

    /// Asks QML to take `progress` from 0 to 1. A C++ animation beside QML's timers makes Qt 6.4 warn.
    void flightBegun(int duration);
    void flightTimeChanged();

    /// These let a disk show its weight: it has come down on its rod, or it was refused.
    void landed(int disk);
    void refused(int disk);

private:
    struct Disk {
        QRectF from;
        QRectF to;
    };

    [[nodiscard]] QRectF placeOf(int disk) const;
    [[nodiscard]] QRectF boxOf(int disk) const;
    Disk& boxesOf(int disk) { return m_disks[static_cast<std::size_t>(disk - 1)]; }
    void follow();
    void fly(DiskSet disks, int duration);
    void land();
    void redraw(DiskSet disks);

    QPointer<BoardModel> m_board;
    QSizeF m_size{0, 0};
    bool m_still = false;
    int m_flightTime = 0;
    Position m_position;
    int m_rods = minRods;
    int m_held = 0;
    std::optional<QPointF> m_pointer;

    std::vector<Disk> m_disks;
    qreal m_progress = 0;
    DiskSet m_flying = 0;
    bool m_gliding = false; ///< Straight to their places, as after a seek or a drop, and not over the rods.
};

} // namespace hanoi
