#include "core/movelist/table_head.h"

#include <ranges>
#include <set>

namespace hanoi::movelist {
namespace {

/// Whether each value of a row is a word for a role, and the source and the target are among them.
bool namesTheRoles(const Record& row) {
    const auto count = [&](Cue cue) { return std::ranges::count(row.values, cue, &Token::cue); };
    return row.shape != matched && count(Cue::None) == 0 && count(Cue::From) == 1 && count(Cue::To) == 1;
}

} // namespace

Tokens headOf(const Record& first, Records lines) {
    const auto upwards = lines | std::views::reverse;
    const auto line = std::ranges::find_if(upwards, [&](const Record& one) {
        const bool isRow = has(one.text, Kind::Number) && one.values.size() + 1 >= first.values.size();
        return one.text.data() < first.text.data() && !isRow && std::ranges::count(one.text, false, &Token::isMark) > 1;
    });
    const Tokens head = line == upwards.end() || first.shape == matched || line->shape == aside ? Tokens() : line->text;
    const auto colon = std::ranges::find(head, ":", &Token::text);
    return colon == head.end() ? head : Tokens(colon + 1, head.end());
}

std::string takeHeadFrom(std::vector<Record>& rows) {
    if (rows.size() < 2 || !namesTheRoles(rows[0]))
        return {};
    const std::string_view head = textOf(rows[0].text);
    const auto isHead = [&](const Record& row) { return textOf(row.text) == head; };
    std::set<std::string_view> names;
    for (const Record& row : rows | std::views::filter(std::not_fn(isHead))) {
        for (const Token* name : row.values)
            names.insert(name->text);
    }
    const auto isUnused = [&](const Token* word) { return !names.contains(word->text); };
    // A wrong list may name a rod only in its first move, but then its other moves have only two.
    const bool namesEveryRod = names.size() >= minRods;
    if (names.empty() ||
        std::ranges::count_if(rows[0].values, isUnused) < (namesEveryRod ? 1 : std::ssize(rows[0].values)))
        return {};
    std::erase_if(rows, isHead);
    return std::string(head);
}

bool mayOpenWithItsHead(const Format& format) {
    const Record& first = format.records[0];
    const bool isRow =
        std::ranges::all_of(first.text, [](auto& one) { return one.isValue() || one.isOneOf(",;|\"'"); });
    if (!namesTheRoles(first) || !isRow || format.headed || format.records.size() < 3 || format.playsThrough())
        return false;
    const Records rest = Records(format.records).subspan(1) | std::views::take(sampleSize);
    const Trial without = format.tried(rest, *format.reading.options).trial;
    // A head may put the target first, and then the rows play no better without it.
    return format.claimOf(first).to->cue == Cue::From || without.isLegal() || without.beats(format.trial);
}

} // namespace hanoi::movelist
