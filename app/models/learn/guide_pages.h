#pragma once

#include "core/lessons/trace.h"
#include "learn/panes.h"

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

/// What one press of the remote shows in the guided lesson.
struct Page {
    Puzzle puzzle;
    Cue cue;
    QString headline;
    QString detail;
    std::optional<Position> ghosts{}; ///< Where the smallest disks are headed. They are lit, and outlined there.
    QStringList proof{};              ///< The base, the hypothesis and the step of an induction, as far as it has come.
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
