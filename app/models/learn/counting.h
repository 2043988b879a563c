#pragma once

#include "learn/walkthrough.h"

#include <QCoreApplication>

namespace hanoi {

/// How many moves a built-in lesson makes, and why. Every figure is exact.
class Counting {
    Q_DECLARE_TR_FUNCTIONS(Counting)

public:
    struct Paragraph {
        enum class Style : std::uint8_t { Heading, Formulas, Text, Aside };

        Style style = Style::Text;
        QString text;
    };
    using Paragraphs = std::vector<Paragraph>;

    /// The recurrence, worked out for the lesson's own puzzle.
    static Paragraphs moves(const Walkthrough& lesson);

    /// The time that the moves take, and the positions that they visit.
    static Paragraphs scale(const Walkthrough& lesson);

    static bool movesClassicTower(const Walkthrough& lesson) {
        return lesson.puzzle.rules.isClassic() && lesson.method != Method::AnyPosition;
    }

    /// "T(3)=7", for a call of the tree.
    static QString label(const Trace::Call& call);

private:
    static Paragraphs classic(int disks, int base);
    static Paragraphs anyPosition(const Trace& trace);
    static Paragraphs adjacent(int disks);
    static Paragraphs cyclic(const Trace& trace, int disks);
    static Paragraphs fourRods(int disks);
    static QString timeFor(Count seconds);
};

} // namespace hanoi
