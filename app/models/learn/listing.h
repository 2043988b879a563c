#pragma once

#include "core/lessons/method.h"

#include <QHash>
#include <QStringList>

namespace hanoi {

enum class Language : std::uint8_t { Pseudocode, Python, Cpp, Java };

/// The text of a program, and which of its lines the code pane shows.
class Listing {
public:
    /// A student's program, which is shown whole.
    explicit Listing(const QString& source = {}) : m_program(source), m_shown(source.split(u'\n')) {}

    /// A whole program from resources/listings. The lines that end in "#@" are the ones on screen. Where they differ
    /// from the pseudocode's, a number after that mark says which of its lines they stand for.
    Listing(Method method, Language language);

    [[nodiscard]] const QStringList& shownLines() const { return m_shown; }

    /// Which shown line a trace's line is. Both count from 1, and 0 is none.
    [[nodiscard]] int numberOf(int line) const;

    /// The program, ready to run and print the trace's moves. Words between percent signs become its first call.
    [[nodiscard]] QString program(const Trace& trace) const;

private:
    QString m_program;
    QStringList m_shown;
    QHash<int, int> m_numbers;
};

} // namespace hanoi
