#pragma once

#include "core/position.h"
#include "paper/inks.h"

namespace hanoi {

struct BoardDrawing {
    Position position;
    Rules rules;
    DiskSet lit = ~DiskSet{0};        ///< The others are pale.
    QStringList tags{};               ///< Beside each rod's letter.
    bool blank = false;               ///< Leaves the disks for a student to draw.
    bool arrows = true;               ///< Shows the allowed moves, where the rules forbid some.
    std::optional<Position> ghosts{}; ///< Where the smallest disks are outlined.
};

/// `textSize` is that of the rods' letters.
void drawBoard(QPainter& painter, QRectF area, const BoardDrawing& board, const Inks& inks, qreal textSize);

} // namespace hanoi
