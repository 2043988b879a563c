#include "core/movelist/memo.h"

namespace hanoi::movelist {
namespace {

/// Takes one byte, or a run whose length makes no difference: padding, a stroke of a drawing, or a step's number.
inline unsigned char takeRun(std::string_view& text) {
    const auto isDigit = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
    const char byte = text[0];
    const bool step = isDigit(0) && isDigit(1) && isDigit(2);
    const bool stroke = text.size() > 1 && text[1] == byte && std::string_view(" =-#_").find(byte) < 5;
    std::size_t size = 1;
    while (step ? isDigit(size) : stroke && size < text.size() && text[size] == byte)
        ++size;
    text.remove_prefix(size);
    return step ? 0 : static_cast<unsigned char>(byte);
}

} // namespace

void Memo::remember(const Scene& scene, std::size_t at, const char* start) {
    const Record& record = scene.passage.records[at];
    const Entry& entry = scene.passage.entries[at];
    const auto endOfText = [](const Token& token) { return token.text.data() + token.text.size(); };
    const Token& last = scene.passage.records[at + 1].text.data()[-1];
    const bool move = entry.type == Entry::Type::Move;
    // Less than a line of text could be the start of anything.
    if (record.isBoard() || (move ? !entry.claim.to : entry.type > Entry::Type::Remark || last.kind != Kind::LineEnd))
        return;
    add({at > 0 ? endOfText(record.text.data()[-1]) : start, endOfText(last)},
        {entry, scene.format->isReworded(record), std::ranges::all_of(record.text, isBlank), last.text.ends_with('\n'),
         last.line + (last.endsFileLine() ? 1 : 0) - record.text[0].line,
         static_cast<std::size_t>(endOfText(last) - endOfText(move ? *record.values.back() : last))});
}

// Passing a move from call to call costs more than playing it, so the calls are inlined.
[[gnu::flatten]] void Memo::skim(Stretch& stretch, Scene& scene) const {
    constexpr std::size_t margin = 4096; // The slow path is left enough to see how the list ends.
    Ledger& ledger = scene.ledger;
    Report& list = ledger.list;
    ledger.stretch = stretch;
    for (std::string_view rest = stretch.text; rest.size() > margin && !scene.atBreak; stretch.text = rest) {
        const Known* known = take(rest);
        if (!known)
            break;
        const std::uint64_t line = stretch.line + known->lines - (known->endsLine ? 1 : 0);
        if (known->entry.type == Entry::Type::Move) {
            const std::variant<Move, Fault> outcome = scene.format->reading.play(list.position, known->entry.claim);
            if (!list.fault && std::holds_alternative<Fault>(outcome))
                break;
            ledger.add(scene.options, std::get_if<Move>(&outcome), line, rest.data() - known->tail);
            if (known->reworded)
                list.rewordedLines.add(line);
        } else if (!known->blank) {
            ledger.passLine(line, known->entry.type == Entry::Type::Remark);
        }
        stretch.line += known->lines;
    }
    stretch.offset = ledger.stretch.offsetOf(stretch.text.data());
}

void Memo::add(std::string_view bytes, Known known) {
    constexpr std::size_t mostNodes = 8192;
    constexpr std::string_view digits = "0123456789";
    Claim& claim = known.entry.claim;
    const std::array parts{&claim.from, &claim.to, &claim.disk};
    // A run of digits is taken for a step's number, so no part of a move may be in one.
    const auto isLong = [&](const Token** part) {
        if (!*part || (*part)->kind != Kind::Number)
            return false;
        const auto at = static_cast<std::size_t>((*part)->text.data() - bytes.data());
        const std::string_view run = bytes.substr(bytes.find_last_not_of(digits, at) + 1);
        return std::max((*part)->text.size(), run.substr(0, run.find_first_not_of(digits)).size()) > 2;
    };
    // Unless it ends its line, the next byte must show that its last value is whole.
    std::string_view rest(bytes.data(), bytes.size() + (known.endsLine ? 0 : 1));
    if (std::ranges::any_of(parts, isLong) || (rest.back() >= '0' && rest.back() <= '9'))
        return;
    std::size_t node = 0;
    while (!rest.empty() && !m_nodes[node].known && m_nodes.size() < mostNodes) {
        std::uint16_t& next = m_nodes[node].next[takeRun(rest)];
        node = next = next == 0 ? static_cast<std::uint16_t>(m_nodes.size()) : next;
        m_nodes.resize(std::max(m_nodes.size(), node + 1));
    }
    if (!rest.empty() || m_nodes[node].known)
        return;
    for (const Token** part : parts)
        *part = *part ? &m_values.emplace_back(**part) : nullptr;
    m_nodes[node].known = known;
}

const Memo::Known* Memo::take(std::string_view& text) const {
    const char* end = text.data() + text.size();
    std::size_t node = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const char* last = rest.data();
        if (node = m_nodes[node].next[takeRun(rest)]; node == 0)
            break;
        if (const std::optional<Known>& known = m_nodes[node].known) {
            text = {last + (known->endsLine ? 1 : 0), end};
            return &*known;
        }
    }
    return nullptr;
}

} // namespace hanoi::movelist
