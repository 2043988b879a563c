#pragma once

#include "core/lessons/stepping.h"

#include <QRectF>

#include <functional>

namespace hanoi {

/// The calls that fit a picture, each centred over its stretch of the timeline. Calls that are too brief or too deep
/// are folded away, so the cost follows the pixels. The running call always shows: if need be, on a row below the rest.
class TreeLayout {
public:
    enum class State : std::uint8_t { Future, Finished, Waiting, Active };

    struct Node {
        Trace::Call call;
        std::size_t row = 0;
        std::size_t parent = 0; ///< Its own index, for an outermost call.
        State state = State::Future;
        bool labelled = false; ///< Otherwise it is a dot.
        QRectF box{};
    };

    using LabelWidth = std::function<qreal(const Trace::Call&)>;

    TreeLayout(const Trace& trace, const Trace::Step& step, const QRectF& area, qreal labelHeight,
               LabelWidth labelWidth);

    /// Parents come before their children.
    [[nodiscard]] const std::vector<Node>& nodes() const { return m_nodes; }

    /// How many waiting calls are folded away between the running one and the node that it hangs from.
    [[nodiscard]] std::size_t foldedCalls() const { return m_foldedCalls; }

    /// The left and right ends of a call's stretch of the timeline.
    [[nodiscard]] std::pair<qreal, qreal> stretchOf(const Trace::Call& call) const;

private:
    [[nodiscard]] qreal roomOf(const Trace::Call& call) const;
    void addCallsIn(const Trace::Call* caller, std::size_t row, std::optional<std::size_t> parent);
    void dropCrowdedLabels();
    void fitRows();
    void markStack(const Trace::Step& step);
    [[nodiscard]] QRectF boxOf(const Node& node, qreal y) const;

    const Trace& m_trace;
    QRectF m_area;
    qreal m_labelHeight;
    LabelWidth m_labelWidth;
    std::vector<Node> m_nodes;
    std::vector<qreal> m_rows; ///< The middle of each. The last is kept for the running call.
    std::size_t m_foldedCalls = 0;
};

} // namespace hanoi
