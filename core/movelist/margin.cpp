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
std::size_t sharedBy(std::ranges::range auto&& one, std::ranges::range auto&& other) {
    const auto isLike = [](const Token& left, const Token& right) {
        return left.kind == right.kind && (left.kind == Kind::Number || left.key == right.key);
    };
    return static_cast<std::size_t>(std::ranges::mismatch(one, other, isLike).in1 - one.begin());
}

std::size_t sharedEndOf(Tokens one, Tokens other) {
    return sharedBy(one | std::views::reverse, other | std::views::reverse);
}

bool isNearlyAll(const Lines& some, std::size_t all) {
    return 8 * some.size() >= 7 * all;
}

/// Whether the lines have a quote or a tag before this place that only the right margin closes. A lone value in quotes
/// is part of a move.
bool areWrappedFrom(std::size_t place, const Lines& lines, Tokens right) {
    const Token& open = lines[0][place - 1];
    const char close = open.isOneOf(">") ? '<' : open.symbol;
    return open.isOneOf("\"'`>") && has(right, close) &&
           std::ranges::none_of(lines, [&](Tokens line) { return has(line.subspan(place), close); }) &&
           std::ranges::any_of(lines, [&](Tokens line) { return line.size() > place + 1; });
}

/// Whether it is a colon, or a space follows it. It must not be the last of its text.
bool endsAField(const Token& token) {
    return token.isOneOf(":") || static_cast<unsigned char>(*(token.text.data() + token.text.size())) <= ' ';
}

/// Whether a value is only part of a field, as in "app-1", "1/2/2026", "c.Main", "[1]" and "b'...'".
/// The 1 of "[[1, 3]]" is not.
bool isInAField(Tokens line, std::size_t place) {
    const Token* value = &line[place];
    const bool follows = place > 0 && !endsAField(value[-1]) && !value[-1].isOneOf("([{\"'=");
    return follows || value[1].isOneOf(place == 0 ? "])'" : "])") ||
           (value[1].isOneOf("/:=.") && areTouching(value[1], value[2]));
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
    const bool ofATag = first.isOneOf("<>") && has(lines[0], '<') && has(lines[0], '>');
    if (!first.isValue())
        return first.cue != Cue::None && first.cue <= Cue::Step && !ofATag;
    const auto keyIn = [&](Tokens line) { return line[place].key; };
    const auto isShort = [&](Tokens line) { return first.kind != Kind::Number || line[place].symbol != 0; };
    const bool rises = std::ranges::adjacent_find(lines, std::greater_equal(), keyIn) == lines.end();
    return !isSourceLine(lines[0], place) && !rises && std::ranges::any_of(lines, isShort);
}

/// What nearly all the lines share after anything that may be of a move, from a space, a quote or a tag on.
Tokens suffixOf(Lines lines) {
    const std::size_t all = lines.size();
    std::erase_if(lines, [middle = lines[all / 2]](Tokens line) { return sharedEndOf(line, middle) == 0; });
    Tokens shared = lines[0];
    for (const Tokens line : lines)
        shared = shared.last(sharedEndOf(line, shared));
    Lines ends;
    std::ranges::transform(lines, std::back_inserter(ends), [&](Tokens line) { return line.last(shared.size()); });
    std::size_t size = 0;
    bool closed = false; // Words before the quote are the program's own.
    for (std::size_t rest = 1; rest <= shared.size(); ++rest) {
        const std::size_t place = shared.size() - rest;
        const bool namesATag = place > 0 && shared[place - 1].isOneOf("/") && isConstantValue(ends, place);
        if (mayBeOfMove(ends, place) && !namesATag)
            break;
        const auto beginsHere = [&](Tokens line) { return line.size() == rest || endsAField(line.last(rest + 1)[0]); };
        const bool closes = shared[place].isOneOf("\"'`<\n");
        closed = closed || closes;
        size = closes || (!closed && !shared[place].isValue() && std::ranges::all_of(lines, beginsHere)) ? rest : size;
    }
    return shared.last(isNearlyAll(lines, all) ? size : 0);
}

/// The whole fields that the lines share before anything that may be of a move.
Tokens prefixOf(const Lines& lines, Tokens right) {
    Tokens shared = lines[0];
    for (const Tokens line : lines)
        shared = shared.first(sharedBy(line, shared));
    std::size_t size = 0;
    // A value that never changes may be a wrong disk, unless more of a margin follows it, as in "Jan 4 09:00".
    const Token* doubted = nullptr;
    bool tagged = false; // A tag's attributes may be the move, so it is a margin only as a whole.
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
        tagged = tagged || token.isOneOf("<>");
        const bool ends = (!tagged && std::ranges::all_of(lines, endsHere)) || areWrappedFrom(place + 1, lines, right);
        // "AM" and "INFO" belong to it, but other words may begin every sentence.
        const bool prose =
            token.kind == Kind::Word && (size == 0 || std::isupper(static_cast<unsigned char>(token.text.back())) == 0);
        size = !prose && !doubted && ends ? place + 1 : size;
    }
    return shared.first(size);
}

/// Whether one of the lines is no move after so many tokens, and so shows that those are no part of the moves.
bool hasOtherLine(const Lines& lines, std::size_t skipped) {
    const auto isOther = [&](Tokens line) { return std::ranges::count_if(line.subspan(skipped), &Token::isValue) < 2; };
    const auto differs = [&](Tokens line) { return outlineOf(line) != outlineOf(lines[0]); };
    return std::ranges::any_of(lines, isOther) && std::ranges::any_of(lines, differs);
}

/// A comment's mark, a time or the program's name is one. Other text may only be how every move begins.
bool isMargin(Tokens prefix, const Lines& lines) {
    // A driver may print each list on one line, behind its label. Each is longer than the one before.
    if (std::ranges::adjacent_find(lines, std::greater_equal(), &Tokens::size) == lines.end())
        return false;
    if (isComment(prefix) || has(prefix, Cue::Task) || (labelsIn(prefix) > 1 && has(prefix, Kind::Number)))
        return true;
    const bool frame = std::ranges::all_of(prefix, [](auto& token) { return token.isMark() && !token.isOneOf("*-+"); });
    return !frame && hasOtherLine(lines, prefix.size());
}

Tokens withoutEnd(Tokens line, Tokens right) {
    return line.first(line.size() - (sharedEndOf(line, right) == right.size() ? right.size() : 0));
}

} // namespace

Margin marginOf(Tokens text) {
    Lines lines = linesOf(text);
    const std::size_t all = lines.size();
    if (all < 3)
        return {};
    Tokens right = suffixOf(lines);
    for (Tokens& line : lines)
        line = withoutEnd(line, right);
    // Text such as "main.js:12" is a margin by itself. Words alone may be how every move ends.
    const bool standsAlone = has(right, Kind::Number) && hasOtherLine(lines, 0);
    // A few lines, such as a shell's prompt, may lack it. If a table's head does, it is a column.
    const auto lacksIt = [middle = lines[all / 2]](Tokens line) { return sharedBy(line, middle) == 0; };
    const bool headed = std::ranges::any_of(lines, [&](Tokens line) { return lacksIt(line) && has(line, Cue::From); });
    std::erase_if(lines, lacksIt);
    Tokens left = !headed && isNearlyAll(lines, all) ? prefixOf(lines, right) : Tokens();
    if (left.empty() || !areWrappedFrom(left.size(), lines, right)) {
        left = !left.empty() && isMargin(left, lines) ? left : Tokens();
        right = standsAlone ? right : Tokens();
    }
    return {{left.begin(), left.end()}, {right.begin(), right.end()}};
}

void removeMargin(const Margin& margin, std::vector<Token>& text, bool midLine) {
    if (margin.left.empty() && margin.right.empty())
        return;
    std::vector<Token> kept;
    for (Tokens rest = text; !rest.empty(); midLine = false) {
        const Tokens line = firstFileLine(rest);
        const bool hasLeft = !midLine && sharedBy(line, margin.left) == margin.left.size();
        std::ranges::copy(withoutEnd(line.subspan(hasLeft ? margin.left.size() : 0), margin.right),
                          std::back_inserter(kept));
        const Tokens lineEnd = rest.subspan(line.size()) | std::views::take(1);
        std::ranges::copy(lineEnd, std::back_inserter(kept));
        rest = rest.subspan(line.size() + lineEnd.size());
    }
    text = std::move(kept);
}

} // namespace hanoi::movelist
