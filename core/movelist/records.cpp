// Cuts a text into lines, and finds the shapes that they have.
#include "core/movelist/records.h"

#include <map>

namespace hanoi::movelist {
namespace {

/// Around the values most marks don't count, since a list's first and last lines differ in them. Nor does the way an
/// arrow is drawn, or the choice between synonyms such as "de" and "du".
std::uint64_t shapeOf(const Record& line) {
    const bool arrow = has(line.text, Cue::Forward);
    std::uint64_t shape = 0;
    for (const Token& token : line.text) {
        const bool inner = !line.values.empty() && &token >= line.values[0] && &token <= line.values.back();
        if (token.isValue())
            shape = mixed(shape, static_cast<std::uint64_t>(token.kind));
        else if (inner ? !arrow || !token.isOneOf("-=") : token.kind == Kind::Word || token.isOneOf(":#/="))
            shape = mixed(shape, token.isUsualInAMove() ? mixed(1, static_cast<std::uint64_t>(token.cue)) : token.key);
    }
    return shape;
}

/// A prompt ends with a colon, a question and its choices, or the dots of "Press Enter to continue...".
Tokens::iterator endOfPrompt(Tokens line) {
    const Token* cue = std::to_address(std::ranges::find(line, Cue::Prompt, &Token::cue));
    auto end = std::ranges::find_if(line, [&](const Token& token) {
        // The dot of "Enter no. of disks" ends no sentence.
        const bool stops = &token > cue && (token.isOneOf(".") || token.text == "…") && (&token)[-1].isOtherWord();
        return stops || token.isOneOf(":?");
    });
    constexpr std::ptrdiff_t choices = 5; // The tokens of "(y/n)".
    if (line.end() - end > choices && end[1].isOneOf("([") && end[3].isOneOf("/") && end[choices].isOneOf(")]"))
        end += choices;
    while (line.end() - end > 1 && end[1].isOneOf(".:"))
        ++end;
    return end;
}

/// Where the text before a line's move would end: where the rest looks like the next line, or else as a prompt does.
Tokens::iterator endOfLead(Tokens line, Tokens next) {
    if (next.size() < line.size() && std::ranges::count_if(next, &Token::isValue) > 1) {
        const Tokens rest = line.last(next.size());
        const Token& last = rest.data()[-1];
        const bool ends = last.isOneOf(":?=>") || (last.cue == Cue::Task && areTouching(last, rest[0]));
        if (ends && outlineOf(rest) == outlineOf(next))
            return rest.begin() - 1;
    }
    return endOfPrompt(line);
}

/// The prompt that a line begins with, if more follows it. The first move often does.
Tokens promptOf(Tokens line, Tokens after) {
    static const std::uint64_t number = keyOf("number");
    const Tokens next = firstLine(after.first(std::min(after.size(), line.size())));
    const auto end = endOfLead(line, next);
    const Tokens lead(line.begin(), end);
    const bool asks = line.end() - end > 1 && !lead.empty() &&
                      (has(lead, Cue::Prompt) || lead[0].key == number ||
                       (end->symbol == '?' && (has(lead, Cue::Task) || lead.back().isOneOf(")]"))) ||
                       (textOf(lead) == "n" && outlineOf(line.subspan(2)) == outlineOf(next)));
    // With no mark at its end, a prompt runs into the move: "Press EnterDisk 2: A -> B".
    const bool holdsADisk = lead.size() > 2 && lead.back().kind == Kind::Number && lead.end()[-2].cue == Cue::Disk;
    return asks ? line.first(holdsADisk ? lead.size() - 2 : lead.size() + 1) : Tokens();
}

void addLines(Tokens text, std::vector<Record>& records) {
    constexpr std::size_t longest = 1024; // So that a line with no end can't swallow the start of a list.
    while (!text.empty()) {
        const Tokens line = firstLine(text.first(std::min(text.size(), longest)));
        const Tokens rest = text.subspan(line.size() + (line.size() < std::min(text.size(), longest) ? 1 : 0));
        if (const Tokens prompt = promptOf(line, rest); !prompt.empty()) {
            records.push_back({prompt, {}, aside});
            text = text.subspan(prompt.size());
            continue;
        }
        Record& record = records.emplace_back(Record{line.empty() ? text.first(1) : line});
        for (const Token& token : line) {
            if (token.isValue())
                record.values.push_back(&token);
        }
        record.shape = shapeOf(record);
        text = rest;
    }
}

} // namespace

std::vector<Record> recordsIn(Tokens text, std::vector<Record> matches) {
    std::vector<Record> records;
    records.reserve(text.size() / 3);
    for (Record& match : matches) {
        addLines({text.data(), match.text.data()}, records);
        text = {endOf(match.text), endOf(text)};
        records.push_back(std::move(match));
    }
    addLines(text, records);
    return records;
}

std::vector<Shape> lineShapesIn(Records records, const Matcher& matcher) {
    constexpr std::size_t most = 32;
    std::map<std::uint64_t, std::size_t> places;
    std::vector<Shape> shapes;
    for (const Record& line : records) {
        if (line.values.size() < 2 || line.values.size() > 2 * maxColumns || line.shape == matched)
            continue;
        const std::size_t place = places.try_emplace(line.shape, shapes.size()).first->second;
        shapes.resize(places.size(), {{}, matcher});
        shapes[place].records.push_back(line);
    }
    // So many values are a move only as a row of a table.
    std::erase_if(shapes,
                  [](const Shape& shape) { return shape.records[0].values.size() > 12 && shape.records.size() < 3; });
    std::ranges::sort(shapes, {}, [](const Shape& shape) {
        return std::pair{-std::ssize(shape.records), shape.records[0].text.data()};
    });
    shapes.resize(std::min(shapes.size(), most));
    return shapes;
}

} // namespace hanoi::movelist
