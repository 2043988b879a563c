#pragma once

#include "learn/guide_pages.h"
#include "learn/scene.h"
#include "paper/board_drawing.h"
#include "paper/booklet.h"

namespace hanoi {

/// A lesson as it looks on slides: the board, the caption and some of the panes.
class Slides {
    Q_DECLARE_TR_FUNCTIONS(Slides)

public:
    static constexpr int mostPages = 500;

    Slides(Walkthrough lesson, Inks inks, Panes::Set panes);

    [[nodiscard]] const Trace& trace() const { return *m_lesson.trace; }

    /// The steps from `first` to `last`, both included. It stops at one more than mostPages.
    [[nodiscard]] std::vector<Count> stepsBetween(const Count& first, const Count& last, Stride stride) const;

    /// One page for each step.
    [[nodiscard]] Booklet of(std::vector<Count> steps) const;

    /// The guided lesson, with one page for each press of the remote.
    static Booklet ofGuide(const Inks& inks, Language language);

private:
    [[nodiscard]] bool shows(Panes::Set panes) const { return (m_panes & panes) != 0; }
    void draw(QPainter& painter, const Scene& scene, const std::optional<Chalk>& chalk = {}) const;
    void drawCaption(QPainter& painter, QRectF area, const Message& caption) const;
    void drawProof(QPainter& painter, QRectF area, const QStringList& proof) const;
    void drawSide(QPainter& painter, QRectF area, const Scene& scene, const QStringList& proof) const;

    /// Returns the room under the title.
    QRectF drawTitle(QPainter& painter, QRectF area, const QString& title) const;

    Walkthrough m_lesson;
    Inks m_inks;
    Panes::Set m_panes;
};

BoardDrawing boardOf(const Scene& scene, const Rules& rules);

} // namespace hanoi
