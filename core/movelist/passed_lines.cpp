// What the Follower makes of the lines that it does not play, and when they leave it with no verdict.
#include "core/movelist/follower.h"
#include "core/movelist/words.h"

#include <ranges>

namespace hanoi::movelist {

using Type = Entry::Type;

/// Whether a line repeats, and names the rods of a move beside it. No move does that, but a trace's lines often do.
bool Follower::isEcho(std::size_t index) const {
    const Claim& claim = m_entries[index].claim;
    const auto near = m_entries | std::views::take(index + 3) | std::views::drop(std::max<std::size_t>(index, 2) - 2);
    return repeats(m_records[index]) && std::ranges::any_of(near, [&](const Entry& other) {
               return other.type == Type::Move && other.claim.from == claim.from && other.claim.to == claim.to &&
                      (other.claim.disk == claim.disk || other.claim.disk == 0 || claim.disk == 0);
           });
}

/// Notes a record that is no move.
void Follower::pass(std::size_t index) {
    const Record& record = m_records[index];
    for (const Token& token : record.text) {
        if (token.line > m_lastLine && token.kind != Kind::LineEnd && !token.isOneOf("([{}]),")) {
            m_lastLine = token.line;
            ++m_linesPassed;
        }
    }
    if (tellsOfCrash(record.text))
        m_since.crash = faultAt(Fault(), record);
    // The total that stands nearest to the moves is theirs. After a crash the figures are of something else.
    const std::optional<std::uint64_t> total = m_since.crash || record.board ? std::nullopt : totalIn(record.text);
    if (total && (!m_since.total || listed() == 0))
        m_since.total = total;
    weighRodsIn(index);
}

/// Notes what a passed line that names rods means for the verdict.
void Follower::weighRodsIn(std::size_t index) {
    const Record& record = m_records[index];
    const auto& [type, claim, labelled] = m_entries[index];
    const bool mayBeMove = type >= Type::Doubtful && !claim.flaw && claim.from && claim.from != claim.to;
    const bool trace = m_traceShapes.contains(record.shape);
    m_largestPassed = std::max(m_largestPassed, mayBeMove && !trace && !has(record.text, "n") ? claim.disk : 0);
    if (mayBeMove && !isEcho(index)) {
        m_list.onlyHeading = !m_list.unplayed && listed() == 0 && type == Type::Doubtful;
        if (!m_list.unplayed) {
            m_list.unplayed = faultAt(Fault(Fault::Kind::StrayLine), record);
            m_list.unplayedShape = record.shape;
        }
    }
    if (type != Type::Text)
        m_rodLines.add(record.line());
    m_list.atBreak = m_list.atBreak || 2 * m_uses[record.shape] <= std::max<std::size_t>(m_moves, 2) || m_moves == 0;
    const bool odd = (!repeats(record) || record.shape == m_format->shape) && !m_isMoveShape.contains(record.shape);
    if (type >= Type::Stray && listed() > 0 && !m_list.stray && (odd || (mayBeMove && !trace)))
        m_list.stray = faultAt(Fault(Fault::Kind::StrayLine), record);
}

/// The safety net: a verdict must not rest on a guess at the rods' names, or on a line that was left out.
std::optional<Fault> Follower::doubtAbout(const Report& judged) const {
    const Casting& casting = m_format->casting;
    const Naming& naming = reading().naming;
    const bool reworded = m_format->varied || judged.rewordedLines.count > 0;
    const bool minority = m_linesPassed >= listed() && listed() > 2;
    if ((naming.guessed && judged.strayTower()) ||
        ((reworded || minority) && std::ranges::count(naming.keys, unnamedRod) > 0))
        return Fault(Fault::Kind::UnknownRods);
    // The rivals were tried on the lines of one shape alone.
    const bool untried = judged.rewordedLines.count > 0 && !casting.rivals.empty() && !judged.fault;
    // One line, or figures that hardly play, are no list if many other lines name rods.
    const bool weak = listed() == 1 ? judged.puzzleAssumed : !casting.worded && casting.trial.progress < 3;
    const bool chance =
        weak && m_format->shape != knownShape && m_rodLines.count > std::max<std::uint64_t>(listed() / 2, 2);
    if (untried || chance || (judged.puzzleAssumed && m_largestPassed > judged.position.disks()))
        return m_list.unplayed.value_or(Fault(Fault::Kind::StrayLine));
    const bool lacksMoves = (judged.verdict == Verdict::Unfinished && !m_list.onlyHeading) || listed() == 1;
    return lacksMoves && !m_since.crash ? m_list.unplayed : std::nullopt;
}

} // namespace hanoi::movelist
