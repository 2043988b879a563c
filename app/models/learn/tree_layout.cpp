#include "learn/tree_layout.h"

#include <numeric>

namespace hanoi {
namespace {

// In label heights.
constexpr qreal labelRow = 1.1;
constexpr qreal dotRow = 0.42;
constexpr qreal lastRow = 0.9;
constexpr qreal dotSize = 0.26;

} // namespace

TreeLayout::TreeLayout(const Trace& trace, const Trace::Step& step, const QRectF& area, qreal labelHeight,
                       LabelWidth labelWidth)
    : m_trace(trace), m_area(area), m_labelHeight(labelHeight), m_labelWidth(std::move(labelWidth)) {
    addCallsIn(nullptr, 0, std::nullopt);
    const auto mostRows = static_cast<std::size_t>(std::max(area.height() / labelHeight / dotRow, 0.0));
    for (std::size_t index = 0; index < m_nodes.size() && m_nodes[index].row < mostRows; ++index) {
        const Node caller = m_nodes[index];
        addCallsIn(&caller.call, caller.row + 1, index);
    }
    dropCrowdedLabels();
    fitRows();
    markStack(step);
    for (Node& node : m_nodes)
        node.box = boxOf(node, m_rows[node.row]);
}

std::pair<qreal, qreal> TreeLayout::stretchOf(const Trace::Call& call) const {
    const auto [from, to] = Ruler(m_trace).stretchOf(call);
    return {m_area.left() + (from * m_area.width()), m_area.left() + (to * m_area.width())};
}

qreal TreeLayout::roomOf(const Trace::Call& call) const {
    const auto [left, right] = stretchOf(call);
    return right - left;
}

void TreeLayout::addCallsIn(const Trace::Call* caller, std::size_t row, std::optional<std::size_t> parent) {
    const qreal least = 1.3 * dotSize * m_labelHeight;
    const auto most = static_cast<std::size_t>(std::max(caller ? roomOf(*caller) : m_area.width(), 0.0) / least);
    const std::vector<Trace::Call> calls = m_trace.callsIn(caller, most + 1);
    if (calls.size() > most)
        return;
    for (const Trace::Call& call : calls) {
        if (const qreal room = roomOf(call); room >= least)
            m_nodes.push_back(
                {call, row, parent.value_or(m_nodes.size()), State::Future, room > m_labelWidth(call) + 1});
    }
}

/// Two calls with no move between them share part of their stretches, so their labels may not both fit.
void TreeLayout::dropCrowdedLabels() {
    for (Node& node : m_nodes)
        node.box = boxOf(node, 0);
    for (std::size_t index = 1; index < m_nodes.size(); ++index) {
        Node& left = m_nodes[index - 1];
        Node& right = m_nodes[index];
        if (left.row == right.row && left.box.intersects(right.box))
            left.labelled = right.labelled = false;
    }
}

void TreeLayout::fitRows() {
    std::vector<qreal> heights(m_nodes.empty() ? 0 : m_nodes.back().row + 1, dotRow);
    for (const Node& node : m_nodes) {
        if (node.labelled)
            heights[node.row] = labelRow;
    }
    const qreal room = m_area.height() / m_labelHeight;
    const auto total = [&] { return std::reduce(heights.begin(), heights.end(), lastRow); };
    // Labels give way to dots from the bottom up, and then the lowest rows are folded away.
    for (std::size_t row = heights.size(); row > 2 && total() > room; --row)
        heights[row - 1] = dotRow;
    while (heights.size() > 1 && total() > room)
        heights.pop_back();
    std::erase_if(m_nodes, [&](const Node& node) { return node.row >= heights.size(); });
    for (Node& node : m_nodes)
        node.labelled = node.labelled && heights[node.row] == labelRow;

    const qreal spread = std::min((room - lastRow) / std::max(total() - lastRow, dotRow), 2.2) * m_labelHeight;
    qreal top = m_area.bottom() - (lastRow * m_labelHeight) - ((total() - lastRow) * spread);
    for (const qreal height : heights) {
        m_rows.push_back(top + (height * spread / 2));
        top += height * spread;
    }
    m_rows.push_back(m_area.bottom() - (m_labelHeight / 2));
}

void TreeLayout::markStack(const Trace::Step& step) {
    std::optional<std::size_t> deepest;
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        Node& node = m_nodes[index];
        node.state = step.number < node.call.firstStep ? State::Future : State::Finished;
        if (std::ranges::any_of(step.stack,
                                [&](const auto& frame) { return frame.call.firstStep == node.call.firstStep; })) {
            node.state = State::Waiting;
            deepest = index;
        }
    }
    if (step.stack.empty())
        return;
    const Trace::Call& running = step.stack.back().call;
    if (!deepest || m_nodes[*deepest].call.firstStep != running.firstStep) {
        m_foldedCalls = step.stack.size() - 1 - (deepest ? m_nodes[*deepest].row + 1 : 0);
        m_nodes.push_back({running, m_rows.size() - 1, deepest.value_or(m_nodes.size())});
        deepest = m_nodes.size() - 1;
    }
    Node& active = m_nodes[*deepest];
    active.state = State::Active;
    active.labelled = true;
    // In the lowest row, its label would cover a caller that is only a dot.
    if (!m_nodes[active.parent].labelled && active.row + 2 == m_rows.size())
        ++active.row;
}

QRectF TreeLayout::boxOf(const Node& node, qreal y) const {
    const qreal dot = dotSize * m_labelHeight;
    QRectF box({}, node.labelled ? QSizeF(m_labelWidth(node.call), m_labelHeight) : QSizeF(dot, dot));
    const auto [left, right] = stretchOf(node.call);
    const qreal half = box.width() / 2;
    box.moveCenter({std::max(m_area.left() + half, std::min((left + right) / 2, m_area.right() - half)), y});
    return box;
}

} // namespace hanoi
