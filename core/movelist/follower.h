#pragma once

#include "core/movelist/ledger.h"
#include "core/movelist/memo.h"
#include "core/movelist/passage.h"

namespace hanoi::movelist {

/// Follows the lists in the input: which records are moves, and where a new list begins.
class Follower {
public:
    explicit Follower(const Options& options) : m_options(options) {}

    /// Takes the records that begin before `limit`. The rest only show what is coming, and are returned.
    Tokens read(const char* start, Tokens text, const Token* limit);

    /// The fast path: takes the records that it knows from the front of a stretch.
    void skim(Stretch& stretch);

    [[nodiscard]] std::uint64_t listed() const { return m_ledger.list.listed; }
    [[nodiscard]] Report report() const;

private:
    bool seekList(Tokens text, const Token* limit);

    [[nodiscard]] bool standsAsAMove(std::size_t at) const;
    [[nodiscard]] bool mayBeARemark(const Format& next) const;
    [[nodiscard]] bool areQuoted(Records moves) const;
    [[nodiscard]] bool isSolved() const;
    [[nodiscard]] bool hasBestLength() const { return std::has_single_bit(listed() + 1); } ///< For some tower.
    [[nodiscard]] bool countsOn(std::size_t at) const;
    [[nodiscard]] bool announcesNextMove(std::size_t at) const;
    [[nodiscard]] bool mayBeginList(std::size_t at) const;
    [[nodiscard]] bool isSetApart(std::size_t at) const;
    [[nodiscard]] std::optional<Reading> newListAt(std::size_t at) const;
    [[nodiscard]] bool mayQuoteASolution(std::size_t at, const Reading& fresh) const;
    void beginList(std::size_t at, const Reading& fresh);
    void settle(std::size_t at);
    [[nodiscard]] bool endsOneLineList(Tokens rest) const;
    [[nodiscard]] bool mayBeTalk(std::size_t at) const;
    void follow(std::size_t at);
    void remember(std::size_t at, const char* start);
    const Options& m_options;
    std::optional<Format> m_format;
    Ledger m_ledger;
    Memo m_memo;
    Passage m_passage;
    int m_disksShown = 0;   ///< By the latest board.
    bool m_atBreak = false; ///< Since the last move came a line that seldom stands between moves.
};

} // namespace hanoi::movelist
