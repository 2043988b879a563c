#pragma once

#include "learn/tree_layout.h"

#include <QColor>
#include <QFont>

class QPainter;

namespace hanoi {

/// How a call tree looks. The colours here are for black on white.
struct TreeStyle {
    QFont font; ///< With a size in pixels, which sets the size of the nodes.
    QColor paper = Qt::white;
    QColor ink = Qt::black;
    QColor muted = Qt::darkGray;
    QColor faint = Qt::gray;
    QColor well = Qt::lightGray;
    QColor accent = Qt::black;
    QColor tint = Qt::white;
    bool aboveTimeline = false; ///< A band then leads from the running call down to its stretch.

    /// Replaces callLabel(). A node keeps at least the size that its usual label needs, so a blank can be filled in.
    std::function<QString(const Trace::Call&)> label{};
};

/// "3 A→B", or the call's arguments if its task is not known.
QString callLabel(const Trace::Call& call);

/// `area` spans the timeline from end to end.
TreeLayout layOutCallTree(const QRectF& area, const Trace& trace, const Trace::Step& step, const TreeStyle& style);
void drawCallTree(QPainter& painter, const QRectF& area, const Trace& trace, const Trace::Step& step,
                  const TreeStyle& style);

inline void drawCallTree(QPainter& painter, const QRectF& area, const Trace& trace, const Count& step,
                         const TreeStyle& style) {
    drawCallTree(painter, area, trace, trace.at(step), style);
}

} // namespace hanoi
