#pragma once

#include "board/disk_stage.h"

namespace hanoi {

/// Where to draw what explains a board: landing places, a hint's arrow, ghost disks, and the numbers of thin disks.
class BoardNotes : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::DiskStage* stage MEMBER m_stage WRITE setStage NOTIFY changed)
    Q_PROPERTY(qreal labelHeight MEMBER m_labelHeight NOTIFY changed)
    Q_PROPERTY(QVariantList landings READ landings NOTIFY changed)
    Q_PROPERTY(QRectF arrowSpan READ arrowSpan NOTIFY changed)
    Q_PROPERTY(bool arrowGoesRight READ arrowGoesRight NOTIFY changed)
    Q_PROPERTY(QVariantList ghosts MEMBER m_ghosts NOTIFY ghostsChanged)
    Q_PROPERTY(QVariantList labels MEMBER m_labels NOTIFY labelsChanged)

public:
    void setStage(DiskStage* stage);

    /// For each rod, where the held or hinted disk may land, or an empty box.
    [[nodiscard]] QVariantList landings() const;

    /// The room for an arrow between the tips of two rods.
    [[nodiscard]] QRectF arrowSpan() const;
    [[nodiscard]] bool arrowGoesRight() const;

signals:
    void changed();
    void ghostsChanged();
    void labelsChanged();

private:
    [[nodiscard]] const BoardModel* board() const { return m_stage ? m_stage->board() : nullptr; }
    [[nodiscard]] std::optional<Move> arrow() const { return board() ? board()->marks().arrow : std::nullopt; }
    [[nodiscard]] QVariantList findGhosts() const;
    [[nodiscard]] QVariantList findLabels() const;
    void refresh();

    QPointer<DiskStage> m_stage;
    qreal m_labelHeight = 18;

    // Each has a `disk` and a `box`. QML makes an item for each, so it is told only of real changes.
    QVariantList m_ghosts;
    QVariantList m_labels;
};

} // namespace hanoi
