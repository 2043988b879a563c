#include "core/movelist/format.h"

#include "core/movelist/words.h"

#include <map>
#include <ranges>

namespace hanoi::movelist {
namespace {

using Group = std::vector<const Record*>;
using Type = Entry::Type;

bool isRemark(Tokens line) {
    return isComment(line) || has(line, Cue::Task) || line.back().isOneOf(":");
}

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
        format.direction = reading.from > reading.to ? -1 : 1;
    }
    format.records = std::move(group);
    return format;
}

/// Whether these are moves, right or wrong, and not prose, a trace or figures that happen to look like them.
bool isList(Format& format, const Options& options, bool later) {
    Casting& casting = format.casting;
    const Trial& trial = casting.trial;
    const Record& first = *format.records[0];
    if (first.board)
        return trial.legal >= (later ? 3 : 1) || (!later && trial.entries >= 3);
    const bool stated = first.shape == knownShape;
    const bool remark = !stated && (has(first.text, Cue::Task) || isComment(first.text));
    const bool namesDisk = casting.reading.from && casting.reading.disk && has(first.text, Cue::Disk);
    const bool plain = !remark && (casting.worded || namesDisk || first.item || !has(first.text, Kind::Word));
    const bool names = first.values[casting.reading.to]->kind != Kind::Number;
    const auto differs = [&](const Record* other) {
        return other->values[casting.reading.to]->key != first.values[casting.reading.to]->key;
    };
    const bool credible = 2 * trial.credible > trial.entries && (plain || std::ranges::any_of(format.records, differs));
    if (trial.progress >= 3 || (trial.progress == 2 && plain && casting.reading.disk && casting.reading.from))
        return true;
    if (later)
        return casting.reading.from && credible && !remark && (plain || names) &&
               trial.entries >= (first.item ? 2 : 3) && (!format.varied || trial.opening > 0);
    // Each rod has a part in over half of a solution's moves, so a name that is wrong throughout spoils most of them.
    if (!casting.problem && trial.entries > 1 &&
        (trial.named == 0 || (trial.entries >= 7 && 2 * trial.named < trial.entries)))
        casting.problem = Fault::Kind::UnknownRods;
    if (casting.problem)
        return format.records.size() > 1 && !format.varied && (casting.worded || !has(first.text, Kind::Word));
    if (!casting.reading.from && trial.entries < 2)
        return false;
    const Claim claim = casting.reading.claimOf(first);
    return (options.puzzle && !remark && trial.flawless() && casting.reading.solves(trial.end)) ||
           (plain && (credible || (names && (claim.from || claim.to)))) ||
           (trial.entries >= 3 && credible && (!remark || trial.progress >= 2));
}

/// Play counts most. A list of boards or of targets is second to one of whole moves, which it may only echo.
std::pair<int, bool> rankOf(const Format& format) {
    const Trial& trial = format.casting.trial;
    const int merit =
        format.casting.reading.from ? (3 * trial.credible) - (2 * trial.entries) + (4 * trial.progress) : trial.legal;
    return {format.casting.problem ? -1 : std::max(merit, 0), format.casting.worded};
}

/// The values of the last place where a line holds the example, whatever stands around it.
Values valuesLike(const Format& format, Tokens line) {
    Values best;
    for (; line.size() >= format.example.size(); line = line.subspan(1)) {
        Values values;
        const auto fits = [&](const Token& part, const Token& token) {
            values.insert(values.end(), part.isValue() ? 1 : 0, &token);
            return part.isValue() ? !token.isMark() : part.key == token.key;
        };
        if (std::equal(format.example.begin(), format.example.end(), line.begin(), fits) &&
            (best.empty() || format.casting.reading.claimOf(best).flaw ||
             (line.size() == format.example.size() && !format.casting.reading.claimOf(values).flaw)))
            best = values;
    }
    return best;
}

/// Whether the text before a move is a prompt that shares its line, rather than a heading's first words.
bool isPrompt(Tokens lead) {
    if (!has(lead, Kind::Word) && !has(lead, Kind::Name))
        return true;
    const bool ends = lead.back().isOneOf(":?>=([{\"'") || lead.back().kind == Kind::Number ||
                      has(lead.last(std::min<std::size_t>(lead.size(), 2)), Cue::Step);
    return ends &&
           (has(lead, Cue::Prompt) || (!has(lead, Cue::To) && !(has(lead, Cue::Task) && has(lead, Kind::Number))));
}

/// Whether a line is a move with a part left out: it has some of the example's fixed text, in order, and no other.
bool isCutShort(const Format& format, const Record& record) {
    auto part = format.example.begin();
    for (const Token& token : record.item ? Tokens() : record.text) {
        if (!token.isValue() && (part = std::find_if(part, format.example.end(), [&](const Token& own) {
                                     return own.key == token.key;
                                 })) == format.example.end())
            return false;
    }
    return record.item ? record.values.size() < format.casting.columns.size() && record.text[0].isOneOf("\"')]}")
                       : record.values.size() < record.text.size();
}

/// Reads a line of another shape by its two rods and the words around them.
Entry byItsRods(const Format& format, const Record& record) {
    const Reading& reading = format.casting.reading;
    const Tokens line = record.text;
    const bool alike = record.kinds == format.kinds;
    Claim claim = alike ? reading.claimOf(record) : Claim();
    Values rods;
    int disk = 0;
    for (const Token* value : record.values) {
        const Role label = value->kind == Kind::Number ? labelOf(line, value) : Role::Unknown;
        disk = disk == 0 && label == Role::Disk ? reading.diskOf(*value) : disk;
        // The "a" of "a disk" is no rod if the list writes "A".
        const std::optional<Rod> rod = reading.naming.rodOf(*value);
        if (rod && label != Role::Disk && label != Role::Step &&
            (value->text != "a" || reading.naming.names[indexOf(*rod)] == "a"))
            rods.push_back(value);
    }
    if (alike && !claim.flaw && !reading.from)
        return {isRemark(line) ? Type::Text : Type::Reworded, claim};
    if (alike && !claim.flaw)
        rods = {record.values[std::min(*reading.from, reading.to)], record.values[std::max(*reading.from, reading.to)]};
    if (rods.size() < 2) {
        if (!record.values.empty() && isCutShort(format, record))
            return {rods.empty() && !has(line, Kind::Missing) ? Type::Stray : Type::Reworded,
                    {.flaw = Fault::Kind::Incomplete}};
        const bool goes = has(line, Cue::To) || has(line, Cue::Forward);
        const bool lacksRod = has(line, Kind::Missing) || line.back().cue == Cue::Forward ||
                              (has(line, Cue::Disk) && has(line, Cue::From));
        return {(goes && lacksRod) || (line.size() == 2 && record.values.size() == 2) ? Type::Stray : Type::Text};
    }
    const int direction = directionOf(line, rods[0], rods[1]);
    const bool distinct = rods.size() > 2 && rods[0]->key != rods[1]->key && rods[0]->key != rods[2]->key &&
                          rods[1]->key != rods[2]->key && (has(line, Kind::Word) || has(line, Kind::Name));
    if (isRemark(line) || (distinct && (disk == 0 || direction == 0)))
        return {Type::Remark};
    if (rods.size() > 2 && (disk == 0 || direction == 0))
        return {Type::Stray};
    if (direction < 0 || (direction == 0 && alike && format.direction < 0))
        std::swap(rods[0], rods[1]);
    claim = {.from = reading.naming.rodOf(*rods[0]),
             .to = reading.naming.rodOf(*rods[1]),
             .disk = disk == 0 && alike ? claim.disk : disk};
    return {disk != 0 || (alike && format.varied) ? Type::Reworded : Type::Doubtful, claim};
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
        if (std::optional<Format> format = formatOf(group, records, options); format && isList(*format, options, later))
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

Entry Format::entryOf(const Record& record) const {
    const Reading& reading = casting.reading;
    const Tokens line = record.text;
    if (record.shape == shape) {
        // Bare values that name no rod are a heading, or figures.
        const Claim claim = reading.claimOf(record);
        return {!claim.flaw || claim.from || claim.to || has(example, Kind::Word) ? Type::Move : Type::Stray, claim};
    }
    if (record.board || example.empty() || casting.problem)
        return {};
    const Values values = shape == knownShape || isComment(line) ? Values() : valuesLike(*this, line);
    if (!values.empty()) {
        const Claim claim = reading.claimOf(values);
        const Tokens lead(line.data(), values[0] - (std::ranges::find_if(example, &Token::isValue) - example.begin()));
        const bool fixed = values.size() < example.size() || has(line, Kind::Missing);
        if (claim.flaw && fixed && line.size() <= example.size() + 1 &&
            (claim.from || claim.to || has(line, Kind::Missing)))
            return {Type::Reworded, claim};
        if (lead.empty() && (casting.headed || has(line, Kind::Missing)) && claim.from && claim.to)
            return {Type::Move, claim};
        if (!claim.flaw && (isPrompt(lead) || (claim.disk > 0 && has(example, Kind::Word))) &&
            !line.back().isOneOf(":") && (fixed || values.back() == &line.back() || !values.back()[1].isValue()))
            return {Type::Reworded, claim};
    }
    const Entry entry = byItsRods(*this, record);
    return shape == knownShape && entry.type != Type::Text ? Entry{Type::Remark} : entry;
}

} // namespace hanoi::movelist
