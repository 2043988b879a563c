#pragma once

#include "core/position.h"
#include "paper/booklet.h"

#include <variant>

namespace hanoi {

/// As they were typed. Where one is left out, there is one sheet, with a random seed, on the locale's paper.
struct WorksheetOptions {
    QString path{};
    std::optional<QString> seed{};
    std::optional<QString> versions{};
    std::optional<QString> paper{}; ///< "a4" or "letter".
};

QString randomSeed();
QString localPaper();

/// The sheets and then their keys, or what is wrong. Each sheet's seed is one more than the last one's.
std::variant<Booklet, QString> worksheetsFor(const Puzzle& puzzle, const WorksheetOptions& options);

/// Writes them as a PDF, or gives the cause. It needs a QGuiApplication for its fonts, but no display.
std::optional<QString> writeWorksheet(const Puzzle& puzzle, const WorksheetOptions& options);

} // namespace hanoi
