#include "core/movelist/reading.h"

#include "core/movelist/tokenizer.h"
#include "core/review.h"
#include "core/solver.h"

#include <algorithm>

namespace hanoi::movelist {
namespace {

// After one slip in a list, many of its later disks are not where it says; that is weak evidence against a style.
constexpr std::uint64_t unlikely = 1;
constexpr std::uint64_t absurd = 4;

std::uint64_t misfitOf(const Refusal& refusal, bool diskNamed) {
    if (refusal.from == refusal.to)
        return absurd;
    return refusal.kind == Refusal::Kind::EmptyRod && diskNamed ? unlikely : 0;
}

Position firstDisks(const Position& position, int disks) {
    Position result;
    for (int disk = 1; disk <= disks; ++disk)
        result = result.with(disk, position.rodOf(disk));
    return result;
}

std::optional<std::uint64_t> firstMistakeIn(std::span<const RodPair> moves, const Puzzle& puzzle) {
    Position position = puzzle.start;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Position next = position.after(std::get<Move>(tryMove(position, moves[i].from, moves[i].to)));
        if (wasteOf(position, next, puzzle.goal) > 0)
            return i + 1;
        position = next;
    }
    return std::nullopt;
}

} // namespace

Reading::Reading(const Options& options, Style style, Layout layout, const Entry& first)
    : m_puzzle(options.puzzle), m_movesToKeep(options.movesToKeep), m_style(std::move(style)),
      m_rods(valuesOf(m_style.rods).value_or(std::array<Value, 3>{})), m_layout(layout),
      m_width(first.form == Entry::Form::Numbers ? first.count : 0),
      m_position(m_puzzle ? m_puzzle->start : Position::tower(maxDisks, Rod::A)), m_legalPosition(m_position) {
    if (m_style.columns.empty())
        m_style.columns = columnsOf(first);
}

void Reading::take(const Entry& entry, const Lines& lines) {
    ++m_listed;
    if (m_layout == Layout::StepOnly && entry.count > 0)
        weighStep(entry.numbers[0].index);
    if (!play(entry) && m_fault && m_fault->line == 0) {
        m_fault->line = entry.spot.line;
        m_fault->text = lines.excerpt(entry.spot.offset);
    }
}

bool Reading::play(const Entry& entry) {
    using enum Fault::Kind;
    if (entry.form == Entry::Form::Broken ||
        (entry.form == Entry::Form::Numbers && m_width > 0 && entry.count != m_width)) {
        ++m_incomplete;
        return fail(Incomplete, absurd);
    }
    const Claim claim = claimOf(entry);
    const std::optional<Rod> from = rodNamed(claim.from);
    const std::optional<Rod> to = rodNamed(claim.to);
    if (!from || !to) {
        ++m_strangeRods;
        return fail(NotARod, absurd);
    }
    if (!m_puzzle && !m_opening) {
        // The number of disks shows only at the end, so the tower has as many as there can be.
        m_opening = {*from, *to};
        m_position = m_legalPosition = Position::tower(maxDisks, *from);
    }

    const std::optional<int> top = m_position.top(*from);
    const std::variant<Move, Refusal> outcome = tryMove(m_position, *from, *to);
    const int disks = m_position.disks();
    if (top)
        m_position = m_position.with(*top, *to);

    if (claim.disk) {
        m_zeros += claim.disk->index == 0 ? 1U : 0U;
        const std::uint64_t named = claim.disk->index + (m_style.disksFromZero ? 1 : 0);
        if (claim.disk->alphabet != Alphabet::Number || named < 1 || named > static_cast<std::uint64_t>(disks))
            return fail(NoSuchDisk, absurd);
        if (top && *from != *to && *top != static_cast<int>(named))
            return fail(WrongDisk, unlikely, {.from = *from, .to = *to, .disk = *top}, static_cast<int>(named));
    }
    if (const Refusal* refusal = std::get_if<Refusal>(&outcome))
        return fail(Refused, misfitOf(*refusal, claim.disk.has_value()), *refusal);

    if (!m_fault) {
        m_legalPosition = m_position;
        m_largestMoved = std::max(m_largestMoved, top.value_or(1));
        if (m_played++ < m_movesToKeep)
            m_kept.push_back({*from, *to});
    }
    return true;
}

bool Reading::fail(Fault::Kind kind, std::uint64_t misfit, const Refusal& refusal, int namedDisk) {
    m_misfit += misfit;
    if (!m_fault) {
        m_fault.emplace(kind).refusal = refusal;
        m_fault->namedDisk = namedDisk;
    }
    return false;
}

void Reading::weighStep(std::uint64_t step) {
    if (m_step && step <= *m_step)
        m_misfit += absurd;
    else if (m_step ? step > *m_step + 1 : step > 1)
        m_misfit += unlikely;
    m_step = step;
}

Reading::Claim Reading::claimOf(const Entry& entry) const {
    Claim claim{entry.from, entry.to, entry.disk};
    std::size_t leading = entry.leading;
    if (entry.form == Entry::Form::Numbers) {
        leading = entry.count - (m_layout == Layout::DiskLast && entry.count > 2 ? 3 : 2);
        claim.from = entry.numbers[leading];
        claim.to = entry.numbers[leading + 1];
    }
    if (!claim.disk && m_layout == Layout::DiskFirst && leading > 0)
        claim.disk = entry.numbers[leading - 1];
    if (!claim.disk && m_layout == Layout::DiskLast && entry.count > (entry.form == Entry::Form::Numbers ? 2 : leading))
        claim.disk = entry.numbers[entry.count - 1];
    return claim;
}

Columns Reading::columnsOf(const Entry& entry) const {
    const std::size_t others = entry.form == Entry::Form::Numbers ? entry.count - 2 : entry.count;
    if (others == 0 || entry.form == Entry::Form::Broken)
        return {};
    Columns columns(others, Role::Step);
    const std::size_t leading =
        entry.form == Entry::Form::Worded ? entry.leading : others - (m_layout == Layout::DiskLast ? 1 : 0);
    if (m_layout != Layout::StepOnly && !entry.disk)
        columns[m_layout == Layout::DiskLast ? others - 1 : leading - 1] = Role::Disk;
    columns.insert(columns.begin() + static_cast<std::ptrdiff_t>(leading), {Role::From, Role::To});
    return columns;
}

std::optional<Rod> Reading::rodNamed(Value name) const {
    for (const Rod rod : allRods) {
        if (m_rods[indexOf(rod)] == name)
            return rod;
    }
    return std::nullopt;
}

Puzzle Reading::assumedPuzzle() const {
    // A list that stops early shows its size by its length, as n disks take 2^n - 1 moves.
    const int disks =
        m_fault ? std::max({m_largestMoved, m_fault->refusal.disk, largestOf(m_listed + 1) - 1}) : m_largestMoved;
    const bool opened = m_opening && m_opening->from != m_opening->to;
    const Rod start = m_opening ? m_opening->from : Rod::A;
    const Rod usualGoal = start == Rod::C ? Rod::A : Rod::C;

    // The goal is where the largest disk went, or else where the first move leads.
    Rod goal = m_legalPosition.rodOf(disks);
    if (goal == start && opened)
        goal = disks % 2 == 1 ? m_opening->to : thirdRod(start, m_opening->to);
    return {Position::tower(disks, start), Position::tower(disks, goal == start ? usualGoal : goal)};
}

Report Reading::report() const {
    const Puzzle puzzle = m_puzzle ? *m_puzzle : assumedPuzzle();
    Report report;
    report.fault = m_fault;
    report.style = m_style;
    report.puzzle = puzzle;
    report.puzzleAssumed = !m_puzzle;
    report.position = firstDisks(m_legalPosition, puzzle.disks());
    report.moves = m_played;
    report.optimal = distance(puzzle.start, puzzle.goal);
    report.toGo = distance(report.position, puzzle.goal);
    report.kept = m_kept;
    if (report.wasted() > 0)
        report.firstMistake = firstMistakeIn(m_kept, puzzle);

    // A fault in nearly every line is more likely in the reading. Each rod has a part in over half of a solution's
    // moves.
    const bool strangeNames = m_strangeRods == m_listed || (m_listed >= 7 && 2 * m_strangeRods > m_listed);
    if (report.fault && m_listed > 1 && strangeNames)
        report.fault->kind = Fault::Kind::UnknownRods;
    else if (m_fault)
        report.verdict = m_listed >= 3 && m_incomplete == m_listed ? Verdict::Unreadable : Verdict::Illegal;
    else if (report.toGo > 0)
        report.verdict = Verdict::Unfinished;
    else
        report.verdict = m_played == report.optimal ? Verdict::Optimal : Verdict::Solved;
    return report;
}

} // namespace hanoi::movelist
