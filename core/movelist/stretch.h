#pragma once

#include "core/movelist/records.h"
#include "core/movelist/report.h"

namespace hanoi::movelist {

/// A stretch of the input. The reader's memory is bounded because this is.
struct Stretch {
    std::string_view text;
    std::uint64_t offset = 0; ///< In the input.
    std::uint64_t line = 1;

    [[nodiscard]] std::uint64_t offsetOf(const char* byte) const {
        return offset + static_cast<std::uint64_t>(byte - text.data());
    }

    /// Adds a record's line to a fault.
    [[nodiscard]] Fault faultAt(Fault fault, const Record& record) const;
    [[nodiscard]] Fault strayLine(const Record& record) const { return faultAt(Fault(Fault::Kind::StrayLine), record); }
    [[nodiscard]] Fault laterList(const Record& record) const { return faultAt(Fault(Fault::Kind::LaterList), record); }
};

} // namespace hanoi::movelist
