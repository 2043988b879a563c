#pragma once

#include "core/lesson.h"

#include <QRectF>

namespace hanoi {

/// The calls that fit a picture, each above its move on the timeline. A tree that does not fit is zoomed to a call
/// on the active path, so the cost follows the pixels.
class TreeLayout {
public:
    enum class State : std::uint8_t { Future, Finished, Waiting, Active };

    struct Node {
        Call call;
        State state;
        QPointF centre;
        QPointF parent; ///< The centre itself, for the top one.
        bool labelled;  ///< Otherwise it is a dot.
    };

    /// `lesson` must be one of the recursions. `label` is the size of a labelled node.
    TreeLayout(const Lesson& lesson, const Count& step, QRectF area, QSizeF label);

    /// Parents come before their children.
    [[nodiscard]] const std::vector<Node>& nodes() const { return m_nodes; }

    /// How many calls are above the top node, out of sight.
    [[nodiscard]] int hiddenCalls() const { return m_tree.root().disks - m_top.disks; }

private:
    void add(const Call& call, std::optional<QPointF> parent);

    const CallTree& m_tree;
    Count m_step;
    QRectF m_area;
    QSizeF m_label;
    Call m_top;
    int m_activeDisks = 0;
    std::vector<qreal> m_rows; ///< The height of each.
    std::size_t m_labelledRows = 0;
    std::vector<Node> m_nodes;
};

} // namespace hanoi
