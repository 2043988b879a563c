// What a line of another shape is to a list.
#include "core/movelist/format.h"
#include "core/movelist/words.h"

#include <ranges>
#include <set>

namespace hanoi::movelist {

using Type = Entry::Type;

namespace {

/// Null if the slot begins the text.
const Token* tokenBeforeSlot(const Format& format, std::size_t slot) {
    const Token* value = &format.exampleIn(slot);
    return value > format.example.data() ? value - 1 : nullptr;
}

bool opensAlike(const Format& format, Tokens line) {
    const Tokens move = format.example;
    if (move[0].isValue())
        return move[0].kind == line[0].kind && line[0].cue == Cue::None;
    // "[INIT]" does not begin as "[MOVE]" does.
    const std::size_t size = move[0].isOneOf("[<(") && move[1].kind == Kind::Word ? 2 : 1;
    return std::ranges::equal(move.first(size), line | std::views::take(size), {}, &Token::key, &Token::key);
}

/// Whether the text before a move only shares its line, as a prompt does. "To go on:" and "Done:" don't. Nor does
/// "Example:", unless the move has a step or a disk besides its rods.
bool standsApart(Tokens lead, Tokens move) {
    if (lead.size() == 2 && lead[1].isOneOf(":"))
        return lead[0].cue != Cue::To && lead[0].cue != Cue::Task &&
               (lead[0].cue != Cue::None || std::ranges::count_if(move, &Token::isValue) > 2);
    const bool ends = lead.back().isOneOf(":?>=.!([{\"'") || lead.back().kind == Kind::Number;
    return has(lead, Cue::Prompt) || (ends && !has(lead, Cue::To));
}

/// Whether the text before a move opens a list that goes on below, as in "moves = [[1, 3],".
bool opensAList(Tokens lead, Tokens line) {
    return lead.back().isOneOf("[({\"'") && line.back().isOneOf(",") && countOf(line, '[') > countOf(line, ']');
}

/// What a move's text is when other text leads up to it. After a prompt it is surely output.
Type typeAfter(Tokens lead, Tokens move, bool unmistakable) {
    if (!unmistakable)
        return standsApart(lead, move) ? Type::Likely : Type::Doubtful;
    const bool asks = has(lead, Cue::Prompt) || (lead.back().isOneOf(":") && areTouching(lead.back(), move[0]));
    return asks || lead.back().isOneOf("=") ? Type::Reworded : Type::Likely;
}

/// A line that holds the text of a move.
struct Quote {
    Tokens before;
    Tokens move;
    Tokens after;
    Claim claim;
};

/// Finds the text of a move around some of a line's values, whatever those are.
std::optional<Quote> quoteIn(const Record& record, const Format& format) {
    const std::size_t last = std::max({format.from.value_or(0), format.to, format.disk.value_or(0)});
    const Tokens example(&*std::ranges::find_if_not(format.example, &Token::isMark), &format.exampleIn(last) + 1);
    const bool bare = example.size() == last + 1;
    if (isComment(record.text))
        return std::nullopt;
    for (std::size_t shift = 0; last + shift < record.values.size(); ++shift) {
        const auto fitsAt = [&](std::size_t slot) {
            const Tokens upTo(record.text.data(),
                              slot < record.values.size() ? record.values[slot] + 1 : record.text.data());
            return upTo.size() >= example.size() && outlineOf(upTo.last(example.size())) == outlineOf(example);
        };
        // If it also fits one value away, it is only part of a longer row. A table's head has told which part.
        const std::size_t slot = last + shift;
        const bool slides = (!bare && fitsAt(slot - 1)) || fitsAt(slot + 1);
        if (!fitsAt(slot) || (slides && !format.headed))
            continue;
        const Tokens move(record.values[slot] + 1 - example.size(), example.size());
        return Quote{
            {record.text.data(), move.data()}, move, {endOf(move), endOf(record.text)}, format.claimOf(record, shift)};
    }
    return std::nullopt;
}

std::optional<Entry> byItsQuote(const Format& format, const Record& record) {
    const std::optional<Quote> quote = quoteIn(record, format);
    if (!quote)
        return std::nullopt;
    const auto& [before, move, after, claim] = *quote;
    const bool unmistakable = format.headed || has(move, Cue::Disk) || (claim.disk != nullptr && has(move, Kind::Word));
    const bool bare = std::ranges::all_of(move, &Token::isValue) && !format.headed;
    if (has(before, Kind::Word) || has(before, Kind::Name) || (bare && has(before, Kind::Number))) {
        const bool call = has(record.text, Cue::Via) && !before.back().isOneOf(":");
        const bool heading = record.text.back().isOneOf(":");
        if (((call || heading) && !unmistakable) || !format.reading.namesRods(claim))
            return std::nullopt;
        return Entry{opensAList(before, record.text) ? Type::Reworded : typeAfter(before, move, unmistakable), claim};
    }
    if (has(move, Kind::Missing))
        return Entry{Type::Move, claim};
    if (!(bare ? format.reading.namesRods(claim) : format.reading.namesARod(claim)))
        return std::nullopt;
    // "A -> C is done" may be about the whole tower.
    const bool goesOn = before.empty() && !after.empty() && after[0].kind == Kind::Word;
    if (goesOn && !unmistakable && !claim.disk && !has(move, Cue::Step))
        return Entry{Type::Doubtful, claim};
    const bool numbered = record.text[0].isValue() || has(before, Kind::Number);
    return Entry{numbered || opensAlike(format, record.text) ? Type::Reworded : Type::Likely, claim};
}

/// The values of a line that name rods or directions, and the first that is labelled as a disk.
struct Mentions {
    Values rods;
    const Token* disk = nullptr;
};

/// Whether a number follows the word that the list's moves have before their disk, in whatever language.
bool followsWordForDisk(const Format& format, Tokens line, const Token* number) {
    if (!format.disk || number == line.data())
        return false;
    const Token* word = tokenBeforeSlot(format, *format.disk);
    return word != nullptr && word->isOtherWord() && word->key == number[-1].key;
}

/// Whether what seems to be a line's first rod is the number of its step.
bool beginsWithItsStep(const Format& format, Tokens line, const Mentions& mentions) {
    const auto& [rods, disk] = mentions;
    const bool leads = rods[0] == line.data() || (rods.size() > 2 && disk != nullptr && rods[0] < disk);
    return (rods.size() > 1 && leads && rods[0][1].isOneOf(".)")) ||
           (rods.size() > (format.from ? 2 : 1) && labelOf(line, rods[0]) == Role::Step);
}

Mentions mentionsIn(const Record& record, const Format& format) {
    const Reading& reading = format.reading;
    Mentions mentions;
    auto& [rods, disk] = mentions;
    const Token* described = nullptr;
    for (const Token* value : record.values) {
        const std::optional<Rod> rod = reading.rodOf(value);
        const bool article = rod && value->text == "a" && reading.naming.names[indexOf(*rod)] != "a";
        const bool direction = reading.turns && value->place != Place::Unknown &&
                               value->spelling() == format.exampleIn(format.to).spelling();
        if (describesADisk(record.text, value))
            described = described ? described : value;
        else if (value->kind != Kind::Name &&
                 (labelOf(record.text, value) == Role::Disk || followsWordForDisk(format, record.text, value)))
            disk = disk ? disk : value;
        else if (direction || (rod && !article))
            rods.push_back(value);
    }
    if (!rods.empty() && beginsWithItsStep(format, record.text, mentions))
        rods.erase(rods.begin());
    // A word may be only part of a disk's name, as in "second-smallest", so it counts only where a move needs it.
    disk = disk || rods.size() > 1 ? disk : described;
    return mentions;
}

/// Whether a line has only what stands around a move or a rod: "[3]" above "[1, 3]", or "T1" above "T1 -> T3".
bool isOnlyWrapped(const Format& format, const Record& record) {
    const Tokens inside(&format.exampleIn(0), &format.exampleIn(std::max(format.from.value_or(0), format.to)));
    // What stands before both rods is part of their names.
    const Token* one = tokenBeforeSlot(format, format.from.value_or(0));
    const Token* other = tokenBeforeSlot(format, format.to);
    const bool prefixed = one != nullptr && other != nullptr && one->key == other->key;
    return std::ranges::all_of(record.text, [&](const Token& token) {
        const bool ofAName = token.cue == Cue::Filler || (prefixed && token.key == one->key);
        return token.isValue() || (ofAName && record.values.size() == 1) || (token.isMark() && !has(inside, token));
    });
}

/// The first word of "Start: A" could name a rod, but in this list it is neither a rod nor a move's text.
bool opensWithALabel(const Format& format, Tokens line) {
    return line[0].kind == Kind::Name && !format.reading.rodOf(line.data()) && !has(format.example, line[0]);
}

bool differsOnlyInSlots(const Format& format, Tokens line) {
    const auto isAlike = [](const Token& one, const Token& model) { return model.isValue() || one.key == model.key; };
    return !std::ranges::all_of(format.example, &Token::isValue) &&
           std::ranges::equal(line, firstLine(format.example), isAlike);
}

/// Where moves have no source, one rod is enough. With no disk named, it is the smallest that goes there.
bool mayHaveATargetAlone(const Format& format, Tokens line, const Mentions& mentions) {
    return !format.from && !isRemark(line, mentions.rods[0]) && (mentions.disk == nullptr || opensAlike(format, line));
}

/// A disk and its target are a whole move. Without a known word for "to", only a letter is surely a rod.
bool sendsADisk(const Format& format, Tokens line, const Mentions& mentions) {
    const Token* rod = mentions.rods[0];
    return mentions.disk != nullptr && countOf(line, Cue::From) == countOf({rod, 1}, Cue::From) &&
           (labelOf(line, rod) == Role::To || (rod->symbol >= 'A' && opensAlike(format, line)));
}

/// Whether a line has some of a move's text in its order, and no other. "From: A" is no piece of "1: from A to C".
bool isMadeOfAMovesText(const Format& format, const Record& record) {
    const Tokens line = record.text;
    if (record.values.empty() || record.values.size() >= line.size())
        return false;
    Tokens rest = format.example;
    for (const Token& token : line) {
        if (token.isValue() && (token.kind != Kind::Name || has(format.example, Kind::Name)))
            continue;
        const auto same = std::ranges::find(rest, token.key, &Token::key);
        if (same == rest.end())
            return false;
        rest = {same + 1, rest.end()};
    }
    return has(line, Kind::Word) == has(format.example, Kind::Word);
}

/// Whether a line begins to tell of a move. In prose the next sentence may end it, and its source would go unchecked.
bool isHalfAMove(const Format& format, Tokens line, const Mentions& mentions) {
    const bool hasRod = !mentions.rods.empty();
    const bool goes = has(line, Cue::To) || has(line, Cue::Forward);
    const bool lacksRod = has(line, Kind::Missing) || (hasRod && line.back().cue == Cue::Forward) ||
                          (has(line, Cue::Disk) && has(line, Cue::From));
    return (goes && lacksRod) || (format.prose && hasRod && mentions.disk != nullptr && has(line, Cue::From));
}

/// A line with fewer than two rods may be a move that has no source, or has lost a rod.
Entry withoutTwoRods(const Format& format, const Record& record, const Mentions& mentions) {
    const Tokens line = record.text;
    const bool hasRod = !mentions.rods.empty();
    const bool shortened = isMadeOfAMovesText(format, record);
    if (hasRod && sendsADisk(format, line, mentions)) {
        const Type inOtherWords = isHedged(line) ? Type::Doubtful : Type::Likely;
        return {shortened ? Type::Reworded : inOtherWords, {nullptr, mentions.rods[0], mentions.disk}};
    }
    if (shortened) {
        const bool broken =
            (hasRod || has(line, Kind::Missing)) && !opensWithALabel(format, line) && !isOnlyWrapped(format, record);
        return {broken ? Type::Reworded : Type::Stray};
    }
    if (hasRod && differsOnlyInSlots(format, line))
        return {Type::Stray};
    if (hasRod && mayHaveATargetAlone(format, line, mentions))
        return {Type::Doubtful, {nullptr, mentions.rods[0], mentions.disk}};
    const bool pair = line.size() == 2 && line[0].kind == line[1].kind && line[0].isValue();
    return {isHalfAMove(format, line, mentions) || pair ? Type::Stray : Type::Text};
}

/// The number that stands where a move has its disk. In a table's row that lacks its step, it is as far from the end.
const Token* numberInDisksPlace(const Format& format, Tokens line) {
    const Token* slot = &format.exampleIn(format.disk.value_or(0));
    const auto place = format.headed ? std::ssize(line) - (endOf(format.example) - slot) : slot - format.example.data();
    const Token* token = line.data() + std::clamp<std::ptrdiff_t>(place, 0, std::ssize(line) - 1);
    return format.disk && token->kind == Kind::Number ? token : nullptr;
}

/// Where the moves have no number but a base case's 1, the only one inside a line is its disk too: "A --2--> B".
const Token* onlyNumberIn(const Format& format, Tokens line) {
    const auto isOtherNumber = [](const Token& token) { return token.kind == Kind::Number && token.key != 1; };
    if (format.disk || std::ranges::any_of(format.example, isOtherNumber) ||
        std::ranges::count(line, Kind::Number, &Token::kind) != 1)
        return nullptr;
    const Token* number = &*std::ranges::find(line, Kind::Number, &Token::kind);
    const bool inside = number > line.data() && !has({number, endOf(line)}, Cue::Step) && !number[-1].isOneOf("=:") &&
                        has({number, endOf(line)}, Kind::Name) && !number[1].isOneOf(":.)");
    return inside ? number : nullptr;
}

/// Reads a line by its two rods and the words around them.
Entry byItsRods(const Format& format, const Record& record, Mentions mentions) {
    const Tokens line = record.text;
    auto& [rods, disk] = mentions;
    const int direction = directionOf(line, rods[0], rods[1]);
    const bool many = rods.size() > 2 && (disk == nullptr || direction == 0);
    // A call, a board or a drawing has every rod in turn. So may bare numbers, or what is left of a line of moves.
    const bool everyRod = many && std::set{rods[0]->key, rods[1]->key, rods[2]->key}.size() == 3 &&
                          (has(line, Kind::Name) || line.size() > rods.size()) && !line[0].isOneOf(",;");
    if (everyRod || isRemark(line, rods[0]) || (disk == nullptr && totalIn(line) > 1))
        return {Type::Remark};
    if (many) // A prompt may name a rod before the move that shares its line.
        return {Type::Doubtful, {rods.end()[-2], rods.back()}};
    if (direction < 0)
        std::swap(rods[0], rods[1]);
    const bool alike = opensAlike(format, line);
    if (const Token* number = numberInDisksPlace(format, line);
        !disk && (alike || format.headed) && std::ranges::count(rods, number) == 0)
        disk = number;
    const Claim claim{rods[0], rods[1], disk ? disk : onlyNumberIn(format, line)};
    const bool ofADisk = !has(line, Kind::Word) || (has(line, Cue::Disk) && has(format.example, Kind::Word));
    if (alike && (disk || (direction != 0 && ofADisk)))
        return {Type::Reworded, claim};
    // "Disk 1 is on C, and A is empty" only tells how things stand.
    const bool tells = isHedged(line) && !has(line, Cue::From) && !has(line, Cue::Forward);
    return {disk != nullptr && !tells ? Type::Likely : Type::Doubtful, claim};
}

/// To play one move of a line that has another would drop that. The rods in a prompt are none.
bool hasAnotherMove(Tokens line, const Values& mentioned, const Claim& claim) {
    Values rods;
    std::ranges::copy_if(mentioned, std::back_inserter(rods),
                         [&](auto* rod) { return rod != claim.from && rod != claim.to; });
    if (rods.size() < 2 || !claim.to || directionOf(line, rods[0], rods[1]) == 0)
        return false;
    return rods[1] > claim.to ||
           std::none_of(rods[1], claim.to, [](const Token& token) { return token.isOneOf(":?"); });
}

} // namespace

Entry Format::entryOf(const Record& record) const {
    if (record.shape == shape) {
        if (textOf(record.text) == headRow)
            return {Type::Remark};
        // Bare values that name no rod are a heading, or figures. So is a board whose labels name none.
        const Claim claim = problem ? Claim() : claimOf(record);
        const bool bare = claim.board != nullptr || (claim.from != nullptr && !has(example, Kind::Word));
        return {bare && !reading.namesARod(claim) ? Type::Stray : Type::Move, claim};
    }
    if (problem || example.empty() || record.isBoard())
        return {};
    const Mentions mentions = mentionsIn(record, *this);
    // Beside bare values it may be a prompt and its answer: "? 3".
    if (!mentions.rods.empty() && isSpoiltMove(*this, record.text))
        return {std::ranges::all_of(example, &Token::isValue) ? Type::Stray : Type::Reworded};
    if (!reading.options->pattern.empty()) // Only what fits the user's pattern is played.
        return {mentions.rods.size() > 1 ? Type::Remark : Type::Text};
    std::optional<Entry> entry = byItsQuote(*this, record);
    if (!entry)
        entry = mentions.rods.size() < 2 ? withoutTwoRods(*this, record, mentions) : byItsRods(*this, record, mentions);
    else if (!disk) // It may name its disk although the other moves don't.
        entry->claim.disk = mentions.disk;
    // In prose, what surely is a move has been matched.
    if (prose || hasAnotherMove(record.text, mentions.rods, entry->claim))
        entry->type = std::min(entry->type, Type::Doubtful);
    return *entry;
}

} // namespace hanoi::movelist
