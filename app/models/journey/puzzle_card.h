#pragma once

#include "core/route.h"

#include <QCoreApplication>
#include <QVariantMap>

namespace hanoi {

/// What the home view and the records show of a puzzle.
class PuzzleCard {
    Q_DECLARE_TR_FUNCTIONS(PuzzleCard)

public:
    /// For a PuzzlePicture: the whole `puzzle`, and its `start`, `goal`, `goalRod` (or -1), `rods` and `rules`.
    static QVariantMap picture(const Puzzle& puzzle);

    /// "5 disks, 4 rods, best possible 13 moves". The last part is left out unless it is proved.
    static QString facts(const Puzzle& puzzle, const Distance& fewest);
};

} // namespace hanoi
