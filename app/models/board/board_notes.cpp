#include "board/board_notes.h"

namespace hanoi {
namespace {

QVariantMap note(int disk, const QRectF& box) {
    return {{"disk", disk}, {"box", box}};
}

} // namespace

void BoardNotes::setStage(DiskStage* stage) {
    m_stage = stage;
    if (stage != nullptr)
        connect(stage, &DiskStage::changed, this, &BoardNotes::refresh);
    refresh();
}

void BoardNotes::refresh() {
    if (board() == nullptr)
        return;
    if (QVariantList ghosts = findGhosts(); ghosts != m_ghosts) {
        m_ghosts = std::move(ghosts);
        emit ghostsChanged();
    }
    if (QVariantList labels = findLabels(); labels != m_labels) {
        m_labels = std::move(labels);
        emit labelsChanged();
    }
    emit changed();
}

QVariantList BoardNotes::findGhosts() const {
    const BoardLayout layout = m_stage->layout();
    const Position& position = board()->position();
    const Marks& marks = board()->marks();
    // Outlines of only the smallest disks rest on the larger disks where those are now.
    Position places = position;
    for (int disk = std::min(marks.ghostPlaces.disks(), position.disks()); disk > 0; --disk)
        places = places.with(disk, marks.ghostPlaces.rodOf(disk));
    QVariantList ghosts;
    for (int disk = std::min(largestOf(marks.ghosts), position.disks()); disk > 0; --disk) {
        const QRectF box = layout.restBox(places, disk, places.rodOf(disk));
        if ((marks.ghosts & only(disk)) != 0 && box != layout.restBox(position, disk, position.rodOf(disk)))
            ghosts << note(disk, box);
    }
    return ghosts;
}

QVariantList BoardNotes::findLabels() const {
    const BoardLayout layout = m_stage->layout();
    const Position& position = board()->position();
    QVariantList labels;
    if (layout.thickness() >= BoardLayout::thinnestNumbered)
        return labels;
    for (const Rod rod : board()->rules().rods()) {
        // From the bottom up, each label is pushed clear of the one below it.
        qreal floor = layout.rodBox(rod).bottom();
        for (DiskSet left = board()->named() & position.disksOn(rod); left != 0; left &= ~only(largestOf(left))) {
            const int disk = largestOf(left);
            const QRectF box = layout.restBox(position, disk, rod);
            floor = std::min(floor, box.center().y() + (m_labelHeight / 2)) - m_labelHeight;
            labels << note(disk, {box.right(), floor, m_labelHeight * 1.4, m_labelHeight});
        }
    }
    return labels;
}

QVariantList BoardNotes::landings() const {
    QVariantList boxes(maxRods, QRectF{});
    if (board() == nullptr)
        return boxes;
    const Position& position = board()->position();
    const int disk = board()->held() != 0 ? board()->held() : arrow().value_or(Move{0}).disk;
    if (disk == 0 || position.top(position.rodOf(disk)) != disk)
        return boxes;
    for (const Rod rod : board()->rules().rods()) {
        const bool wanted = board()->held() != 0 || rod == arrow()->to;
        if (wanted && isLegal(position, position.rodOf(disk), rod, board()->rules()))
            boxes[static_cast<int>(rod)] = m_stage->layout().restBox(position, disk, rod);
    }
    return boxes;
}

QRectF BoardNotes::arrowSpan() const {
    const std::optional<Move> move = arrow();
    if (!move)
        return {};
    const QRectF left = m_stage->layout().rodBox(std::min(move->from, move->to));
    const QRectF right = m_stage->layout().rodBox(std::max(move->from, move->to));
    const qreal width = right.x() - left.x();
    const qreal height = std::min(left.y() * 0.8, width * 0.28);
    return {left.center().x(), (left.y() * 0.9) - height, width, height};
}

bool BoardNotes::arrowGoesRight() const {
    const std::optional<Move> move = arrow();
    return move && move->from < move->to;
}

} // namespace hanoi
