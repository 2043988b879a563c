#include "paper/slides.h"

#include "core/lessons/stepping.h"
#include "paper/map_drawing.h"
#include "paper/pane_drawing.h"

namespace hanoi {
namespace {

constexpr QRectF slide(0, 0, 960, 540);
constexpr qreal paneText = 16;
constexpr qreal titleHeight = 24;
constexpr qreal gap = 14;
constexpr qreal mapDetail = 300;

QString lastLinesOf(std::string_view output, int count) {
    constexpr std::size_t enough = 1000;
    const std::string_view tail = output.substr(output.size() - std::min(output.size(), enough));
    return QString::fromUtf8(tail).trimmed().section(u'\n', -count);
}

} // namespace

BoardDrawing boardOf(const Scene& scene, const Rules& rules) {
    return {scene.step.position,
            rules,
            smallest(scene.litDisks) & ~smallest(scene.litFrom - 1),
            scene.tags,
            {scene.litFrom, scene.pieceDisk, scene.pieceLabel}};
}

Slides::Slides(Walkthrough lesson, Inks inks, Panes::Set panes)
    : m_lesson(std::move(lesson)), m_inks(std::move(inks)), m_panes(panes) {
    // As in the window, a student's program always has its listing, and no counting or map.
    if (!m_lesson.method)
        m_panes = Panes::Code | (panes & (Panes::Stack | Panes::Tree));
    if (m_lesson.puzzle.rules.rodCount() > minRods)
        m_panes &= ~Panes::Set{Panes::Map};
}

std::vector<Count> Slides::stepsBetween(const Count& first, const Count& last, Stride stride) const {
    std::vector steps{first};
    while (steps.back() < last && std::ssize(steps) <= mostPages) {
        const Count next = nextStep(trace(), steps.back(), stride);
        steps.push_back(next > steps.back() ? std::min(next, last) : last);
    }
    return steps;
}

Booklet Slides::of(std::vector<Count> steps) const {
    const int pages = static_cast<int>(steps.size());
    return {tr("Tower of Hanoi"), slide.size(), pages,
            [slides = *this, steps = std::move(steps)](QPainter& painter, int page) {
                slides.draw(painter, sceneAt(slides.m_lesson, steps[static_cast<std::size_t>(page)]));
            }};
}

Booklet Slides::ofGuide(const Inks& inks, Language language) {
    std::vector<std::function<void(QPainter&)>> pages;
    for (const Stop& stop : GuidePages::stops()) {
        for (const Page& page : stop.pages) {
            const Slides slides(Walkthrough::builtIn(Method::Recursive, page.puzzle, language), inks, stop.panes);
            pages.emplace_back([slides, page, title = stop.title](QPainter& painter) {
                Scene scene = sceneAt(slides.m_lesson, page.cue.stepIn(slides.trace()), {.leapt = page.cue.leap});
                page.drawOn(scene);
                scene.progress = title;
                slides.draw(painter, scene, page.chalk);
            });
        }
    }
    return {tr("Tower of Hanoi"), slide.size(), static_cast<int>(pages.size()),
            [pages](QPainter& painter, int page) { pages[static_cast<std::size_t>(page)](painter); }};
}

void Slides::draw(QPainter& painter, const Scene& scene, const std::optional<Chalk>& chalk) const {
    painter.fillRect(slide, m_inks.paper);
    QRectF area = slide.adjusted(32, 26, -32, -14);
    writeLine(painter, takeBottom(area, 20, 6), scene.progress, {textFont(13), m_inks.muted});
    const QStringList proof = chalk ? chalk->proof : QStringList();
    if (shows(Panes::Code | Panes::Stack | Panes::Counting | Panes::Map) || !proof.isEmpty())
        drawSide(painter, takeRight(area, m_lesson.method ? 380 : 450, 26), scene, proof);
    drawCaption(painter, takeTop(area, 100, 4), scene.caption);
    if (shows(Panes::Tree)) {
        TreeStyle style = treeStyleOf(m_inks, area.width() > 600 ? 13 : 11);
        if (shows(Panes::Counting))
            style.label = &Counting::label;
        drawCallTree(painter, takeBottom(area, std::min(150.0, 0.42 * area.height()), gap), trace(), scene.step, style);
    }
    BoardDrawing board = boardOf(scene, m_lesson.puzzle.rules);
    if (chalk)
        board.marks = chalk->marks;
    drawBoard(painter, area, board, m_inks, 18);
}

void Slides::drawProof(QPainter& painter, QRectF area, const QStringList& proof) const {
    const QStringList names{tr("Base"), tr("Hypothesis"), tr("Step", "of an induction")};
    area = drawTitle(painter, area, proof.first()).adjusted(0, 4, 0, 0);
    const qreal height = std::min(area.height() / 3, 92.0) - (gap / 2);
    for (int part = 0; part < names.size(); ++part) {
        const bool newest = part + 2 == proof.size();
        QRectF box = takeTop(area, height, gap / 2);
        drawRounded(painter, box, 8, newest ? m_inks.tint : m_inks.paper,
                    QPen(newest ? m_inks.accent : m_inks.well, 1));
        box.adjust(12, 6, -10, -4);
        writeLine(painter, takeTop(box, 20), names[part], {strongFont(13), newest ? m_inks.accent : m_inks.muted});
        writeParagraph(painter, box, proof.value(part + 1), {textFont(paneText), m_inks.ink});
    }
}

void Slides::drawCaption(QPainter& painter, QRectF area, const Message& caption) const {
    const QColor colour = caption.tone == MessageLine::Trouble ? m_inks.warning : m_inks.ink;
    takeTop(area, writeParagraph(painter, area.adjusted(0, 0, 0, -42), caption.headline, {strongFont(23), colour}), 4);
    // A line must not end inside "n − 1".
    writeParagraph(painter, area,
                   QString(caption.detail).replace(QStringLiteral(" − "), QStringLiteral("\u00a0−\u00a0")),
                   {textFont(16), m_inks.muted});
}

QRectF Slides::drawTitle(QPainter& painter, QRectF area, const QString& title) const {
    writeLine(painter, takeTop(area, titleHeight), title, {strongFont(paneText), m_inks.ink});
    return area;
}

void Slides::drawSide(QPainter& painter, QRectF area, const Scene& scene, const QStringList& proof) const {
    // No height depends on the step, so that nothing jumps from one slide to the next.
    const bool stack = shows(Panes::Stack);
    const qreal upper = area.height() * (stack ? 0.6 : 1);
    // The counting would give away the result of its own proof.
    if (shows(Panes::Counting) && proof.isEmpty()) {
        Counting::Paragraphs paragraphs = Counting::moves(m_lesson);
        std::ranges::move(Counting::scale(m_lesson), std::back_inserter(paragraphs));
        drawCounting(painter, drawTitle(painter, takeTop(area, upper, gap), tr("Counting")), paragraphs, m_inks,
                     paneText);
    } else if (shows(Panes::Map)) {
        MapDrawing::of(m_lesson.puzzle, scene, mapDetail).draw(painter, takeTop(area, upper, gap), m_inks, 1);
    } else if (shows(Panes::Code)) {
        if (!m_lesson.method) {
            writeParagraph(painter, drawTitle(painter, takeBottom(area, 72, 4), tr("Output")),
                           lastLinesOf(scene.step.output, 3), {codeFont(11), m_inks.muted});
        }
        area = drawTitle(painter, area, tr("Code"));
        const QRectF room(area.topLeft(), QSizeF(area.width(), area.height() * (stack ? 0.56 : 1)));
        takeTop(area, drawCode(painter, room, m_lesson.listing.shownLines(), scene.line, m_inks, paneText), gap);
    }
    if (stack) {
        const QString title = m_lesson.method == Method::Iterative ? tr("Variables") : tr("Call stack");
        drawStack(painter, drawTitle(painter, area, title), scene.frames, m_inks, paneText);
    } else if (!proof.isEmpty()) {
        drawProof(painter, area, proof);
    }
}

} // namespace hanoi
