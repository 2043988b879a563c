#pragma once

#include "core/movelist/reading.h"

namespace hanoi::movelist {

/// The reading that suits the records of one shape best, and how far to trust it.
struct Casting {
    Reading reading;
    Trial trial{};
    std::vector<Reading> rivals{}; ///< Others that may be meant just as well.
    std::optional<Fault::Kind> problem{};
    std::vector<std::size_t> columns{}; ///< The slots that --columns counts.
    bool worded = false;                ///< Words or arrows say that a disk goes somewhere.
    bool headed = false;                ///< A table's head names the columns.
    bool showColumns = false;           ///< Words alone don't tell what each slot is.

    /// `head` is the line above, which may name a table's columns.
    static std::optional<Casting> of(Sample sample, const Record& example, Tokens head, const Options& options);

    [[nodiscard]] Style styleOf(const Reading& one, bool withColumns) const;
};

} // namespace hanoi::movelist
