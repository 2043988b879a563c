#pragma once

#include "paper/inks.h"
#include "paper/worksheet.h"

namespace hanoi {

/// Lays a worksheet out on one page, in points, with its blanks empty or filled in.
class WorksheetPage {
    Q_DECLARE_TR_FUNCTIONS(WorksheetPage)

public:
    /// `version` counts from 1, and is 0 for a sheet that has no others beside it.
    WorksheetPage(QPainter& painter, Worksheet sheet, int version, bool isKey)
        : m_painter(painter), m_sheet(std::move(sheet)), m_version(version), m_isKey(isKey) {}

    void draw(QSizeF size);

private:
    void drawHeading(QRectF area);
    void drawPuzzle(QRectF area);
    void drawPositions(QRectF area);
    void drawStackExercise(QRectF area, const Worksheet::Recursion& recursion);
    void drawTreeExercise(QRectF area, const Worksheet::Recursion& recursion);

    /// Takes an exercise's title and instructions off the top of its area.
    void drawTask(QRectF& area, const QString& title, const QString& instructions);

    /// A box to write in. It shows its answer on the key, and on the sheet too if that is given.
    void drawBlank(const QRectF& box, const QString& answer, bool given);

    QPainter& m_painter;
    Worksheet m_sheet;
    int m_version;
    bool m_isKey;
    Inks m_inks;
};

} // namespace hanoi
