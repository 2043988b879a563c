#include "learn/counting.h"

#include "common/words.h"
#include "core/lessons/recursions.h"
#include "learn/tree_drawing.h"

#include <QLocale>

namespace hanoi {
namespace {

using enum Counting::Paragraph::Style;

Count movesOf(Method method, int disks, Rod target) {
    return disks == 0 ? 0 : traceOf(method, Position::tower(disks, Rod::A), target)->moveCount();
}

/// T(n) = factor·T(n − 1) + factor − 1, put into itself a line at a time, down to its value.
QString unfolding(int disks, unsigned factor, int base) {
    constexpr int stepsShown = 3;
    const QString name = QStringLiteral("T(%1)").arg(disks);
    QStringList sides;
    for (int steps = 1; steps <= std::min(disks - base, stepsShown + 1); ++steps) {
        const QString side = QStringLiteral("%1·T(%2) + %3")
                                 .arg(Words::number(power(factor, steps)), QString::number(disks - steps),
                                      Words::number(power(factor, steps) - 1));
        sides << (steps <= stepsShown || steps == disks - base ? side : QStringLiteral("…"));
    }
    sides << Words::power(static_cast<int>(factor), disks) + " − 1" << Words::number(power(factor, disks) - 1);
    return name + " = " + sides.join(u'\n' + QString(name.size(), u' ') + " = ");
}

} // namespace

Counting::Paragraphs Counting::moves(const Walkthrough& lesson) {
    const int disks = lesson.puzzle.disks();
    switch (*lesson.method) {
    case Method::AnyPosition: return anyPosition(*lesson.trace);
    case Method::Adjacent: return adjacent(disks);
    case Method::Cyclic: return cyclic(*lesson.trace, disks);
    case Method::FourRods: return fourRods(disks);
    default: return classic(disks, lesson.method == Method::FromOne ? 1 : 0);
    }
}

Counting::Paragraphs Counting::classic(int disks, int base) {
    return {{Heading, tr("T(n) = 2·T(n − 1) + 1 moves, and T(%1) = %1").arg(base)},
            {Formulas, unfolding(disks, 2, base)},
            {Aside, tr("No solution is shorter: the largest disk can't move until all the others are on the third "
                       "rod, and then they all have to come back on top of it.")}};
}

Counting::Paragraphs Counting::anyPosition(const Trace& trace) {
    QStringList lines;
    // The first sub-call of each call finds its disks as they were at the start.
    for (auto calls = trace.callsIn(nullptr, 1); !calls.empty(); calls = trace.callsIn(calls.data(), 1)) {
        const auto& [disk, from, to, smallest] = *calls.front().task;
        const QString cost =
            from == to ? QStringLiteral("0")
                       : QStringLiteral("1 + T(%1) = %2").arg(disk - 1).arg(Words::number(power(2, disk - 1)));
        lines << (from == to ? tr("Disk %1 stays on %2: %3").arg(disk).arg(Words::rod(to), cost)
                             : tr("Disk %1, %2 to %3: %4").arg(disk).arg(Words::rod(from), Words::rod(to), cost));
    }
    lines << tr("In all: %1").arg(Words::moves(trace.moveCount()));
    return {{Heading, tr("Each disk that has to move costs one move and one tower")},
            {Formulas, lines.join(u'\n')},
            {Aside, tr("When disk n moves, the smaller ones stand as a tower, and bringing them on top takes "
                       "T(n − 1) = 2ⁿ⁻¹ − 1 moves. No way to gather this position is shorter.")}};
}

Counting::Paragraphs Counting::adjacent(int disks) {
    return {{Heading, tr("T(n) = 3·T(n − 1) + 2 moves, and T(0) = 0")},
            {Formulas, unfolding(disks, 3, 0)},
            {Aside, tr("No solution is shorter: the largest disk needs two moves, and the others have to cross from "
                       "end to end before, between and after them.")}};
}

Counting::Paragraphs Counting::cyclic(const Trace& trace, int disks) {
    QStringList lines;
    for (int n = std::max(disks - 3, 1); n <= disks; ++n) {
        lines << QStringLiteral("S(%1) = %2%3J(%1) = %4")
                     .arg(QString::number(n), Words::number(movesOf(Method::Cyclic, n, Rod::B)).leftJustified(6),
                          disks > 12 ? "\n" : " ", Words::number(movesOf(Method::Cyclic, n, Rod::C)));
    }
    return {{Heading, tr("step takes S(n) moves, and jump takes J(n)")},
            {Formulas, QStringLiteral("S(n) = 2·J(n − 1) + 1\nJ(n) = 2·J(n − 1) + S(n − 1) + 2\nS(0) = J(0) = 0")},
            {Formulas, lines.join(u'\n')},
            {Aside, tr("This lesson takes %1, and no solution is shorter. Each further disk multiplies that by about "
                       "1 + √3, or 2.73.")
                        .arg(Words::moves(trace.moveCount()))}};
}

Counting::Paragraphs Counting::fourRods(int disks) {
    constexpr int neighbours = 2;
    const int best = recursions::bestSplit(disks);
    QStringList lines;
    for (int k = std::max(best - neighbours, 0); k <= std::min(best + neighbours, disks - 1); ++k) {
        const Count parked = movesOf(Method::FourRods, k, Rod::D);
        const Count carried = towerMoves(disks - k);
        lines << QStringLiteral("k = %1: 2·%2 + %3 = %4%5")
                     .arg(QString::number(k), Words::number(parked), Words::number(carried),
                          Words::number((2 * parked) + carried), k == best ? " ←" : "");
    }
    return {{Heading, tr("F(n) = 2·F(k) + T(n − k) moves, with the best k")},
            {Formulas, lines.join(u'\n')},
            {Aside, tr("The k parked disks travel twice with four rods. The others travel once with three, which "
                       "takes T(m) = 2ᵐ − 1 moves for m disks. Frame and Stewart gave this plan in 1941, and Bousch "
                       "proved in 2014 that no solution is shorter.")}};
}

Counting::Paragraphs Counting::scale(const Walkthrough& lesson) {
    const int disks = lesson.puzzle.disks();
    const Count moves = lesson.trace->moveCount();
    const bool classicTower = movesClassicTower(lesson);
    Paragraphs text{{Heading, tr("Time at one move a second")},
                    {Text, tr("%n disk(s): %1", nullptr, disks).arg(timeFor(moves))}};
    if (classicTower && disks < maxDisks)
        text.push_back({Aside, tr("The legend's 64 disks: %1").arg(timeFor(towerMoves(maxDisks)))});
    if (classicTower) {
        QStringList each;
        for (int disk = 1; disk <= disks; ++disk)
            each << tr("Disk %1: %2").arg(disk).arg(Words::number(power(2, disks - disk)));
        text.push_back({Heading, tr("How often each disk moves")});
        text.push_back({Text, each.join(disks > 8 ? "\n" : "  ·  ")});
    }
    if (lesson.method == Method::FourRods)
        return text;

    const QString all = Words::power(3, disks);
    const QString unreached = Words::number(power(3, disks) - moves - 1);
    text.push_back({Heading, tr("Positions")});
    text.push_back({Text, tr("Legal, with any disk on any rod: %1 = %2").arg(all, Words::number(power(3, disks)))});
    if (classicTower) {
        const QString visited = Words::power(2, disks);
        text.push_back({Text, tr("Visited by the classic solution: %1 = %2").arg(visited, Words::number(moves + 1))});
        text.push_back({Text, tr("Never reached: %1 − %2 = %3").arg(all, visited, unreached)});
    } else {
        text.push_back({Text, tr("Visited by this solution: %1").arg(Words::number(moves + 1))});
        text.push_back({Text, tr("Never reached: %1").arg(unreached)});
    }
    return text;
}

QString Counting::label(const Trace::Call& call) {
    static const QHash<QString, char> letters{{"step", 'S'}, {"jump", 'J'}, {"four", 'F'}};
    const Count moves = call.movesAfter - call.movesBefore;
    constexpr int mostShown = 99'999;
    // What gather() takes depends on where its disks lie, so it is no function of n.
    if (call.function == "gather")
        return moves > mostShown ? callLabel(call) : callLabel(call) + ": " + Words::number(moves);
    const QString name =
        QStringLiteral("%1(%2)").arg(letters.value(call.function.c_str(), 'T')).arg(call.task->disks());
    return moves > mostShown ? name : name + u'=' + Words::number(moves);
}

QString Counting::timeFor(Count seconds) {
    struct Unit {
        const char* name;
        unsigned seconds;
    };
    constexpr std::array units{Unit{QT_TR_N_NOOP("%1 year(s)"), 31'557'600}, Unit{QT_TR_N_NOOP("%1 day(s)"), 86'400},
                               Unit{QT_TR_N_NOOP("%1 hour(s)"), 3'600}, Unit{QT_TR_N_NOOP("%1 minute(s)"), 60},
                               Unit{QT_TR_N_NOOP("%1 second(s)"), 1}};
    QStringList parts;
    for (const Unit& unit : units) {
        if (const Count whole = seconds / unit.seconds; whole > 0 || (parts.isEmpty() && unit.seconds == 1))
            parts << tr(unit.name, nullptr, Words::plural(whole)).arg(Words::number(whole));
        seconds %= unit.seconds;
    }
    return QLocale().createSeparatedList(parts);
}

} // namespace hanoi
