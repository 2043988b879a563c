#pragma once

#include "app/storage/list_loading.h"

#include <QCoreApplication>

namespace hanoi {

/// The verdict on a move list, in the user's language. Rods and disks are called what the list calls them.
class ListWords {
    Q_DECLARE_TR_FUNCTIONS(ListWords)

public:
    /// The verdict in a word, which is one of verdicts().
    static QString verdict(const movelist::Report& report);
    static QStringList verdicts();

    /// The verdict in a sentence.
    static QString headline(const storage::LoadedList& list);

    /// Why, in a line for the table.
    static QString summary(const storage::LoadedList& list);

    /// Why, what would have been better, and how the list was read. Plain text of several lines, which may quote it.
    static QString detail(const storage::LoadedList& list);

    /// Where the list first goes wrong, and what would have been better.
    static QStringList advice(const movelist::Report& report);

    static QString puzzle(const Puzzle& puzzle);
    static QString describe(const movelist::Style& style);

    /// Whether the list reaches the goal, with nothing amiss around it.
    static bool isSound(const movelist::Report& report);

private:
    static QString cause(const storage::LoadedList& list);
    static QString reason(const movelist::Fault& fault, const movelist::Style& style);
    static QString failedTower(const movelist::SubTower& tower, const movelist::Style& style);
    static QStringList withWarnings(const QString& why, const movelist::Report& report);
    static QString lineNumbers(const movelist::LineNumbers& lines);
    static QStringList howItWasRead(const movelist::Report& report);
};

} // namespace hanoi
