#pragma once

#include "core/movelist/records.h"
#include "core/movelist/report.h"

namespace hanoi::movelist {

/// Counts what a list passes over. Moves may hide there in unknown words, and a right list then seems to fail.
/// `plain` and `worded` are as in the Ledger.
class Leftovers {
public:
    /// `listed` moves came before the line. Returns whether it may hide a move.
    bool pass(const Record& line, std::uint64_t listed);

    /// A move follows all that has been passed.
    void close() { m_between = m_sinceFirst; }

    /// Whether a line that may hide a move stands between two others.
    [[nodiscard]] bool partMoves() const { return m_between.hiding > 0; }

    /// Whether they would explain the failure of a list that is worded freely, as a person or a language model writes.
    [[nodiscard]] bool explainFreeText(const Report& failed, bool worded) const;

    /// Whether they would explain it as a program's base case.
    [[nodiscard]] bool explainABaseCase(const Report& failed, bool plain, bool worded) const;

private:
    struct Tally {
        std::uint64_t withAValue = 0;
        std::uint64_t hiding = 0;
    };

    Tally m_sinceFirst;                   ///< The lines since the first move.
    Tally m_between;                      ///< Those of them before the latest.
    std::uint64_t m_hiding = 0;           ///< Before the first move too.
    std::uint64_t m_hidden = 0;           ///< How many moves those may hold.
    std::optional<std::uint64_t> m_above; ///< The line of the last of them before the list,
    std::optional<std::uint64_t> m_below; ///< and of the first since its first move.
};

} // namespace hanoi::movelist
