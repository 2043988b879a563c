#include "core/movelist/margin.h"

#include "core/movelist/words.h"

#include <cctype>
#include <ranges>

namespace hanoi::movelist {
namespace {

using Lines = std::vector<Tokens>;

Tokens firstFileLine(Tokens text) {
    return {text.begin(), std::ranges::find_if(text, &Token::endsFileLine)};
}

/// The lines that are whole and not empty.
Lines linesOf(Tokens text) {
    Lines lines;
    for (Tokens line; (line = firstFileLine(text)).size() < text.size(); text = text.subspan(line.size() + 1))
        lines.insert(lines.end(), line.empty() ? 0 : 1, line);
    return lines;
}

/// How many tokens two lines begin with alike. Any number is like another.
std::size_t sharedBy(Tokens one, Tokens other) {
    const auto isLike = [](const Token& left, const Token& right) {
        return left.kind == right.kind && (left.kind == Kind::Number || left.key == right.key);
    };
    return static_cast<std::size_t>(std::ranges::mismatch(one, other, isLike).in1 - one.begin());
}

/// Whether it is a colon, or a space follows it. It must not be the last of its text.
bool endsAField(const Token& token) {
    return token.isOneOf(":") || static_cast<unsigned char>(*(token.text.data() + token.text.size())) <= ' ';
}

/// Whether a value is only part of a field, as in "app-1", "1/2/2026", "c.Main" and "[1]". The 1 of "[[1, 3]]" is not.
bool isInAField(Tokens line, std::size_t place) {
    const Token* value = &line[place];
    const bool follows = place > 0 && !endsAField(value[-1]) && !value[-1].isOneOf("([{\"'=");
    return follows || value[1].isOneOf("])") || (value[1].isOneOf("/:=.") && areTouching(value[1], value[2]));
}

/// The 7 of "hanoi.js:7".
bool isSourceLine(Tokens line, std::size_t place) {
    return place > 3 && line[place - 3].isOneOf(".") && line[place - 1].isOneOf(":") &&
           areTouching(line[place - 1], line[place]);
}

/// The colon of "09:00", or the end of "[main]".
bool isOfALogger(Tokens line, std::size_t place) {
    return line[place].isOneOf("]") || (line[place].isOneOf(":") && line[place - 1].kind == Kind::Number);
}

bool isConstantValue(const Lines& lines, std::size_t place) {
    const Token& first = lines[0][place];
    return first.isValue() && std::ranges::all_of(lines, [&](Tokens line) { return line[place].key == first.key; });
}

/// Whether a place is also on several lines with no move after it, such as headings and empty ones.
bool leadsOtherLines(const Lines& lines, std::size_t place) {
    const auto isOther = [&](Tokens line) { return std::ranges::none_of(line.subspan(place + 1), &Token::isValue); };
    return std::ranges::count_if(lines, isOther) > 1 && !std::ranges::all_of(lines, isOther);
}

/// Whether one place in the lines holds a known word, or a value that could be a disk or a rod. A line's number rises,
/// and the parts of a time have two digits.
bool mayBeOfMove(const Lines& lines, std::size_t place) {
    const Token& first = lines[0][place];
    if (!first.isValue())
        return first.cue != Cue::None && first.cue <= Cue::Step;
    const auto keyIn = [&](Tokens line) { return line[place].key; };
    const auto isShort = [&](Tokens line) { return first.kind != Kind::Number || line[place].symbol != 0; };
    const bool rises = std::ranges::adjacent_find(lines, std::greater_equal(), keyIn) == lines.end();
    return !isSourceLine(lines[0], place) && !rises && std::ranges::any_of(lines, isShort);
}

/// The whole fields that the lines share before anything that may be of a move.
Tokens prefixOf(const Lines& lines) {
    Tokens shared = lines[0];
    for (const Tokens line : lines)
        shared = shared.first(sharedBy(line, shared));
    std::size_t size = 0;
    // A value that never changes may be a wrong disk, unless more of a margin follows it, as in "Jan 4 09:00".
    const Token* doubted = nullptr;
    for (std::size_t place = 0; place < shared.size(); ++place) {
        const Token& token = shared[place];
        if (mayBeOfMove(lines, place)) {
            if (!isConstantValue(lines, place))
                break;
            if (!isInAField(lines[0], place) && !leadsOtherLines(lines, place))
                doubted = &token;
        } else if (doubted && &token > doubted + 1 && isOfALogger(shared, place)) {
            doubted = nullptr;
        }
        const auto endsHere = [&](Tokens line) { return endsAField(line[place]); };
        // "AM" and "INFO" belong to it, but other words may begin every sentence.
        const bool prose =
            token.kind == Kind::Word && (size == 0 || std::isupper(static_cast<unsigned char>(token.text.back())) == 0);
        size = !prose && !doubted && std::ranges::all_of(lines, endsHere) ? place + 1 : size;
    }
    return shared.first(size);
}

/// A comment's mark, a time or the program's name is one. Other text may only be how every move begins.
bool isMargin(Tokens prefix, const Lines& lines) {
    const auto fewestValues =
        std::ranges::min(lines | std::views::transform([&](Tokens line) {
                             return std::ranges::count_if(line.subspan(prefix.size()), &Token::isValue);
                         }));
    // A driver may print each list on one line, behind its label. Each is longer than the one before.
    if (std::ranges::adjacent_find(lines, std::greater_equal(), &Tokens::size) == lines.end())
        return false;
    if (isComment(prefix) || has(prefix, Cue::Task) || (labelsIn(prefix) > 1 && has(prefix, Kind::Number)))
        return true;
    const auto differs = [&](Tokens line) { return outlineOf(line) != outlineOf(lines[0]); };
    const bool frame = std::ranges::all_of(prefix, [](auto& token) { return token.isMark() && !token.isOneOf("*-+"); });
    return !frame && fewestValues < 2 && std::ranges::any_of(lines, differs);
}

} // namespace

Margin marginOf(Tokens text) {
    Lines lines = linesOf(text);
    const std::size_t all = lines.size();
    if (all < 3)
        return {};
    // A few lines, such as a shell's prompt, may lack it. If a table's head does, it is a column.
    const auto lacksIt = [middle = lines[all / 2]](Tokens line) { return sharedBy(line, middle) == 0; };
    const bool headed = std::ranges::any_of(lines, [&](Tokens line) { return lacksIt(line) && has(line, Cue::From); });
    std::erase_if(lines, lacksIt);
    const Tokens prefix = prefixOf(lines);
    if (prefix.empty() || headed || 8 * lines.size() < 7 * all || !isMargin(prefix, lines))
        return {};
    return {prefix.begin(), prefix.end()};
}

void removeMargin(const Margin& margin, std::vector<Token>& text, bool midLine) {
    if (margin.empty())
        return;
    std::vector<Token> kept;
    for (Tokens rest = text; !rest.empty(); midLine = false) {
        const Tokens line = rest.first(std::min(firstFileLine(rest).size() + 1, rest.size()));
        const bool hasIt = !midLine && sharedBy(line, margin) == margin.size();
        std::ranges::copy(line.subspan(hasIt ? margin.size() : 0), std::back_inserter(kept));
        rest = rest.subspan(line.size());
    }
    text = std::move(kept);
}

} // namespace hanoi::movelist
