#include "board/board_layout.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hanoi {
namespace {

qreal thicknessFor(qreal height, qreal column, int disks, bool still) {
    const qreal fitting = still ? std::min(height / (disks + 0.7), column / 4.3)
                                : std::min({height / (disks + 2.4), height * 0.86 / disks, height / 5.8, column / 4.5});
    // Whole pixels keep a stack even, unless rounding would waste much of the height.
    return fitting >= 6 ? std::floor(fitting) : std::max(fitting, 0.1);
}

} // namespace

BoardLayout::BoardLayout(QSizeF size, int disks, bool still, int rods)
    : m_size(size), m_disks(disks), m_rods(rods), m_thickness(thicknessFor(size.height(), column(), disks, still)),
      m_rodTop(std::round(size.height() -
                          std::max(m_thickness * (disks + 0.7), std::min(size.height() * 0.62, m_thickness * 6)))),
      m_clearance(m_rodTop - std::max(m_thickness * 0.2, 1.0)) {}

QRectF BoardLayout::rodBox(Rod rod) const {
    const qreal width = std::max(2.0, std::round(std::min(column() * 0.045, 5 + (m_thickness * 0.2))));
    return {std::round(centre(rod) - (width / 2)), m_rodTop, width, m_size.height() - m_rodTop};
}

QRectF BoardLayout::box(int disk, Rod rod, qreal bottom) const {
    const qreal widest = std::min(column() * 0.92, m_size.height() * 1.1);
    const qreal narrowest = std::max(widest * (0.13 + (0.75 / (m_disks + 1))), m_thickness * 1.35);
    const qreal width = std::lerp(narrowest, widest, m_disks == 1 ? 0.3 : (disk - 1.0) / (m_disks - 1));
    return {centre(rod) - (width / 2), bottom - m_thickness, width, m_thickness};
}

QRectF BoardLayout::restBox(const Position& position, int disk, Rod rod) const {
    return box(disk, rod, m_size.height() - (position.levelOn(rod, disk) * m_thickness));
}

QRectF BoardLayout::hoverBox(int disk, Rod rod) const {
    return box(disk, rod, m_clearance);
}

QRectF BoardLayout::flightBox(const QRectF& from, const QRectF& to, qreal progress, int below, int carried) const {
    // The path is that of the piece's underside.
    const qreal start = from.bottom() + (below * m_thickness);
    const qreal end = to.bottom() + (below * m_thickness);
    const qreal across = std::abs(to.x() - from.x());
    qreal x = std::lerp(from.x(), to.x(), progress);
    qreal y = std::lerp(start, end, progress);
    if (across > 0.5) {
        const qreal takeOff = std::min(start, m_clearance);
        const qreal room = std::max(takeOff - (carried * m_thickness), carried > 1 ? takeOff * 0.3 : 0.0);
        const qreal lift = std::min(room * 0.9, across * 0.3);
        const qreal rise = start - takeOff;
        const qreal arc = across + lift;
        const qreal travelled = progress * (rise + arc + (end - m_clearance));
        const qreal over = std::clamp((travelled - rise) / arc, 0.0, 1.0);
        x = std::lerp(from.x(), to.x(), (1 - std::cos(over * std::numbers::pi)) / 2);
        y = std::lerp(takeOff, m_clearance, over) - (lift * std::sin(over * std::numbers::pi)) +
            std::max(rise - travelled, 0.0) + std::max(travelled - rise - arc, 0.0);
    }
    const qreal thickness = carried > 1 ? std::min(m_thickness, y / carried) : m_thickness;
    return {x, y - ((below + 1) * thickness), to.width(), thickness};
}

} // namespace hanoi
