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
    struct Exercise {
        QString title;
        QString instructions;
        qreal workHeight = 0; ///< Of the part under the instructions.

        [[nodiscard]] qreal heightIn(qreal width) const;
    };

    [[nodiscard]] Exercise positionsExercise() const;
    [[nodiscard]] Exercise stackExercise(const Worksheet::Recursion& recursion) const;
    [[nodiscard]] static Exercise treeExercise(const Worksheet::Recursion& recursion);
    [[nodiscard]] std::size_t stackRows(const Worksheet::Recursion& recursion) const;

    void drawHeading(QRectF area);
    void drawFoot(QRectF area);
    void drawPuzzle(QRectF area);

    /// Writes the title and the instructions, and returns the room under them.
    QRectF pose(QRectF area, const Exercise& exercise);
    void drawPositions(QRectF area);
    void drawCallStack(QRectF area, const Worksheet::Recursion& recursion);
    void drawTree(const QRectF& area, const std::vector<Worksheet::Node>& tree);

    /// A box to write in. It shows its answer on the key, and on the sheet too if that is given.
    void drawBlank(const QRectF& box, const QString& answer, bool given);

    QPainter& m_painter;
    Worksheet m_sheet;
    int m_version;
    bool m_isKey;
    Inks m_inks;
};

} // namespace hanoi
