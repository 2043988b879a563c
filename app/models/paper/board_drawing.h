#pragma once

#include "board/board_model.h"
#include "paper/inks.h"

namespace hanoi {

struct BoardDrawing {
    /// Disks that are boxed together, if there is a label.
    struct Piece {
        int smallest = 1;
        int largest = 1;
        QString label{};
    };

    Position position;
    Rules rules;
    DiskSet lit = ~DiskSet{0}; ///< The others are pale.
    QStringList tags{};        ///< Beside each rod's letter.
    Piece piece{};
    std::optional<Marks> marks{}; ///< Ghosts and a move's arrow. Even empty ones keep room above the rods.
    bool blank = false;           ///< Leaves the disks for a student to draw.
    bool showsRules = true;       ///< Draws the allowed moves, where the rules forbid some.
};

/// `textSize` is that of the rods' letters.
void drawBoard(QPainter& painter, QRectF area, const BoardDrawing& board, const Inks& inks, qreal textSize);

} // namespace hanoi
