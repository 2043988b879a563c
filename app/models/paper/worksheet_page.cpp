#include "paper/worksheet_page.h"

#include "common/words.h"
#include "core/puzzle_options.h"
#include "paper/board_drawing.h"
#include "paper/pane_drawing.h"

#include <QLocale>

namespace hanoi {
namespace {

constexpr qreal textSize = 10;
constexpr qreal exerciseGap = 12;
constexpr qreal headingHeight = 24;
constexpr qreal underInstructions = 8;

int depthOf(const std::vector<Worksheet::Node>& tree) {
    return std::max(std::ranges::max(tree, {}, &Worksheet::Node::depth).depth, 1);
}

} // namespace

void WorksheetPage::draw(QSizeF size) {
    QRectF area({}, size);
    m_painter.fillRect(area, m_inks.paper);
    area.adjust(40, 34, -40, -30);
    drawHeading(takeTop(area, 26, 8));
    drawPuzzle(takeTop(area, m_sheet.puzzle.disks() > Worksheet::mostDisksInTwoRows ? 78 : 64, exerciseGap / 2));
    const QRectF foot = takeBottom(area, 12, exerciseGap);
    if (const std::optional<Worksheet::Recursion>& recursion = m_sheet.recursion) {
        const Exercise stack = stackExercise(*recursion);
        const Exercise tree = treeExercise(*recursion);
        const QRectF treeArea = takeBottom(area, tree.heightIn(area.width()), exerciseGap);
        const QRectF stackArea = takeBottom(area, stack.heightIn(area.width()), exerciseGap / 2);
        drawPositions(pose(area, positionsExercise()));
        drawCallStack(pose(stackArea, stack), *recursion);
        drawTree(pose(treeArea, tree), recursion->tree);
    } else {
        drawPositions(pose(area, positionsExercise()));
    }
    drawFoot(foot);
}

qreal WorksheetPage::Exercise::heightIn(qreal width) const {
    return headingHeight + heightOf(instructions, textFont(textSize), width) + underInstructions + workHeight;
}

WorksheetPage::Exercise WorksheetPage::positionsExercise() const {
    if (m_sheet.recursion) {
        return {tr("1. Draw the next positions"), tr("The program in exercise 2 solves the puzzle. Write down its next "
                                                     "moves, and draw the board after each.")};
    }
    return {tr("Draw the next positions"),
            tr("Go on toward the goal in the fewest moves. Write down each move, and draw the board after it. "
               "Where two ways are equally short, either is right.")};
}

/// One for each disk, so that their number does not give the depth away.
std::size_t WorksheetPage::stackRows(const Worksheet::Recursion& recursion) const {
    return std::max(recursion.step.stack.size(), static_cast<std::size_t>(m_sheet.puzzle.disks()));
}

WorksheetPage::Exercise WorksheetPage::stackExercise(const Worksheet::Recursion& recursion) const {
    const Move move = recursion.step.move.value();
    QString instructions =
        tr("The program is making move %1: disk %2 from %3 to %4. From the bottom up, write each call that has "
           "not returned, and the line that it is at. Some rows may stay empty.")
            .arg(Words::number(recursion.step.moves), QString::number(move.disk), Words::rod(move.from),
                 Words::rod(move.to));
    if (recursion.method == Method::FourRods)
        instructions += u' ' + tr("For n from 1 to 8, the best split is 0, 1, 1, 2, 3, 3, 4 and 5.");
    const auto lines = static_cast<qreal>(Listing(recursion.method, Language::Pseudocode).shownLines().size());
    const auto rows = static_cast<qreal>(stackRows(recursion));
    return {tr("2. Fill in the call stack"), instructions, std::min(std::max(15.5 * lines, 11 + (24 * rows)), 160.0)};
}

WorksheetPage::Exercise WorksheetPage::treeExercise(const Worksheet::Recursion& recursion) {
    QString instructions =
        tr("The top box stands for the call %1. Under each box are the calls that it makes, from left to right, "
           "except those with no disks to move.")
            .arg(QString::fromStdString(recursion.tree.front().call.signature()));
    if (recursion.method == Method::AnyPosition)
        instructions += u' ' + tr("Begin at the start, with this call's target as the goal. A box has n, the rod of "
                                  "disk n and the target: “2 A→B”, or “2 on B” if the disk is there already.");
    if (recursion.method == Method::FourRods)
        instructions += u' ' + tr("Write three(4, 2, A, B, C) as “3–4 A→B”.");
    return {tr("3. Complete the call tree"), instructions, 21.0 + (31 * depthOf(recursion.tree))};
}

void WorksheetPage::drawFoot(QRectF area) {
    const qreal seed = writeLine(m_painter, area, tr("Seed %1").arg(m_sheet.seed), {strongFont(9), m_inks.ink});
    // The command also makes the key, so students don't get it.
    if (m_isKey) {
        writeParagraph(m_painter, area.adjusted(seed + exerciseGap, 1, 0, 10),
                       QStringLiteral("hanoi --worksheet sheet.pdf %1 --seed %2")
                           .arg(QString::fromStdString(toFlags(m_sheet.puzzle)))
                           .arg(m_sheet.seed),
                       {codeFont(7), m_inks.muted, Qt::AlignRight});
    }
}

void WorksheetPage::drawHeading(QRectF area) {
    QRectF corner = takeRight(area, 200, exerciseGap);
    area.setLeft(area.left() + writeLine(m_painter, area, tr("Tower of Hanoi"), {strongFont(20), m_inks.ink}) +
                 exerciseGap);
    if (m_version > 0)
        writeLine(m_painter, area.translated(0, 3), tr("Version %1").arg(m_version), {textFont(12), m_inks.muted});
    if (m_isKey) {
        const QRectF badge = takeRight(corner, 120);
        drawRounded(m_painter, badge, 5, m_inks.ink);
        writeLine(m_painter, badge, tr("Answer key"), {strongFont(13), m_inks.paper, Qt::AlignHCenter});
    } else {
        const qreal name = writeLine(m_painter, corner.translated(0, 4), tr("Name"), {textFont(textSize), m_inks.ink});
        m_painter.setPen(QPen(m_inks.ink, 0.5));
        m_painter.drawLine(corner.bottomLeft() + QPointF(name + 6, -4), corner.bottomRight() + QPointF(0, -4));
    }
}

void WorksheetPage::drawPuzzle(QRectF area) {
    const Puzzle& puzzle = m_sheet.puzzle;
    for (const auto& [position, name] : {std::pair{puzzle.goal, tr("Goal")}, {puzzle.start, tr("Start")}}) {
        QRectF box = takeRight(area, 124, 1.5 * exerciseGap);
        writeLine(m_painter, takeTop(box, 12, 1), name, {strongFont(9), m_inks.ink});
        drawBoard(m_painter, box, {.position = position, .rules = puzzle.rules, .lit = 0, .showsRules = false}, m_inks,
                  7);
    }
    QString rules = tr("Move one disk at a time, and never onto a smaller one. Disk 1 is the smallest.");
    if (puzzle.rules.kind() != Rules::Kind::Classic) {
        QStringList moves;
        for (const auto& [from, to] : puzzle.rules.steps())
            moves << Words::rod(from) + u'→' + Words::rod(to);
        rules += u' ' + tr("The only moves allowed are %1.").arg(QLocale().createSeparatedList(moves));
    }
    writeParagraph(m_painter, area, rules, {textFont(textSize), m_inks.ink});
}

QRectF WorksheetPage::pose(QRectF area, const Exercise& exercise) {
    m_painter.setPen(QPen(m_inks.faint, 0.5));
    m_painter.drawLine(area.topLeft(), area.topRight());
    writeLine(m_painter, takeTop(area, headingHeight).translated(0, 2), exercise.title, {strongFont(12), m_inks.ink});
    takeTop(area, writeParagraph(m_painter, area, exercise.instructions, {textFont(textSize), m_inks.ink}),
            underInstructions);
    return area;
}

void WorksheetPage::drawBlank(const QRectF& box, const QString& answer, bool given) {
    drawRounded(m_painter, box, 4, given ? m_inks.well : m_inks.paper, QPen(m_inks.muted, 0.6));
    QFont font = codeFont(textSize);
    font.setBold(!given);
    if (given || m_isKey)
        writeLine(m_painter, box, answer, {font, m_inks.ink, Qt::AlignHCenter});
}

void WorksheetPage::drawPositions(QRectF area) {
    const std::vector<Position>& positions = m_sheet.positions;
    const int count = static_cast<int>(positions.size());
    const bool oneRow = m_sheet.recursion && m_sheet.puzzle.disks() > Worksheet::mostDisksInTwoRows;
    const int usualColumns = count > 4 ? 3 : 2;
    const int columns = oneRow ? 4 : usualColumns;
    const int rows = (count + columns - 1) / columns;
    const QSizeF cell((area.width() + (2 * exerciseGap)) / columns, std::min((area.height() + 6) / rows, 150.0));
    // A taller board would only put empty room between a caption and its rods.
    const qreal tallest = (oneRow ? 50 : 40) + (10.5 * std::max(m_sheet.puzzle.disks(), 5));
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const int column = index % columns;
        QRectF box(area.left() + (column * cell.width()), area.top() + (row * cell.height()),
                   cell.width() - (2 * exerciseGap), std::min(cell.height() - 8, tallest));
        BoardDrawing board{.position = positions[static_cast<std::size_t>(index)],
                           .rules = m_sheet.puzzle.rules,
                           .lit = 0,
                           .showsRules = false};
        const int number = m_sheet.movesMade + index;
        QString caption = number == 0 ? tr("At the start") : tr("After move %1").arg(number);
        if (index > 0) {
            const Move move = moveBetween(positions[static_cast<std::size_t>(index) - 1], board.position);
            const auto answer = [this](const QString& text) { return m_isKey ? text : QStringLiteral("___"); };
            caption = tr("Move %1: disk %2 from %3 to %4")
                          .arg(QString::number(number), answer(QString::number(move.disk)),
                               answer(Words::rod(move.from)), answer(Words::rod(move.to)));
            if (oneRow)
                caption.replace(QStringLiteral(": "), QStringLiteral(":\n"));
            board.lit = only(move.disk);
            board.blank = !m_isKey;
        }
        writeParagraph(m_painter, takeTop(box, oneRow ? 24 : 14, 2), caption,
                       {index == 0 ? strongFont(9) : textFont(9), m_inks.ink});
        drawBoard(m_painter, box, board, m_inks, 7);
    }
}

void WorksheetPage::drawCallStack(QRectF area, const Worksheet::Recursion& recursion) {
    const Trace::Step& step = recursion.step;
    QRectF table = takeRight(area, 240, 2 * exerciseGap);
    const Listing listing(recursion.method, Language::Pseudocode);
    drawCode(m_painter, area, listing.shownLines(), 0, m_inks, textSize + 1);

    constexpr qreal lineColumn = 44;
    QRectF titles = takeTop(table, 11);
    writeLine(m_painter, takeRight(titles, lineColumn), tr("Line"), {textFont(8), m_inks.muted, Qt::AlignHCenter});
    writeLine(m_painter, titles, tr("Call"), {textFont(8), m_inks.muted, Qt::AlignHCenter});
    const std::size_t rows = stackRows(recursion);
    const qreal height = std::min(table.height() / static_cast<qreal>(rows), 28.0);
    for (std::size_t depth = rows; depth-- > 0;) {
        const Trace::Frame* frame = depth < step.stack.size() ? &step.stack[depth] : nullptr;
        QRectF row = takeTop(table, height - 2, 2);
        const QRectF line = takeRight(row, lineColumn, 2);
        drawBlank(row, frame ? QString::fromStdString(frame->call.signature()) : QString(), depth == 0);
        drawBlank(line, frame ? QString::number(listing.numberOf(frame->line)) : QString(), false);
    }
}

void WorksheetPage::drawTree(const QRectF& area, const std::vector<Worksheet::Node>& tree) {
    const qreal column = area.width() / (tree.back().column + 1);
    const QSizeF size(std::min(column - 4, 90.0), 21);
    const qreal row = (area.height() - size.height()) / depthOf(tree);
    const auto boxOf = [&](const Worksheet::Node& node) {
        return QRectF(
            {area.left() + ((node.column + 0.5) * column) - (size.width() / 2), area.top() + (node.depth * row)}, size);
    };
    for (const Worksheet::Node& node : tree) {
        const QRectF box = boxOf(node);
        const QRectF caller = boxOf(tree[node.parent]);
        m_painter.setPen(QPen(m_inks.muted, 0.6));
        if (node.depth > 0)
            m_painter.drawLine(QLineF(caller.center().x(), caller.bottom(), box.center().x(), box.top()));
        drawBlank(box, callLabel(node.call), node.given);
    }
}

} // namespace hanoi
