#pragma once

#include "board/board_model.h"
#include "learn/panes.h"
#include "learn/scene.h"

#include <QCoreApplication>

namespace hanoi {

/// Picks out a step: the first of a kind and a depth of stack, once some moves have been made.
struct Cue {
    Count moves;
    Trace::Kind kind = Trace::Kind::Start;
    std::size_t depth = 0;
    bool leap = false; ///< The step ends a call that is shown as one leap.

    [[nodiscard]] Count stepIn(const Trace& trace) const;
};

/// What a teacher would draw on and beside the board.
struct Chalk {
    Marks marks{};
    QString piece{};     ///< The label of a box around all the disks but the largest.
    QStringList proof{}; ///< An induction's title, then its base, hypothesis and step as far as it has come.
};

/// What one press of the remote shows in the guided lesson.
struct Page {
    Puzzle puzzle;
    Cue cue;
    QString headline;
    QString detail;
    Chalk chalk{};

    /// Puts the page's words in place of those that its step has in a free lesson.
    void drawOn(Scene& scene) const;
};

struct Stop {
    QString title;
    Panes::Set panes = 0;
    std::vector<Page> pages;
};

/// The script of the guided lesson.
class GuidePages {
    Q_DECLARE_TR_FUNCTIONS(GuidePages)

public:
    static std::vector<Stop> stops();

private:
    static Stop oneDisk();
    static Stop twoDisks();
    static Stop threeDisks();
    static Stop code();
    static Stop itWorks();
    static Stop stack();
    static Stop tree();
    static Stop count();
    static Stop noShorter();
    static Stop anyPosition();
};

} // namespace hanoi
