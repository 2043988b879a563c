#include "board/disk_stage.h"

#include <cmath>

namespace hanoi {
namespace {

constexpr int shortHop = 130; // Milliseconds, for lifting, dropping and seeking.

/// Whether the top disks of one rod went onto another as one piece, which can fly without meeting anything.
bool isOnePiece(const Position& before, const Position& after) {
    const Move largest = moveBetween(before, after);
    const DiskSet moved = before.differences(after);
    return moved == (before.disksOn(largest.from) & smallest(largest.disk)) &&
           moved == (after.disksOn(largest.to) & smallest(largest.disk));
}

} // namespace

int DiskStage::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_disks.size());
}

QVariant DiskStage::data(const QModelIndex& index, int role) const {
    return role == Qt::UserRole && index.row() < rowCount() ? boxOf(index.row() + 1) : QVariant{};
}

void DiskStage::setBoard(BoardModel* board) {
    if (m_board)
        m_board->disconnect(this);
    m_board = board;
    if (m_board) {
        connect(m_board, &BoardModel::changed, this, &DiskStage::follow);
        connect(m_board, &BoardModel::handled, this, [this](const Event& event) {
            if (event.kind == Event::Kind::Refused)
                emit refused(event.disk);
        });
        follow();
    }
}

void DiskStage::setSize(QSizeF size) {
    m_size = size.expandedTo({0, 0});
    land();
    redraw(smallest(rowCount()));
    emit changed();
}

void DiskStage::setStill(bool still) {
    m_still = still;
    setSize(m_size);
}

QRectF DiskStage::placeOf(int disk) const {
    const Rod rod = m_position.rodOf(disk);
    if (disk != m_held || !m_board)
        return layout().restBox(m_position, disk, rod);
    QRectF box = layout().hoverBox(disk, m_board->chosenRod().value_or(rod));
    if (m_pointer) {
        const auto within = [](qreal value, qreal half, qreal end) {
            return std::max(half, std::min(value, end - half));
        };
        box.moveCenter({within(m_pointer->x(), box.width() / 2, m_size.width()),
                        within(m_pointer->y(), box.height() / 2, m_size.height())});
    }
    return box;
}

QRectF DiskStage::boxOf(int disk) const {
    const auto& [from, to] = m_disks[static_cast<std::size_t>(disk - 1)];
    if ((m_flying & only(disk)) == 0)
        return to;
    if (m_gliding)
        return to.translated((from.topLeft() - to.topLeft()) * (1 - m_progress));
    return layout().flightBox(from, to, m_progress, std::popcount(m_flying & ~smallest(disk)), std::popcount(m_flying));
}

void DiskStage::follow() {
    const Position before = m_position;
    const Position& after = m_board->position();
    if (after.disks() != before.disks() || m_board->rods() != m_rods) {
        beginResetModel();
        m_rods = m_board->rods();
        m_position = after;
        m_held = 0;
        m_pointer.reset();
        m_disks.resize(static_cast<std::size_t>(after.disks()));
        land();
        endResetModel();
        emit changed();
        return;
    }

    // Of the disks that a change concerns, only one in the player's hand starts from where it is seen.
    const int inHand = m_board->held() != 0 ? m_board->held() : m_held;
    const QRectF seen = inHand != 0 ? boxOf(inHand) : QRectF{};
    const bool dragged = m_pointer.has_value();
    if (m_board->held() != m_held)
        m_pointer.reset();
    m_position = after;
    m_held = m_board->held();
    DiskSet flying = before.differences(after);
    if (flying == 0 && inHand != 0 && placeOf(inHand) != boxesOf(inHand).to)
        flying = only(inHand);

    if (flying != 0) {
        land();
        for (int disk = 1; disk <= rowCount(); ++disk)
            boxesOf(disk).from = layout().restBox(before, disk, before.rodOf(disk));
        const bool fromHand = inHand != 0 && flying == only(inHand);
        const bool near = fromHand && std::abs(seen.x() - placeOf(inHand).x()) < layout().column() / 2;
        if (fromHand)
            boxesOf(inHand).from = seen;
        m_gliding = (dragged && near) || (before != after && !isOnePiece(before, after));
        fly(flying, m_gliding || near || m_held != 0 ? std::min(shortHop, m_flightTime) : m_flightTime);
    }
    emit changed();
}

void DiskStage::fly(DiskSet disks, int duration) {
    m_progress = 0;
    if (duration > 0 && !m_pointer) {
        m_flying = disks;
        emit flightBegun(duration);
    }
    redraw(smallest(rowCount()));
    emit progressChanged();
}

void DiskStage::setProgress(qreal progress) {
    m_progress = progress;
    const DiskSet flown = progress < 1 ? m_flying : std::exchange(m_flying, 0);
    redraw(flown);
    if (m_flying == 0 && std::has_single_bit(flown) && largestOf(flown) != m_held)
        emit landed(largestOf(flown));
    emit progressChanged();
}

void DiskStage::land() {
    m_flying = 0;
    for (int disk = 1; disk <= rowCount(); ++disk)
        boxesOf(disk).to = placeOf(disk);
}

void DiskStage::redraw(DiskSet disks) {
    if (disks != 0)
        emit dataChanged(index(std::countr_zero(disks)), index(largestOf(disks) - 1));
}

void DiskStage::dragTo(QPointF pointer) {
    if (m_held == 0)
        return;
    m_pointer = pointer;
    const DiskSet moved = m_flying | only(m_held);
    land();
    redraw(moved);
}

void DiskStage::letGo() {
    m_pointer.reset();
    follow();
}

QVariantList DiskStage::rodBoxes() const {
    QVariantList boxes;
    for (const Rod rod : Rules(m_rods).rods())
        boxes << layout().rodBox(rod);
    return boxes;
}

int DiskStage::rodAt(qreal x) const {
    return static_cast<int>(std::clamp(x / std::max(layout().column(), 1.0), 0.0, m_rods - 1.0));
}

int DiskStage::diskAt(QPointF point) const {
    const Rod rod = static_cast<Rod>(rodAt(point.x()));
    for (int disk = rowCount(); disk > 0; --disk) {
        if (m_position.rodOf(disk) == rod && layout().restBox(m_position, disk, rod).top() <= point.y())
            return disk;
    }
    return m_position.top(rod).value_or(0);
}

} // namespace hanoi
