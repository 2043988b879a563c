#pragma once

#include "learn/counting.h"
#include "learn/scene.h"
#include "learn/tree_drawing.h"
#include "paper/inks.h"

namespace hanoi {

// The panes of a lesson. `textSize` is the largest that each may use.

/// Numbered lines, with line `current` marked unless it is 0. Of a long listing it shows the part around that line.
/// Returns its height.
qreal drawCode(QPainter& painter, QRectF area, const QStringList& lines, int current, const Inks& inks, qreal textSize);

/// The innermost frame is on top. A stack that is too deep keeps both its ends.
void drawStack(QPainter& painter, QRectF area, const std::vector<Scene::Frame>& frames, const Inks& inks,
               qreal textSize);

/// As many of the paragraphs as fit.
void drawCounting(QPainter& painter, QRectF area, const Counting::Paragraphs& paragraphs, const Inks& inks,
                  qreal textSize);

/// For drawCallTree().
TreeStyle treeStyleOf(const Inks& inks, qreal textSize);

} // namespace hanoi
