#pragma once

#include "learn/walkthrough.h"

namespace hanoi {

/// How a step is being looked at.
struct Viewpoint {
    int frame = 0;      ///< The frame that the panes show, counted from the innermost.
    bool leapt = false; ///< The innermost call was stepped over, so the step is seen from its caller.
    bool predicting = false;
    bool asking = false;         ///< The step is a move that is held back for the class to predict.
    std::optional<Move> guess{}; ///< The answer that led to this step.
};

/// All that the panes show at a step. They agree because they all read this.
struct Scene {
    struct Frame {
        QString call;
        QString status;
        QString variables; ///< "n = 2, source = C", then the locals.
        int disk = 0;      ///< The largest that it is meant to move, if that is known.
    };

    Trace::Step step;
    Message caption;
    QString progress;
    int litFrom = 1;
    int litDisks = 0;
    int pieceDisk = 0; ///< The disks from litFrom to this one are boxed as one piece, if it has a label.
    QString pieceLabel;
    QStringList tags;          ///< For each rod; empty where it has none.
    int line = 0;              ///< Among the listing's shown lines, from 1.
    std::vector<Frame> frames; ///< Innermost first.
};

Scene sceneAt(const Walkthrough& walkthrough, const Count& step, const Viewpoint& view = {});

} // namespace hanoi
