#include "core/movelist/passage.h"

#include "core/movelist/words.h"

#include <ranges>

namespace hanoi::movelist {

using Type = Entry::Type;

namespace {

/// An empty line may part two lists. So it is not like what is left of a move's line, and where an empty line
/// follows every move, it is not like a second one.
std::uint64_t wordsOf(Records records, std::size_t at) {
    const Record& line = records[at];
    const Record& before = records[std::max<std::size_t>(at, 1) - 1];
    const bool isRest = at > 0 && before.shape == matched;
    const bool isSecond = line.text[0].kind == Kind::LineEnd && before.text[0].kind == Kind::LineEnd;
    static const std::uint64_t board = keyOf("board"); // It is not like a heading with no words, such as "n = 3".
    return mixed(line.isBoard() ? board : wordingOf(line.text),
                 (line.values.empty() ? 0 : 1) + (isRest ? 2 : 0) + (isSecond ? 4 : 0));
}

/// Such a line may be a disk and its target, in a list that is too wrong to be read or shows too few of its names.
bool hasNumberAndRod(const Record& line, const Reading& reading) {
    const auto mayBeRod = [&](const Token* value) {
        const bool ownName = value->isLongName() && value->place == Place::Unknown;
        return ownName || (reading.rodOf(value) && !isRemark(line.text, value) && !isHedged(line.text));
    };
    return line.values.size() > 1 && has(line.text, Kind::Number) && std::ranges::any_of(line.values, mayBeRod);
}

} // namespace

void Passage::load(Tokens text, const std::optional<Format>& format, bool resumed) {
    *this = {};
    records = recordsIn(text, format && format->matcher ? format->matcher(text, resumed) : std::vector<Record>());
    for (const Record& record : records) {
        if (entries.emplace_back(format ? format->entryOf(record) : Entry()).type == Type::Move)
            listEnd = entries.size();
    }
    m_wordingOf.resize(records.size());
    for (std::size_t at = 0; at < records.size(); ++at) {
        if (entries[at].type != Type::Move) {
            Wording& wording = m_wordings[wordsOf(records, at)];
            wording.lines.push_back(at);
            wording.gaps += at < listEnd && std::exchange(wording.lastGap, m_moves) < m_moves ? 1 : 0;
            m_wordingOf[at] = &wording;
        }
        m_moves += entries[at].isLikely() && at < listEnd ? 1 : 0;
    }
    // A line with just a rod may be a base case, but only if it comes again.
    for (std::size_t at = 0; at < records.size(); ++at) {
        if (entries[at].isOnlyARod() && m_wordingOf[at]->lines.size() == 1)
            entries[at] = {};
    }
}

Passage::Kin Passage::kinOf(std::size_t at) const {
    Kin kin{m_wordingOf[at]->lines};
    std::erase_if(kin.lines, [&](std::size_t i) { return entries[i].type != entries[at].type; });
    std::size_t echoes = 0; // Lines that repeat the rods of a move beside them. No move does.
    std::size_t links = 0;  // Lines that begin on the rod where the one before ended.
    for (const Token* end = nullptr; const std::size_t i : kin.lines) {
        const Claim& claim = entries[i].claim;
        const auto near = entries | std::views::take(i + 3) | std::views::drop(std::max<std::size_t>(i, 2) - 2);
        const auto isEchoed = [&](const Entry& one) { return one.type == Type::Move && one.claim.isLike(claim); };
        echoes += std::ranges::any_of(near, isEchoed) ? 1 : 0;
        links += end && claim.from && end->key == claim.from->key ? 1 : 0;
        end = claim.to;
    }
    kin.isTrace =
        entries[at].isOnlyARod() || (kin.repeats() && (!entries[at].isLikely() || 2 * echoes >= kin.lines.size()));
    kin.mayBeBaseCase = kin.isTrace && echoes == 0 && 2 * m_wordingOf[at]->gaps >= m_moves &&
                        (kin.lines.size() > m_moves || 2 * links >= kin.lines.size());
    const auto isOfSmallest = [&](std::size_t i) {
        return entries[i].claim.disk ? entries[i].claim.disk->key <= 1 : echoes == kin.lines.size();
    };
    kin.followsTheSmallest =
        kin.repeats() && links + 1 == kin.lines.size() && std::ranges::all_of(kin.lines, isOfSmallest);
    kin.isBroken = entries[at].claim.to == nullptr && kin.lines.size() > (has(records[at].text, Kind::Word) ? 1 : 2);
    return kin;
}

void Passage::settle(const Kin& kin, bool played) {
    const Type passed = kin.isTrace ? Type::Remark : Type::Stray;
    for (const std::size_t i : kin.lines)
        entries[i].type = played ? Type::Move : passed;
    if (played)
        listEnd = std::max(listEnd, kin.lines.back() + 1);
}

void Passage::closeListAt(const Token* end) {
    for (; listEnd < records.size() && records[listEnd].text.data() < end; ++listEnd)
        entries[listEnd] = {std::min(entries[listEnd].type, Type::Remark)};
}

bool Passage::isUsual(std::size_t at) const {
    const std::size_t gaps = m_wordingOf[at] ? m_wordingOf[at]->gaps : 0;
    return gaps >= 2 && 5 * gaps > 2 * (m_moves - 1);
}

Tokens Passage::afterList(const Token* end) const {
    std::size_t at = listEnd;
    // Without words or keys to go by, a list of numbers would pass for one more of the boards.
    const auto isOfTrace = [](const Record& line) {
        return line.values.empty() || line.isBoard() || has(line.text, Kind::Word) || has(line.text, Cue::From);
    };
    while (at < records.size() && isUsual(at) && isOfTrace(records[at]))
        ++at;
    return {at < records.size() ? records[at].text.data() : end, end};
}

const Record* Passage::unreadAnswerTo(std::uint64_t moves, const Reading& reading) const {
    std::unordered_map<const Wording*, std::size_t> alike;
    for (std::size_t at = listEnd; at < records.size(); ++at) {
        const bool mayMove = entries[at].claim.from != nullptr || hasNumberAndRod(records[at], reading);
        if (mayMove && m_wordingOf[at]->gaps == 0 &&
            3 * ++alike[m_wordingOf[at]] > 2 * std::clamp<std::uint64_t>(moves, 7, sampleSize))
            return &records[m_wordingOf[at]->lines[0]];
    }
    return nullptr;
}

bool Passage::followsWords(std::size_t at) const {
    while (at-- > 0 && entries[at].type != Type::Move) {
        if (has(records[at].text, Kind::Word))
            return true;
    }
    return false;
}

bool Passage::followsATrace(std::size_t at) const {
    return at > 0 && entries[at - 1].type == Type::Remark && m_wordingOf[at - 1]->lines.size() >= shortestTrace;
}

std::size_t Passage::runFrom(std::size_t at) const {
    std::size_t moves = 0;
    for (; at < listEnd && (entries[at].isLikely() || isUsual(at)); ++at)
        moves += entries[at].isLikely() ? 1 : 0;
    return moves;
}

Claims Passage::upcoming(std::size_t at, std::optional<bool> withItsKin) const {
    Claims claims;
    for (std::size_t i = at; i < std::min(records.size(), at + (32 * sampleSize)) && claims.size() < sampleSize; ++i) {
        const bool kin = m_wordingOf[i] == m_wordingOf[at] && entries[i].type == entries[at].type;
        if (withItsKin && kin ? *withItsKin : entries[i].isLikely() && i < listEnd)
            claims.push_back(entries[i].claim);
    }
    return claims;
}

} // namespace hanoi::movelist
