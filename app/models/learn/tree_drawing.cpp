#include "learn/tree_drawing.h"

#include "common/words.h"

#include <QPainter>

namespace hanoi {
namespace {

using Node = TreeLayout::Node;
using State = TreeLayout::State;

QString labelOf(const Trace::Call& call, const TreeStyle& style) {
    return style.label ? style.label(call) : callLabel(call);
}

void drawStretch(QPainter& painter, const QRectF& area, const TreeLayout& tree, const Node& node, QColor colour) {
    const auto [left, right] = tree.stretchOf(node.call);
    colour.setAlphaF(0.09F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(QPointF(left, node.box.center().y()), QPointF(right, area.bottom())), 4, 4);
}

void drawFoldNote(QPainter& painter, const QRectF& area, const TreeLayout& tree, const TreeStyle& style) {
    const QRectF box = tree.nodes().back().box;
    const bool onLeft = box.center().x() > area.center().x();
    const qreal gap = box.height() / 3;
    const QRectF beside(QPointF(onLeft ? area.left() : box.right() + gap, box.top()),
                        QPointF(onLeft ? box.left() - gap : area.right(), box.bottom()));
    const int folded = static_cast<int>(tree.foldedCalls());
    painter.setPen(style.muted);
    painter.drawText(beside, static_cast<int>(Qt::AlignVCenter | (onLeft ? Qt::AlignRight : Qt::AlignLeft)),
                     QCoreApplication::translate("CallTree", "%n call(s) folded away above it", nullptr, folded));
}

void drawNode(QPainter& painter, const Node& node, const TreeStyle& style) {
    // Future calls are hollow and the others filled, so that colour is not all that tells them apart.
    const auto state = static_cast<std::size_t>(node.state);
    const std::array fills{style.paper, node.labelled ? style.well : style.muted,
                           node.labelled ? style.tint : style.accent, style.accent};
    const std::array outlines{style.faint, fills[state], style.accent, style.accent};
    const std::array inks{style.muted, style.ink, style.ink, style.paper};
    painter.setPen(QPen(outlines[state], style.font.pixelSize() / 13.0));
    painter.setBrush(fills[state]);
    painter.drawRoundedRect(node.box, node.box.height() / 2, node.box.height() / 2);
    if (node.labelled) {
        painter.setPen(inks[state]);
        painter.drawText(node.box, Qt::AlignCenter, labelOf(node.call, style));
    }
}

} // namespace

QString callLabel(const Trace::Call& call) {
    if (!call.task) {
        QStringList values;
        for (const Trace::Variable& argument : call.arguments)
            values << QString::fromStdString(argument.value).remove(u'\'');
        const QString label = values.isEmpty() ? QString::fromStdString(call.function) : values.join(u' ');
        constexpr int longest = 16;
        return label.size() > longest ? label.left(longest - 1) + u'…' : label;
    }
    const auto& [largest, from, to, smallest] = *call.task;
    if (call.task->disks() < 1)
        return QString::number(largest);
    if (from == to)
        return QCoreApplication::translate("CallTree", "%1 on %2").arg(largest).arg(Words::rod(to));
    // With four rods, a call of three() is always a range, which tells it from a call of four().
    const bool range = smallest > 1 || call.function == "three";
    const QString disks = range ? QStringLiteral("%1–%2").arg(smallest).arg(largest) : QString::number(largest);
    return QStringLiteral("%1 %2→%3").arg(disks, Words::rod(from), Words::rod(to));
}

TreeLayout layOutCallTree(const QRectF& area, const Trace& trace, const Trace::Step& step, const TreeStyle& style) {
    const qreal height = style.font.pixelSize() * 1.75;
    const auto widthOf = [height, style, metrics = QFontMetricsF(style.font)](const Trace::Call& call) {
        const qreal text = std::max(metrics.horizontalAdvance(callLabel(call)),
                                    style.label ? metrics.horizontalAdvance(style.label(call)) : 0);
        return text + (0.7 * height);
    };
    const auto [shown, place] = trace.treeAt(step.number);
    if (shown == &trace)
        return {trace, step, area, height, widthOf};
    // A move that is held back for a prediction is not yet made in the other trace either.
    const bool heldBack = shown->at(place).moves != step.moves;
    return {*shown, shown->at(heldBack ? shown->stepOfMove(step.moves) : place), area, height, widthOf};
}

void drawCallTree(QPainter& painter, const QRectF& area, const Trace& trace, const Trace::Step& step,
                  const TreeStyle& style) {
    const TreeLayout tree = layOutCallTree(area, trace, step, style);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(style.font);
    const auto running = std::ranges::find(tree.nodes(), State::Active, &Node::state);
    if (running != tree.nodes().end() && style.aboveTimeline)
        drawStretch(painter, area, tree, *running, style.accent);
    for (const Node& node : tree.nodes()) {
        const bool onStack = node.state >= State::Waiting;
        const bool folded = node.state == State::Active && tree.foldedCalls() > 0;
        painter.setPen(QPen(onStack ? style.accent : style.faint, style.font.pixelSize() / (onStack ? 6.0 : 13.0),
                            folded ? Qt::DotLine : Qt::SolidLine));
        // A folded edge may come from far to one side, and must pass above the note there.
        painter.drawLine(tree.nodes()[node.parent].box.center(),
                         QPointF(node.box.center().x(), folded ? node.box.top() : node.box.center().y()));
    }
    for (const Node& node : tree.nodes()) {
        if (node.state != State::Active)
            drawNode(painter, node, style);
    }
    // Its label may be wider than its room, so it goes on top of its neighbours.
    if (running != tree.nodes().end())
        drawNode(painter, *running, style);
    if (tree.foldedCalls() > 0)
        drawFoldNote(painter, area, tree, style);
    painter.restore();
}

} // namespace hanoi
