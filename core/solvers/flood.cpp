#include "core/solvers/flood.h"

#include "core/count.h"
#include "core/rules.h"

#include <boost/container_hash/hash.hpp>

#include <algorithm>

namespace hanoi {
namespace {

/// How many disks have at most 64 positions.
int disksPerWord(int rodCount) {
    return rodCount <= 4 ? 3 : 2;
}

std::size_t positionsOf(int disks, int rodCount) {
    return static_cast<std::size_t>(power(static_cast<unsigned>(rodCount), disks));
}

std::optional<Position> afterStep(const Position& position, RodStep step) {
    static const Rules anyMove(maxRods);
    const std::variant<Move, Refusal> tried = tryMove(position, step.from, step.to, anyMove);
    const Move* move = std::get_if<Move>(&tried);
    return move == nullptr ? std::nullopt : std::optional{position.after(*move)};
}

bool isClearOf(const Position& position, RodStep step) {
    return !position.top(step.from) && !position.top(step.to);
}

} // namespace

std::size_t PositionHash::operator()(const Position& position) const noexcept {
    std::size_t hash = 0;
    for (int rod = 0; rod < maxRods; ++rod)
        boost::hash_combine(hash, position.disksOn(static_cast<Rod>(rod)));
    return hash;
}

std::size_t numberOf(const Position& position, int first, int count, int rodCount) {
    std::size_t number = 0;
    for (int disk = first + count - 1; disk >= first; --disk)
        number = (number * static_cast<std::size_t>(rodCount)) + indexOf(position.rodOf(disk));
    return number;
}

Flood::Flood(const Rules& rules, int disks)
    : m_rodCount(rules.rodCount()), m_disks(disks), m_wordDisks(std::min(disks, disksPerWord(m_rodCount))),
      m_pageDisks(std::min(disks - m_wordDisks, m_wordDisks)), m_wordSize(positionsOf(m_wordDisks, m_rodCount)),
      m_pageSize(positionsOf(m_pageDisks, m_rodCount)), m_moves{movesUnder(rules), movesUnder(rules.reversed())} {}

/// The inverse of numberOf().
Position Flood::placed(Position position, int first, int count, std::size_t number) const {
    const auto base = static_cast<std::size_t>(m_rodCount);
    for (int disk = first; disk < first + count; ++disk, number /= base)
        position = position.with(disk, static_cast<Rod>(number % base));
    return position;
}

Flood::Moves Flood::movesUnder(const Rules& rules) const {
    Moves moves;
    for (const RodStep step : rules.steps()) {
        Word clear = 0;
        for (std::size_t bit = 0; bit < m_wordSize; ++bit) {
            const Position position = placed({}, 1, m_wordDisks, bit);
            clear |= Word{isClearOf(position, step)} << bit;
            if (const std::optional<Position> after = afterStep(position, step))
                moves.inWord[bit / 8][1U << (bit % 8)] |= Word{1} << numberOf(*after, 1, m_wordDisks, m_rodCount);
        }
        for (std::size_t word = 0; word < m_pageSize; ++word) {
            const Position position = placed({}, 1, m_pageDisks, word);
            if (const std::optional<Position> after = afterStep(position, step))
                moves.inPage[word].push_back({clear, numberOf(*after, 1, m_pageDisks, m_rodCount)});
            else if (isClearOf(position, step))
                moves.offPage[word].push_back({clear, (indexOf(step.from) * rules.rods().size()) + indexOf(step.to)});
        }
    }
    // A byte leads wherever its lowest bit does, and wherever its other bits do.
    for (auto& targets : moves.inWord) {
        for (std::size_t byte = 1; byte < targets.size(); ++byte)
            targets[byte] = targets[byte & (0 - byte)] | targets[byte & (byte - 1)];
    }
    return moves;
}

Flood::Page& Flood::pageOf(const Position& position) {
    Page*& page = m_pageByPosition[position];
    if (page == nullptr) {
        const int small = m_wordDisks + m_pageDisks;
        const auto rods = static_cast<std::size_t>(m_rodCount);
        page = &m_pages.emplace_back();
        page->position = position;
        page->number = numberOf(position, small + 1, m_disks - small, m_rodCount);
        page->neighbours.resize(rods * rods);
    }
    return *page;
}

/// A move that is not legal leads back to the same page, where it reaches nothing new.
Flood::Page& Flood::neighbourOf(Page& page, std::size_t index) {
    if (page.neighbours[index] == nullptr) {
        const auto rods = static_cast<std::size_t>(m_rodCount);
        const RodStep step{static_cast<Rod>(index / rods), static_cast<Rod>(index % rods)};
        const std::optional<Position> after = afterStep(page.position, step);
        page.neighbours[index] = after ? &pageOf(*after) : &page;
    }
    return *page.neighbours[index];
}

void Flood::clear() {
    m_pages.clear();
    m_pageByPosition = decltype(m_pageByPosition)();
}

void Flood::begin(Side side, const Position& position) {
    Position large;
    for (int disk = m_wordDisks + m_pageDisks + 1; disk <= m_disks; ++disk)
        large = large.with(disk, position.rodOf(disk));
    const Group group{&pageOf(large), Word{1} << numberOf(position, 1, m_wordDisks, m_rodCount),
                      numberOf(position, m_wordDisks + 1, m_pageDisks, m_rodCount)};
    group.page->reached[side][group.word] = group.bits;
    m_fronts[side] = {group};
}

void Flood::spread(Side side) {
    const Moves& moves = m_moves[side];
    m_next.clear();
    // A word joins the next front once, with the bits that it had before. Those that it has gained are found
    // afterwards.
    const auto reach = [&](Page& page, std::size_t word, Word bits) {
        Word& reached = page.reached[side][word];
        if ((bits & ~reached) == 0)
            return;
        if (((page.queued >> word) & 1U) == 0)
            m_next.push_back({&page, reached, word});
        page.queued |= Word{1} << word;
        reached |= bits;
    };
    for (const auto [page, bits, word] : m_fronts[side]) {
        Word inWord = 0;
        for (std::size_t byte = 0; byte < sizeof(Word); ++byte)
            inWord |= moves.inWord[byte][(bits >> (8 * byte)) & 0xFFU];
        reach(*page, word, inWord);
        for (const Link& link : moves.inPage[word])
            reach(*page, link.to, bits & link.clear);
        for (const Link& link : moves.offPage[word]) {
            if ((bits & link.clear) != 0)
                reach(neighbourOf(*page, link.to), word, bits & link.clear);
        }
    }
    for (Group& group : m_next) {
        group.bits ^= group.page->reached[side][group.word];
        group.page->queued = 0;
    }
    std::swap(m_fronts[side], m_next);
}

std::optional<Position> Flood::meeting(Side side) const {
    for (const auto [page, bits, word] : m_fronts[side]) {
        if (const Word shared = bits & page->reached[1 - side][word]; shared != 0) {
            const auto bit = static_cast<std::size_t>(std::countr_zero(shared));
            return placed(page->position, 1, m_wordDisks + m_pageDisks, (word * m_wordSize) + bit);
        }
    }
    return std::nullopt;
}

std::size_t Flood::mark(Side side, std::span<std::uint16_t> table, std::uint16_t value) const {
    std::size_t marked = 0;
    for (const auto [page, bits, word] : m_fronts[side]) {
        const std::size_t first = ((page->number * m_pageSize) + word) * m_wordSize;
        for (Word left = bits; left != 0; left &= left - 1, ++marked)
            table[first + static_cast<std::size_t>(std::countr_zero(left))] = value;
    }
    return marked;
}

std::size_t Flood::bytes() const {
    constexpr std::size_t bookkeeping = 128; // For each page, in the map and the allocator.
    const auto rods = static_cast<std::size_t>(m_rodCount);
    return (m_pages.size() * (sizeof(Page) + (rods * rods * sizeof(void*)) + bookkeeping)) +
           ((m_fronts[Forward].capacity() + m_fronts[Backward].capacity() + m_next.capacity()) * sizeof(Group));
}

} // namespace hanoi
