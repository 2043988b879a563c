#include "paper/paper.h"

#include "common/words.h"
#include "learn/learn.h"
#include "paper/map_drawing.h"
#include "paper/pane_drawing.h"

#include <QBuffer>

namespace hanoi {

bool Paper::showsLesson() const {
    return m_stage.current() == m_learn.lesson();
}

QStringList Paper::goalTags(const Puzzle& puzzle) {
    QStringList tags;
    for (const Rod rod : puzzle.rules.rods()) {
        QStringList disks;
        for (int disk = puzzle.disks(); disk > 0; --disk) {
            if (puzzle.goal.rodOf(disk) == rod)
                disks << QString::number(disk);
        }
        if (disks.isEmpty())
            tags << QString();
        else
            tags << (puzzle.goal.towerRod() ? tr("Goal") : tr("Goal: %1").arg(disks.join(", ")));
    }
    return tags;
}

void Paper::saveGuide(QObject* theme) {
    const Language language = choice(m_learn.settings()->language, Language::Java);
    savePdf(Slides::ofGuide(Inks::of(*theme), language), tr("guided-lesson"));
}

void Paper::exportBoard(QObject* theme) {
    const Inks inks = Inks::of(*theme);
    const Puzzle& puzzle = m_stage.current()->puzzle();
    const BoardModel& shown = *m_stage.current()->board();
    BoardDrawing board = showsLesson() ? boardOf(m_learn.lesson()->scene(), puzzle.rules)
                                       : BoardDrawing{shown.position(), puzzle.rules, ~DiskSet{0}, goalTags(puzzle)};
    board.marks = shown.marks();
    savePng(tr("board"), {2560, 1440}, inks.paper,
            [&](QPainter& painter, const QRectF& area) { drawBoard(painter, area, board, inks, 56); });
}

void Paper::exportMap(QObject* theme) {
    const Inks inks = Inks::of(*theme);
    savePng(tr("map"), {1920, 1720}, inks.paper, [&](QPainter& painter, const QRectF& area) {
        MapDrawing::of(m_map, area.width() / 2).draw(painter, area, inks, 3);
    });
}

void Paper::exportTree(QObject* theme) {
    const Inks inks = Inks::of(*theme);
    const LessonModel& lesson = *m_learn.lesson();
    savePng(tr("call-tree"), {2560, 960}, inks.paper, [&](QPainter& painter, const QRectF& area) {
        drawCallTree(painter, area, lesson.trace(), lesson.scene().step, treeStyleOf(inks, 42));
    });
}

void Paper::savePdf(const Booklet& booklet, const QString& name) {
    m_desk.askToWrite(tr("Save as PDF"), tr("PDF documents (*.pdf)"), name + ".pdf", toPdf(booklet));
}

void Paper::savePng(const QString& name, QSize pixels, const QColor& paper,
                    const std::function<void(QPainter&, const QRectF&)>& draw) {
    constexpr qreal margin = 80;
    QImage image(pixels, QImage::Format_RGB32);
    image.fill(paper);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter, QRectF(image.rect()).adjusted(margin, margin, -margin, -margin));
    painter.end();
    QBuffer png;
    image.save(&png, "PNG");
    m_desk.askToWrite(tr("Export a picture"), tr("PNG pictures (*.png)"), name + ".png", png.data());
}

} // namespace hanoi
