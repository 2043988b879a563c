#pragma once

#include "core/game.h"
#include "core/notation.h"

#include <QCoreApplication>

namespace hanoi {

/// The phrases that every part of the window shares. Counts reach QML only as these strings, which stay exact.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString number(const Count& count);

    /// With a raised exponent.
    static QString power(int base, int exponent);

    /// A small number that takes the same plural as `count`, for tr().
    static int plural(const Count& count);

    /// "12", or "at most 12" if that is not proved to be the fewest.
    static QString distance(const Distance& distance);

    static QString moves(const Count& count);

    /// What sets rules apart from the classic ones, as in "4 rods, neighbours only". Empty for the classic ones.
    static QString rules(const Rules& rules);

    static QString rod(Rod rod) { return QChar::fromLatin1(letterOf(rod)); }
    static QString instruction(const Move& move);
    static QString clock(Milliseconds time);
    static QString mistake(const NotationError& error);

    static QString text(const Position& position) { return QString::fromStdString(toText(position)); }
    static QString text(const Puzzle& puzzle) { return QString::fromStdString(toText(puzzle)); }
    static std::optional<Position> position(const QString& text, const Rules& rules = {});
    static std::optional<Puzzle> puzzle(const QString& text);
};

/// The share of `total` that a slider at `fraction` stands for, and back.
Count shareOf(const Count& total, double fraction);
double fractionOf(const Count& part, const Count& total);

/// The enumerator or rod that a control's index or a stored setting stands for.
template <typename Enum>
Enum choice(int index, Enum last) {
    return static_cast<Enum>(std::clamp(index, 0, static_cast<int>(last)));
}

} // namespace hanoi
