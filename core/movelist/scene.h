#pragma once

#include "core/movelist/ledger.h"
#include "core/movelist/passage.h"

namespace hanoi::movelist {

/// All that is known at one point of the input. The rules for new lists and for odd lines decide from it.
struct Scene {
    const Options& options;
    std::optional<Format> format{};
    Passage passage{};
    Ledger ledger{};
    int disksShown = 0;   ///< By the latest board.
    bool atBreak = false; ///< Since the last move came a line that seldom stands between moves.

    [[nodiscard]] std::uint64_t listed() const { return ledger.list.listed; }
    [[nodiscard]] bool isSolved() const { return !ledger.list.fault && format->reading.solves(ledger.list.position); }

    /// Whether a move carries the number that comes next in the list.
    [[nodiscard]] bool countsOn(std::size_t at) const {
        if (at >= passage.listEnd || listed() < 2)
            return false;
        const Record& record = passage.records[at];
        if (record.shape != format->shape || record.isBoard())
            return false;
        const Claim& claim = passage.entries[at].claim;
        const Token* step = record.values[0];
        return step->key == listed() + 1 && step != claim.from && step != claim.to && step != claim.disk;
    }
};

} // namespace hanoi::movelist
