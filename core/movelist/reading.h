#pragma once

#include "core/movelist/entries.h"
#include "core/movelist/lines.h"
#include "core/movelist/report.h"

namespace hanoi::movelist {

/// What an entry's numbers without a role stand for.
enum class Layout : std::uint8_t { DiskFirst, DiskLast, StepOnly };

/// Plays a list as it would be meant in one style, and measures how badly that style fits it.
class Reading {
public:
    /// `first` is the list's first entry, which shows its columns.
    Reading(const Options& options, Style style, Layout layout, const Entry& first);

    void take(const Entry& entry, const Lines& lines);

    /// It grows with each entry that nobody who meant this style would write. Breaking the rules adds nothing.
    [[nodiscard]] std::uint64_t misfit() const { return m_misfit; }
    [[nodiscard]] std::uint64_t played() const { return m_played; }
    [[nodiscard]] bool stopped() const { return m_fault.has_value(); }

    /// A list that numbers its disks from 0 names disk 0 about every other move; a stray one is a mistake.
    [[nodiscard]] bool possible() const { return !m_style.disksFromZero || 4 * m_zeros >= m_listed; }

    [[nodiscard]] Report report() const;

private:
    /// An entry's values, each in its role.
    struct Claim {
        Value from;
        Value to;
        std::optional<Value> disk;
    };

    [[nodiscard]] Claim claimOf(const Entry& entry) const;
    [[nodiscard]] Columns columnsOf(const Entry& entry) const;
    [[nodiscard]] std::optional<Rod> rodNamed(Value name) const;
    [[nodiscard]] Puzzle assumedPuzzle() const;
    void weighStep(std::uint64_t step);

    /// Returns whether the move was legal. If it is the first that is not, it becomes the fault.
    bool play(const Entry& entry);
    bool fail(Fault::Kind kind, std::uint64_t misfit, const Refusal& refusal = {}, int namedDisk = 0);

    std::optional<Puzzle> m_puzzle;
    std::size_t m_movesToKeep;
    Style m_style;
    std::array<Value, 3> m_rods;
    Layout m_layout;
    std::size_t m_width; ///< How many numbers the first entry has, if it is bare numbers.

    Position m_position;      ///< It follows the list past a fault, to go on measuring the fit.
    Position m_legalPosition; ///< Before the fault.
    std::optional<RodPair> m_opening;
    int m_largestMoved = 1;
    std::vector<RodPair> m_kept;
    std::optional<Fault> m_fault;
    std::optional<std::uint64_t> m_step;
    std::uint64_t m_listed = 0;
    std::uint64_t m_played = 0;
    std::uint64_t m_strangeRods = 0;
    std::uint64_t m_incomplete = 0;
    std::uint64_t m_misfit = 0;
    std::uint64_t m_zeros = 0;
};

} // namespace hanoi::movelist
