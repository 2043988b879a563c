#pragma once

#include "common/message_line.h"
#include "play/nudges.h"

#include <QCoreApplication>

namespace hanoi {

/// What hints, nudges and Why? say. The words are for a child, and true under any rules.
class HintWords {
    Q_DECLARE_TR_FUNCTIONS(HintWords)

public:
    /// The move, and the nearest reason for it.
    static Message hint(const Hint& hint);

    /// One link of the hint's chain of reasons, and the disks that its words name.
    static Message link(const Hint& hint, std::size_t link);
    static DiskSet namedIn(const Hint& hint, std::size_t link);

    static Message nudge(const Nudges::SubGoal& goal);
    static Message reached(const Nudges::SubGoal& goal);

private:
    static QString need(const Hint& hint, std::size_t link);
    static QString firstReason(const Hint& hint);
    static QString laterReason(int disk, int larger);

    /// The rods of the disks that are smaller than `disk`: "B", or "B and C".
    static QString rodsAbove(const Position& position, int disk);
};

} // namespace hanoi
