#include "core/movelist/records.h"

#include <set>

namespace hanoi::movelist {
namespace {

Record recordOf(Tokens text, bool item = false) {
    Record record{.text = text, .item = item};
    for (const Token& token : text) {
        if (token.isValue())
            record.values.push_back(&token);
    }
    // Around the values most marks don't count, since a list's first and last lines differ in them.
    // Nor does the way an arrow is drawn.
    const bool arrow = has(text, Cue::Forward);
    const std::string_view outer = arrow ? ":#/=" : ":#/";
    for (const Token& token : text) {
        const bool inner = !record.values.empty() && &token >= record.values[0] && &token <= record.values.back();
        if (inner ? !(arrow && token.isOneOf("-=")) : !item && (token.kind == Kind::Word || token.isOneOf(outer)))
            record.shape = mixed(record.shape, token.isValue() || token.cue == Cue::Forward
                                                   ? static_cast<std::uint64_t>(token.kind)
                                                   : token.key);
        record.kinds = token.isValue() ? mixed(record.kinds + 1, static_cast<std::uint64_t>(token.kind)) : record.kinds;
    }
    return record;
}

/// A stretch of values in which the text between them repeats.
struct Rhythm {
    std::size_t period = 0; ///< The values of one item.
    std::size_t first = 0;
    std::size_t repeats = 0;
};

/// With the same text between all values, a move has two unless only threes end in two different rods each.
std::size_t evenPeriod(const Values& values, std::size_t columns) {
    const auto fits = [&](std::size_t period) {
        std::size_t same = 0;
        for (std::size_t end = period; end <= values.size(); end += period)
            same += values[end - 1]->key == values[end - 2]->key ? 1 : 0;
        return same == 0;
    };
    return std::max<std::size_t>(columns, !fits(2) && fits(3) ? 3 : 2);
}

Rhythm rhythmOf(const std::vector<std::uint64_t>& gaps, const Values& values, std::size_t columns) {
    Rhythm best;
    for (std::size_t period = 2; period <= std::min<std::size_t>(values.size() / 2, 8); ++period) {
        Rhythm rhythm{period};
        for (std::size_t i = 1; i + period < values.size(); ++i) {
            if (gaps[i] == gaps[i + period] && values[i - 1]->kind == values[i + period - 1]->kind &&
                values[i]->kind == values[i + period]->kind && rhythm.repeats++ == 0)
                rhythm.first = i - 1;
        }
        const bool enough = rhythm.repeats + 1 >= 2 * period || rhythm.repeats + period + 1 == values.size();
        best = enough && rhythm.repeats > best.repeats ? rhythm : best;
    }
    if (best.period == 2 && gaps[best.first + 1] == gaps[best.first + 2] &&
        values[best.first]->kind == values[best.first + 1]->kind)
        best.period = values.size() >= 6 ? evenPeriod(values, columns) : 0;
    // Moves name the same few rods again and again, which a rod's disks and a row of figures don't.
    std::set<std::uint64_t> distinct;
    const std::size_t count = std::min(best.repeats + best.period + 1, values.size() - best.first);
    for (const Token* value : std::span(values).subspan(best.first, count))
        distinct.insert(value->key);
    return best.period > 0 && distinct.size() < count && (best.period > 2 || distinct.size() <= (count / 2) + 1)
               ? best
               : Rhythm{};
}

/// Cuts a text that holds many moves into them. Returns false if nothing in it repeats.
bool addItems(Tokens text, const Options& options, std::vector<Record>& records) {
    const Values values = recordOf(text).values;
    std::vector<std::uint64_t> gaps(values.size()); // The text before each value.
    for (std::size_t i = 1; i < values.size(); ++i) {
        for (const Token& token : Tokens(values[i - 1] + 1, values[i]))
            gaps[i] = mixed(gaps[i], token.key);
    }
    const auto [period, first, repeats] = rhythmOf(gaps, values, options.columns.size());
    if (period == 0 || first + period >= values.size())
        return false;
    const auto inner = std::span(gaps).subspan(first + 1, period - 1);
    const std::uint64_t between = gaps[first + period];
    const bool parted = std::ranges::count(inner, between) == 0;
    const Token* begin = first > 0 ? values[first - 1] + 1 : text.data();
    if (first > 0)
        records.push_back(recordOf({text.data(), begin}));
    for (std::size_t i = first + 1, count = 1; i <= values.size(); ++i, ++count) {
        const bool full =
            i == values.size() || (count >= period && (!parted || std::ranges::count(inner, gaps[i]) == 0));
        if (full || (parted && gaps[i] == between)) {
            records.push_back(recordOf({std::exchange(begin, values[i - 1] + 1), values[i - 1] + 1}, true));
            count = 0;
        }
    }
    if (begin < endOf(text))
        records.push_back(recordOf({begin, endOf(text)}));
    return true;
}

/// The lines at the front of a text that hold one value each, as in YAML and in JSON that is laid out.
Tokens fieldLines(Tokens text) {
    const Token* end = text.data();
    std::ptrdiff_t values = 0;
    for (Tokens line; end < endOf(text); end = std::min(endOf(line) + 1, endOf(text))) {
        line = firstLine({end, endOf(text)});
        const bool keyed = line.size() > 4 && line[0].isOneOf("\"'") && line[3].isOneOf(":");
        const std::ptrdiff_t count = std::ranges::count_if(line.subspan(keyed ? 4 : 0), &Token::isValue);
        if (count > 1)
            break;
        values += count;
    }
    return {text.data(), values > 1 ? end : text.data()};
}

/// A line, or of a paragraph that goes on to name more rods, the first sentence without its full stop.
Tokens firstSentence(Tokens line) {
    const auto namesRods = [](Tokens text) { return std::ranges::count(text, Kind::Name, &Token::kind) >= 2; };
    for (std::size_t stop = 0; stop + 1 < std::min<std::size_t>(line.size(), 256); ++stop) {
        if (line[stop].isOneOf(".") && line[stop + 1].kind == Kind::Word && namesRods(line.first(stop)) &&
            namesRods(line.subspan(stop)))
            return line.first(stop);
    }
    return line;
}

/// Adds the records of the first line, and returns how many tokens they take.
std::size_t addLine(Tokens text, const Options& options, std::vector<Record>& records) {
    Tokens line = firstLine(text);
    if (line.size() < 4 || !addItems(line, options, records)) {
        line = firstSentence(line);
        records.push_back(recordOf(line.empty() ? text.first(1) : line));
    } else if (line.size() < text.size()) {
        records.push_back(recordOf(text.subspan(line.size(), 1))); // The next line may hold another list.
    }
    return std::min(line.size() + 1, text.size());
}

void addLines(Tokens text, const Options& options, std::vector<Record>& records) {
    for (const Token* tried = text.data(); !text.empty();) {
        const Tokens fields = text.data() < tried ? Tokens() : fieldLines(text);
        tried = fields.empty() ? tried : endOf(fields);
        const Tokens opening = firstLine(fields);
        const bool term = !opening.empty() && opening.back().isOneOf("([{");
        const bool cut =
            (term || std::ranges::count_if(fields, &Token::isValue) >= 6) && addItems(fields, options, records);
        if (term && !cut)
            records.push_back(recordOf(fields, true));
        text = text.subspan(cut || term ? fields.size() : addLine(text, options, records));
    }
}

} // namespace

std::vector<Record> recordsOf(Tokens text, const Options& options) {
    const auto rods = static_cast<std::size_t>(options.rulesInPlay().rodCount());
    std::vector<Record> records;
    for (Record& found : options.pattern.empty() ? boardsIn(text, rods) : matchesIn(text, options.pattern)) {
        addLines({text.data(), found.text.data()}, options, records);
        text = {endOf(found.text), endOf(text)};
        text = text.subspan(!text.empty() && text[0].kind == Kind::LineEnd ? 1 : 0);
        records.push_back(std::move(found));
    }
    addLines(text, options, records);
    return records;
}

} // namespace hanoi::movelist
