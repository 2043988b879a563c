#include "paper/pane_drawing.h"

namespace hanoi {
namespace {

class StackPane {
    Q_DECLARE_TR_FUNCTIONS(StackPane)
};

// In units of the text's size.
constexpr qreal lineHeight = 1.4;
constexpr qreal frameHeight = 1.9;
constexpr qreal mostForVariables = 3.2;
constexpr qreal codeLetterWidth = 0.605;

/// Text shrinks to this share of its size before any of it is left out.
constexpr qreal leastShare = 0.65;

qreal sizeWithin(qreal fitting, qreal textSize) {
    return std::floor(std::clamp(fitting, leastShare * textSize, textSize));
}

void drawFrame(QPainter& painter, QRectF& area, const Scene::Frame& frame, bool running, const Inks& inks, qreal size) {
    const QFont small = codeFont(0.75 * size);
    qreal variables = 0;
    if (running && !frame.variables.isEmpty())
        variables = std::min(heightOf(frame.variables, small, area.width() - (2.2 * size)), mostForVariables * size);
    QRectF box = takeTop(area, ((frameHeight - 0.2) * size) + variables, 0.2 * size);
    drawRounded(painter, box, 0.4 * size, running ? inks.tint : inks.paper, QPen(running ? inks.tint : inks.well, 1));
    box.adjust(1.6 * size, 0, -0.6 * size, 0);
    QRectF row = takeTop(box, box.height() - variables, -0.25 * size);
    drawRounded(painter, {row.left() - (1.1 * size), row.center().y() - (0.35 * size), 0.7 * size, 0.7 * size}, size,
                inks.disk(frame.disk));
    row.setLeft(row.left() + writeLine(painter, row, frame.call, {codeFont(size), inks.ink}) + (size / 2));
    writeLine(painter, row, frame.status, {textFont(0.85 * size), running ? inks.accent : inks.muted, Qt::AlignRight});
    if (variables > 0)
        writeParagraph(painter, box, frame.variables, {small, inks.muted});
}

Lettering letteringOf(Counting::Paragraph::Style style, const Inks& inks, qreal size) {
    switch (style) {
    case Counting::Paragraph::Style::Heading: return {strongFont(size), inks.accent};
    case Counting::Paragraph::Style::Formulas: return {codeFont(size), inks.ink};
    case Counting::Paragraph::Style::Aside: return {textFont(size), inks.muted};
    case Counting::Paragraph::Style::Text: break;
    }
    return {textFont(size), inks.ink};
}

} // namespace

qreal drawCode(QPainter& painter, QRectF area, const QStringList& lines, int current, const Inks& inks,
               qreal textSize) {
    const int count = static_cast<int>(lines.size());
    const int gutter = static_cast<int>(QString::number(count).size()) + 2;
    const auto longest = static_cast<int>(std::ranges::max(lines, {}, &QString::size).size());
    const qreal size = sizeWithin(
        std::min(area.width() / codeLetterWidth / (longest + gutter), area.height() / lineHeight / count), textSize);
    const int shown = std::min(count, static_cast<int>(area.height() / lineHeight / size));
    const int first = std::clamp(current - (shown / 2), 1, count - shown + 1);
    const qreal letter = codeLetterWidth * size;
    for (int number = first; number < first + shown; ++number) {
        const QRectF row = takeTop(area, lineHeight * size);
        if (number == current)
            drawRounded(painter, row, 0.3 * size, inks.tint);
        writeLine(painter, {row.topLeft(), QSizeF((gutter - 1.2) * letter, row.height())}, QString::number(number),
                  {codeFont(0.85 * size), number == current ? inks.accent : inks.muted, Qt::AlignRight});
        writeLine(painter, row.adjusted(gutter * letter, 0, 0, 0), QString(lines[number - 1]).replace(u'\t', "    "),
                  {codeFont(size), inks.ink});
    }
    return shown * lineHeight * size;
}

void drawStack(QPainter& painter, QRectF area, const std::vector<Scene::Frame>& frames, const Inks& inks,
               qreal textSize) {
    const int count = static_cast<int>(frames.size());
    constexpr qreal variablesRow = mostForVariables / frameHeight;
    const qreal size = sizeWithin(area.height() / frameHeight / (count + variablesRow), textSize);
    const int rows = std::max(static_cast<int>((area.height() / frameHeight / size) - variablesRow), 3);
    const int onTop = count <= rows ? count : rows - 2;
    for (int index = 0; index < onTop; ++index)
        drawFrame(painter, area, frames[static_cast<std::size_t>(index)], index == 0, inks, size);
    if (onTop < count) {
        writeLine(painter, takeTop(area, frameHeight * size),
                  StackPane::tr("%n more call(s)", nullptr, count - onTop - 1),
                  {textFont(size), inks.muted, Qt::AlignHCenter});
        drawFrame(painter, area, frames.back(), false, inks, size);
    }
}

void drawCounting(QPainter& painter, QRectF area, const Counting::Paragraphs& paragraphs, const Inks& inks,
                  qreal textSize) {
    const auto gapBefore = [](const Counting::Paragraph& paragraph, qreal size) {
        return size * (paragraph.style == Counting::Paragraph::Style::Heading ? 0.9 : 0.35);
    };
    const auto roomFor = [&](const Counting::Paragraph& paragraph, qreal size) {
        return gapBefore(paragraph, size) +
               heightOf(paragraph.text, letteringOf(paragraph.style, inks, size).font, area.width());
    };
    const auto fits = [&](qreal size) {
        qreal height = 0;
        for (const Counting::Paragraph& paragraph : paragraphs)
            height += roomFor(paragraph, size);
        return height <= area.height();
    };
    qreal size = textSize;
    while (size - 1 >= leastShare * textSize && !fits(size))
        --size;
    for (const Counting::Paragraph& paragraph : paragraphs) {
        // A heading must not be the last thing shown.
        const bool heads = paragraph.style == Counting::Paragraph::Style::Heading && &paragraph != &paragraphs.back();
        if (roomFor(paragraph, size) + (heads ? roomFor(*std::next(&paragraph), size) : 0) > area.height())
            return;
        takeTop(area, gapBefore(paragraph, size));
        takeTop(area, writeParagraph(painter, area, paragraph.text, letteringOf(paragraph.style, inks, size)));
    }
}

TreeStyle treeStyleOf(const Inks& inks, qreal textSize) {
    return {codeFont(textSize), inks.paper, inks.ink, inks.muted, inks.faint, inks.well, inks.accent, inks.tint};
}

} // namespace hanoi
