#pragma once

#include "core/lesson.h"

#include <QStringList>

namespace hanoi {

enum class Language : std::uint8_t { Pseudocode, Python, Cpp, Java };

/// A whole program from resources/listings. The lines that end in "#@" are the ones on screen, and a name after
/// that mark says which steps they run. Words between percent signs stand for the puzzle.
class Listing {
public:
    Listing(Algorithm algorithm, Language language);

    [[nodiscard]] const QStringList& shownLines() const { return m_shown; }

    /// From 1; 0 if no line runs it.
    [[nodiscard]] int numberOf(Line line) const;

    /// The program, ready to run and print the lesson's moves.
    [[nodiscard]] QString program(const Lesson& lesson) const;

private:
    QString m_program;
    QStringList m_shown;
    QStringList m_marks;
};

} // namespace hanoi
