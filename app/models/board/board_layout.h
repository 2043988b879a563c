#pragma once

#include "core/position.h"

#include <QRectF>

namespace hanoi {

/// Where the rods and disks are in an area whose bottom edge is the top of the base.
class BoardLayout {
public:
    /// A thinner disk has no room for its number.
    static constexpr qreal thinnestNumbered = 11;

    /// A `still` board leaves no room above the rods for flights.
    BoardLayout(QSizeF size, int disks, bool still = false, int rods = minRods);

    [[nodiscard]] qreal thickness() const { return m_thickness; }
    [[nodiscard]] qreal column() const { return m_size.width() / m_rods; }
    [[nodiscard]] QRectF rodBox(Rod rod) const;

    /// Where a disk rests, or would rest, on a rod.
    [[nodiscard]] QRectF restBox(const Position& position, int disk, Rod rod) const;

    /// Where a held disk waits, clear of the rod.
    [[nodiscard]] QRectF hoverBox(int disk, Rod rod) const;

    /// A disk's box at `progress` (0 to 1) of a flight up its rod, over, and down the other. It may be one of
    /// `carried` that fly as a piece, with `below` of them under it; a piece too tall for the room is squeezed.
    [[nodiscard]] QRectF flightBox(const QRectF& from, const QRectF& to, qreal progress, int below = 0,
                                   int carried = 1) const;

private:
    [[nodiscard]] qreal centre(Rod rod) const { return column() * (static_cast<qreal>(indexOf(rod)) + 0.5); }
    [[nodiscard]] QRectF box(int disk, Rod rod, qreal bottom) const;

    QSizeF m_size;
    int m_disks;
    int m_rods;
    qreal m_thickness;
    qreal m_rodTop;
    qreal m_clearance; ///< The height at which a disk's underside is clear of the rods.
};

} // namespace hanoi
