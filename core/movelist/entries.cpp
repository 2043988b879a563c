#include "core/movelist/format.h"
#include "core/movelist/words.h"

namespace hanoi::movelist {

using Type = Entry::Type;

namespace {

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
    if (lead.size() == 2 && lead[1].isOneOf(":")) // "Example:"
        return lead[0].cue == Cue::Step || lead[0].cue == Cue::Moves || lead[0].cue >= Cue::Task ||
               lead[0].cue == Cue::Disk;
    const bool ends = lead.back().isOneOf(":?>=([{\"'") || lead.back().kind == Kind::Number ||
                      has(lead.last(std::min<std::size_t>(lead.size(), 2)), Cue::Step);
    return ends &&
           (has(lead, Cue::Prompt) || (!has(lead, Cue::To) && !(has(lead, Cue::Task) && has(lead, Kind::Number))));
}

/// Whether a line is a move with a part left out: it has some of the example's fixed text, in order, and no other.
bool isCutShort(const Format& format, const Record& record) {
    auto part = format.example.begin();
    for (const Token& token : record.item ? Tokens() : record.text) {
        part = token.isValue() ? part : std::ranges::find(part, format.example.end(), token.key, &Token::key);
        if (part == format.example.end())
            return false;
    }
    return record.item ? record.values.size() < format.casting.columns.size() && record.text[0].isOneOf("\"')]}")
                       : record.values.size() < record.text.size();
}

/// A line with fewer than two rods may be a move that has lost one.
Entry withoutTwoRods(const Format& format, const Record& record, bool hasRod) {
    const Tokens line = record.text;
    if (!record.values.empty() && isCutShort(format, record))
        return {hasRod || has(line, Kind::Missing) ? Type::Reworded : Type::Stray, {.flaw = Fault::Kind::Incomplete}};
    const bool goes = has(line, Cue::To) || has(line, Cue::Forward);
    const bool lacksRod =
        has(line, Kind::Missing) || line.back().cue == Cue::Forward || (has(line, Cue::Disk) && has(line, Cue::From));
    return {(goes && lacksRod) || (line.size() == 2 && record.values.size() == 2) ? Type::Stray : Type::Text};
}

/// The rods that a line names, and its disk or 0.
std::pair<Values, int> mentionsIn(const Record& record, const Reading& reading) {
    Values rods;
    int disk = 0;
    for (const Token* value : record.values) {
        const Role label = value->kind == Kind::Number ? labelOf(record.text, value) : Role::Unknown;
        disk = disk == 0 && label == Role::Disk ? reading.diskOf(*value) : disk;
        // The "a" of "a disk" is no rod if the list writes "A".
        const std::optional<Rod> rod = reading.naming.rodOf(*value);
        if (rod && label != Role::Disk && label != Role::Step &&
            (value->text != "a" || reading.naming.names[indexOf(*rod)] == "a"))
            rods.push_back(value);
    }
    return {rods, disk};
}

/// Whether a line has three different rods, as a call of the recursion does, and is no bare row of numbers.
bool isCall(Tokens line, const Values& rods) {
    return rods[0]->key != rods[1]->key && rods[0]->key != rods[2]->key && rods[1]->key != rods[2]->key &&
           (has(line, Kind::Word) || has(line, Kind::Name) || line.size() > 2 * rods.size());
}

/// Reads a line of another shape by its two rods and the words around them.
Entry byItsRods(const Format& format, const Record& record) {
    const Reading& reading = format.casting.reading;
    const Tokens line = record.text;
    const bool alike = record.kinds == format.kinds;
    const Claim slotted = alike ? reading.claimOf(record) : Claim{.flaw = Fault::Kind::Incomplete};
    auto [rods, disk] = mentionsIn(record, reading);
    if (!slotted.flaw) {
        if (!reading.from)
            return {isRemark(line) ? Type::Text : Type::Reworded, slotted};
        rods = {record.values[std::min(*reading.from, reading.to)], record.values[std::max(*reading.from, reading.to)]};
    }
    if (rods.size() < 2)
        return withoutTwoRods(format, record, !rods.empty());
    if (isRemark(line))
        return {Type::Remark};
    const int direction = directionOf(line, rods[0], rods[1]);
    if (rods.size() > 2 && (disk == 0 || direction == 0))
        return {isCall(line, rods) ? Type::Remark : Type::Stray};
    if (direction < 0 || (direction == 0 && alike && reading.from > reading.to))
        std::swap(rods[0], rods[1]);
    return {disk != 0 || (alike && format.varied) ? Type::Reworded : Type::Doubtful,
            {.from = reading.naming.rodOf(*rods[0]),
             .to = reading.naming.rodOf(*rods[1]),
             .disk = disk == 0 ? slotted.disk : disk}};
}

/// Reads a line that holds the example's text, with something else around it or in a slot.
std::optional<Entry> byTheExample(const Format& format, Tokens line) {
    const std::vector<Token>& example = format.example;
    const Values values = isComment(line) ? Values() : valuesLike(format, line);
    if (values.empty())
        return std::nullopt;
    const Claim claim = format.casting.reading.claimOf(values);
    const Tokens lead(line.data(), values[0] - (std::ranges::find_if(example, &Token::isValue) - example.begin()));
    const bool missing = has(line, Kind::Missing);
    const bool fixed = values.size() < example.size() || missing;
    if (claim.flaw && fixed && line.size() <= example.size() + 1 && (claim.from || claim.to || missing))
        return Entry{Type::Reworded, claim};
    if (lead.empty() && (format.casting.headed || missing) && claim.from && claim.to)
        return Entry{Type::Move, claim};
    const bool whole = fixed || values.back() == &line.back() || !values.back()[1].isValue();
    const bool generic = format.casting.reading.disk && claim.disk == 0; // "Move disk n from A to C"
    const bool trusted = !generic && (isPrompt(lead) || (claim.disk > 0 && has(example, Kind::Word)));
    if (claim.flaw || !whole || !trusted || line.back().isOneOf(":"))
        return std::nullopt;
    const bool labelled = lead.size() > 1 && lead.back().isOneOf(":") && lead[0].cue != Cue::Step;
    return Entry{Type::Reworded, claim, labelled};
}

} // namespace

Entry Format::entryOf(const Record& record) const {
    if (record.shape == shape) {
        // Bare values that name no rod are a heading, or figures.
        const Claim claim = casting.reading.claimOf(record);
        return {!claim.flaw || claim.from || claim.to || has(example, Kind::Word) ? Type::Move : Type::Stray, claim};
    }
    if (record.board || example.empty() || casting.problem)
        return {};
    if (shape == knownShape) // Only what fits the user's pattern is played.
        return {byItsRods(*this, record).type == Type::Text ? Type::Text : Type::Remark};
    const std::optional<Entry> entry = byTheExample(*this, record.text);
    return entry ? *entry : byItsRods(*this, record);
}

} // namespace hanoi::movelist
