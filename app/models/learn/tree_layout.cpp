#include "learn/tree_layout.h"

#include "common/words.h"

namespace hanoi {

TreeLayout::TreeLayout(const Lesson& lesson, const Count& step, QRectF area, QSizeF label)
    : m_tree(lesson.tree()), m_step(step), m_area(area), m_label(label), m_top(m_tree.root()) {
    // Rows of labels while they fit side by side, then lower rows of dots.
    const qreal room = area.height() - label.height();
    qreal y = 0;
    for (qreal span = area.width(); std::ssize(m_rows) < m_top.disks && span >= label.height() / 2; span /= 2) {
        const bool labelled = span >= label.width() * 1.05;
        const bool besideLabels = m_rows.size() == m_labelledRows;
        if (!m_rows.empty())
            y += label.height() * (besideLabels ? 0.95 : 0.45);
        if (y > room && !m_rows.empty())
            break;
        m_rows.push_back(y);
        m_labelledRows += labelled ? 1 : 0;
    }
    if (m_rows.empty())
        return;
    const qreal stretch = m_rows.size() > 1 ? std::min(room / m_rows.back(), 2.5) : 0;
    const qreal top = area.bottom() - (label.height() / 2) - (m_rows.back() * stretch);
    for (qreal& row : m_rows)
        row = top + (row * stretch);

    const std::vector<Frame> stack = lesson.at(step).stack;
    if (!stack.empty()) {
        m_activeDisks = std::max(stack.back().call.disks, 1);
        const int shownDisks = std::max(static_cast<int>(m_rows.size()), m_activeDisks + (m_rows.size() > 1 ? 1 : 0));
        m_top = stack[static_cast<std::size_t>(std::max(m_top.disks - shownDisks, 0))].call;
    }
    add(m_top, std::nullopt);
}

void TreeLayout::add(const Call& call, std::optional<QPointF> parent) {
    const auto row = static_cast<std::size_t>(m_top.disks - call.disks);
    if (call.disks == 0 || row == m_rows.size())
        return;
    State state = call.disks == m_activeDisks ? State::Active : State::Waiting;
    if (m_step < call.firstStep || m_step > m_tree.lastStepOf(call))
        state = m_step < call.firstStep ? State::Future : State::Finished;

    // In half moves, since a call that makes no move of its own is centred over those below it.
    const Count moves = m_tree.movesIn(call);
    const Count place = call.inPlace() ? (2 * Count{call.movesBefore - m_top.movesBefore}) + moves + 1
                                       : 2 * Count{m_tree.movesAt(call, Line::Move) - m_top.movesBefore};
    const Count total = Count{m_tree.movesIn(m_top)} + 1;
    const bool roomy = fractionOf(moves + 1, total) * m_area.width() >= m_label.width();
    const bool labelled = row < m_labelledRows && (roomy || state == State::Active);
    const qreal edge = labelled ? m_label.width() / 2 : 0;
    const qreal x = fractionOf(place, 2 * total) * m_area.width();
    const QPointF centre(m_area.left() + std::max(edge, std::min(x, m_area.width() - edge)), m_rows[row]);

    m_nodes.push_back({call, state, centre, parent.value_or(centre), labelled});
    for (const Line line : m_tree.script(call)) {
        if (isCalling(line))
            add(m_tree.child(call, line), centre);
    }
}

} // namespace hanoi
