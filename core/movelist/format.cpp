#include "core/movelist/format.h"

#include "core/movelist/words.h"

#include <map>
#include <ranges>

namespace hanoi::movelist {
namespace {

using Group = std::vector<const Record*>;

std::optional<Format> formatOf(Group group, Records records, const Options& options) {
    // "source,destination" has the shape of the rows that it heads.
    const auto isHead = [](const Record* row) {
        return std::ranges::all_of(row->values, [](auto* value) { return value->cue != Cue::None; });
    };
    if (group.size() > 1 && !group[0]->board && isHead(group[0]) && !isHead(group[1]))
        group.erase(group.begin());
    const Sample sample = Sample(group).first(std::min(group.size(), sampleSize));
    std::map<std::uint64_t, std::size_t> uses;
    std::size_t changes = 0;
    for (std::uint64_t last = sample[0]->shape; const Record* record : sample) {
        ++uses[record->shape];
        changes += std::exchange(last, record->shape) == record->shape ? 0 : 1;
    }
    // Shapes that don't take turns are those of two lists, or of one with a few odd lines.
    if (changes > 0 && 2 * changes <= sample.size())
        return std::nullopt;
    const Record& example =
        **std::ranges::max_element(sample, {}, [&](const Record* record) { return uses[record->shape]; });

    auto above = Records(records.data(), group[0]) | std::views::reverse;
    const auto line = std::ranges::find_if(
        above, [](const Record& record) { return !std::ranges::all_of(record.text, &Token::isMark); });
    Tokens head = line == above.end() ? Tokens() : line->text;
    if (const auto colon = std::ranges::find(head, ":", &Token::text); colon != head.end())
        head = {colon + 1, head.end()};
    std::optional<Casting> casting = Casting::of(sample, example, head, options);
    // The first move may end the line above, after a prompt.
    if (casting && !casting->trial.flawless() && !example.board && line != above.end() &&
        line->values.size() >= example.values.size()) {
        const Record opening{line->text, {line->values.end() - std::ssize(example.values), line->values.end()}};
        Group longer{&opening};
        longer.insert(longer.end(), sample.begin(), sample.end());
        const std::optional<Casting> other = Casting::of(longer, example, {}, options);
        if (other && other->trial.progress > casting->trial.progress &&
            (other->trial.progress >= 5 || other->reading.solves(other->trial.end)))
            casting = other;
    }
    if (!casting)
        return std::nullopt;
    Format format{.casting = *casting, .shape = example.shape, .kinds = example.kinds, .varied = changes > 0};
    if (const Reading& reading = casting->reading; !example.board) {
        for (const Token& token :
             Tokens(&*std::ranges::find_if_not(example.text, &Token::isMark),
                    example.values[std::max({reading.from.value_or(0), reading.to, reading.disk.value_or(0)})] + 1))
            format.example.push_back({.key = token.key, .kind = token.kind});
    }
    format.records = std::move(group);
    return format;
}

/// What speaks for some records being moves, besides how they play.
struct Signs {
    bool remark = false;   ///< The first is a comment, or about the whole puzzle.
    bool plain = false;    ///< Its words, if it has any, are those of a move.
    bool names = false;    ///< Its rods are not numbers, which any figures could be.
    bool credible = false; ///< Most name two different rods.
};

Signs signsOf(const Format& format) {
    const Casting& casting = format.casting;
    const Record& first = *format.records[0];
    const Token& target = *first.values[casting.reading.to];
    const bool remark = first.shape != knownShape && (has(first.text, Cue::Task) || isComment(first.text));
    const bool namesDisk = casting.reading.from && casting.reading.disk && has(first.text, Cue::Disk);
    const bool plain = !remark && (casting.worded || namesDisk || first.item || !has(first.text, Kind::Word));
    const auto differs = [&](const Record* other) { return other->values[casting.reading.to]->key != target.key; };
    return {remark, plain, target.kind != Kind::Number,
            2 * casting.trial.credible > casting.trial.entries &&
                (plain || std::ranges::any_of(format.records, differs))};
}

/// With no other list in sight, even a few moves that go wrong at once are one.
bool isOnlyList(Format& format, const Signs& signs) {
    Casting& casting = format.casting;
    const Trial& trial = casting.trial;
    const Record& first = *format.records[0];
    // Each rod has a part in over half of a solution's moves, so a name that is wrong throughout spoils most of them.
    if (!casting.problem && trial.entries > 1 &&
        (trial.named == 0 || (trial.entries >= 7 && 2 * trial.named < trial.entries)))
        casting.problem = Fault::Kind::UnknownRods;
    if (casting.problem)
        return format.records.size() > 1 && !format.varied && (casting.worded || !has(first.text, Kind::Word));
    if (!casting.reading.from && trial.entries < 2)
        return false;
    const Claim claim = casting.reading.claimOf(first);
    return (casting.reading.options->puzzle && !signs.remark && trial.flawless() &&
            casting.reading.solves(trial.end)) ||
           (signs.plain && (signs.credible || (signs.names && (claim.from || claim.to)))) ||
           (trial.entries >= 3 && signs.credible && (!signs.remark || trial.progress >= 2));
}

/// Whether these are moves, right or wrong, and not prose, a trace or figures that happen to look like them.
bool isList(Format& format, bool later) {
    const Reading& reading = format.casting.reading;
    const Trial& trial = format.casting.trial;
    if (format.records[0]->board)
        return trial.legal >= (later ? 3 : 1) || (!later && trial.entries >= 3);
    const Signs signs = signsOf(format);
    if (trial.progress >= 3 || (trial.progress == 2 && signs.plain && reading.disk && reading.from))
        return true;
    if (!later)
        return isOnlyList(format, signs);
    return reading.from && signs.credible && !signs.remark && (signs.plain || signs.names) &&
           trial.entries >= (format.records[0]->item ? 2 : 3) && (!format.varied || trial.opening > 0);
}

/// Play counts most. A list of boards or of targets is second to one of whole moves, which it may only echo.
std::pair<int, bool> rankOf(const Format& format) {
    const Trial& trial = format.casting.trial;
    const int merit =
        format.casting.reading.from ? (3 * trial.credible) - (2 * trial.entries) + (4 * trial.progress) : trial.legal;
    return {format.casting.problem ? -1 : std::max(merit, 0), format.casting.worded};
}

} // namespace

std::optional<Format> Format::of(Records records, const Options& options, bool later) {
    // A list's lines share their shape, or at least the kinds of their values.
    std::map<std::pair<bool, std::uint64_t>, Group> byLikeness;
    for (const Record& record : records) {
        if (record.shape == knownShape || (options.pattern.empty() && record.values.size() >= 2))
            byLikeness[{false, record.shape}].push_back(&record);
        if (record.shape != knownShape && options.pattern.empty() && record.values.size() >= 2 &&
            !isRemark(record.text))
            byLikeness[{true, record.kinds}].push_back(&record);
    }
    std::vector<Group> groups;
    for (const auto& [likeness, group] : byLikeness) {
        if (!likeness.first || byLikeness.at({false, group[0]->shape}) != group)
            groups.push_back(group);
    }
    std::ranges::sort(groups, {}, [](const Group& group) { return std::pair{-std::ssize(group), group[0]}; });
    std::vector<Format> lists;
    for (const Group& group : groups | std::views::take(32)) {
        if (std::optional<Format> format = formatOf(group, records, options); format && isList(*format, later))
            lists.push_back(std::move(*format));
    }
    if (lists.empty())
        return std::nullopt;
    const Format* chosen = &*std::ranges::max_element(lists, {}, rankOf);
    for (const Format& list : lists)
        chosen = list.records.back() < chosen->records[0] && list.casting.trial.progress >= 2 &&
                         (list.casting.trial.entries > 2 || list.records[0]->item)
                     ? &list
                     : chosen;
    return *chosen;
}

} // namespace hanoi::movelist
