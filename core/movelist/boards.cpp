// Finds boards: as many stacks in a row as there are rods, which all begin alike and hold each disk once.
#include "core/movelist/records.h"

#include <ranges>
#include <set>

namespace hanoi::movelist {
namespace {

struct Stack {
    Tokens text; ///< After its label.
    const Token* label = nullptr;
    std::uint64_t style = 0; ///< The stacks of one board agree in this. "Step 4:" differs from "Peg 1:".
};

/// Whether the bracket that a text begins with holds no stack: LaTeX's "\text{Disk 1}", or the "(disk 1)" of a move.
bool namesADisk(Tokens text) {
    if (text.size() < 2 || text[1].cue != Cue::Disk || text[0].isOneOf("["))
        return false;
    return text[0].isOneOf("{") || text.size() == 2 || !areTouching(text[1], text[2]);
}

/// "[3, 2] [] [1]" or "{A: [3, 2], B: [], C: [1]}", however it is laid out. Lisp prints "()" as NIL.
/// If one kind of bracket is given, other kinds and the numbers outside are ignored: "(2) [Disk(3), Disk(2)]".
template <char left = 0, char right = 0>
std::vector<Stack> stacksInBrackets(Tokens text, std::size_t /*rods*/) {
    std::vector<Stack> stacks;
    stacks.reserve(text.size() / 2);
    const Token* label = nullptr;
    Stack open;
    for (const Token& token : text) {
        const char mark = token.symbol;
        const bool nil = token.kind == Kind::Missing;
        const bool opens = left == 0 ? nil || token.isOneOf("([{") : mark == left;
        const bool closes = left == 0 ? nil || token.isOneOf(")]}") : mark == right;
        if (opens && !namesADisk({&token, endOf(text)}))
            open = {{&token, 1}, label};
        if (closes && !open.text.empty())
            stacks.push_back({{std::exchange(open.text, {}).data(), &token + 1}, open.label});
        if (opens || closes || mark == ',' || mark == '\n')
            label = nullptr;
        else if (left == 0 ? token.isValue() : token.kind == Kind::Name)
            label = &token;
    }
    return stacks;
}

/// "A: 3 2  B:  C: 1", "Peg 1 3 2 | Peg 2 | Peg 3 1" or "peg[0] = 3 2  peg[1] =  peg[2] = 1".
/// With `anyLabel`, the mark after a word or a number is enough to make it one: "red: 3 2" or "1 -> 3 2".
template <bool anyLabel>
std::vector<Stack> stacksAfterLabels(Tokens text, std::size_t /*rods*/) {
    std::vector<Stack> stacks;
    for (const Token& token : text) {
        const Token& before = *std::max(&token - 1, text.data());
        const Token& after = *std::min(&token + 1, &text.back());
        const bool word = before.kind == Kind::Word && (before.cue == Cue::None || before.cue == Cue::Filler);
        const Token& mark = after.isOneOf(")]") ? *std::min(&after + 1, &text.back()) : after;
        const bool numbered = token.kind == Kind::Number && (word || mark.isOneOf(":=") || before.isOneOf("#"));
        // A name at the end of a sentence is a move's target. That of "| Tower C" is an empty rod.
        const bool alone = std::max(&before - 1, text.data())->isOneOf("|,;");
        const bool ends = after.kind == Kind::LineEnd && !alone && before.kind != Kind::Number;
        const bool styled = numbered && before.kind == Kind::Word && before.cue != Cue::None;
        const bool opens =
            anyLabel && !token.isMark() && after.isOneOf(token.kind == Kind::Number ? ":=([-" : ":=|([-");
        if (numbered || opens || (token.kind == Kind::Name && !ends))
            stacks.push_back({{&token + 1, &token + 1}, &token, styled ? before.key : 0});
        else if (!stacks.empty() && token.kind != Kind::LineEnd && endOf(stacks.back().text) == &token)
            stacks.back().text = {stacks.back().text.data(), &token + 1};
    }
    return stacks;
}

/// The stack on a line that has values, the first of which labels it. After a colon only what follows that counts.
Stack labelledStackOn(const Record& line) {
    const Tokens rest(line.values[0] + 1, endOf(line.text));
    const auto colon = std::ranges::find(rest, ':', &Token::symbol);
    return {colon == rest.end() ? rest : Tokens(colon, rest.end()), line.values[0],
            wordingOf({line.text.data(), line.values[0]})};
}

/// A line for each rod: "Peg 1 | 3 2", "(1) 3 2", "A (2 disks): 3 2". A row of bare numbers has no label.
std::vector<Stack> stacksOnLabelledLines(Tokens text, std::size_t /*rods*/) {
    std::vector<Stack> stacks;
    for (const Record& line : recordsIn(text)) {
        if (!line.values.empty() &&
            !std::ranges::all_of(line.text, [](auto& token) { return token.kind == Kind::Number; }))
            stacks.push_back(labelledStackOn(line));
    }
    return stacks;
}

/// A line for each rod's label, and its disks on the lines below.
std::vector<Stack> stacksUnderLabels(Tokens text, std::size_t /*rods*/) {
    std::vector<Stack> stacks;
    for (bool open = false; const Record& line : recordsIn(text)) {
        const bool disks = !has(line.text, Kind::Name) &&
                           std::ranges::count(line.text, Kind::Word, &Token::kind) == countOf(line.text, Cue::Disk);
        if (open && disks && !line.values.empty()) {
            stacks.back().text = {stacks.back().text.data(), endOf(line.text)};
            continue;
        }
        open = line.values.size() == 1;
        if (open)
            stacks.push_back(labelledStackOn(line));
    }
    return stacks;
}

/// A line for each rod, which begins with its base and has no label: "| 3 2" or "--- 3 2".
std::vector<Stack> stacksOnBareLines(Tokens text, std::size_t /*rods*/) {
    std::vector<Stack> stacks;
    for (const Record& line : recordsIn(text)) {
        if (!line.text[0].isOneOf("|:-"))
            continue;
        const auto base = std::ranges::find_if(line.text, [&](auto& token) { return token.key != line.text[0].key; });
        stacks.push_back({line.text, nullptr, outlineOf({line.text.begin(), base})});
    }
    return stacks;
}

/// Whether a mark ends the text before a board, as in "Step 4:" and "4)". A dot that stands alone is an empty place.
bool endsALead(Tokens line, const Token& mark) {
    const bool touches = &mark > line.data() && areTouching((&mark)[-1], mark);
    return mark.isOneOf(":?=") || (touches && mark.isOneOf(&mark == &line[1] ? ".)" : "."));
}

/// "3 2 | | 1", or the last cells in a row of a table. The bar "||" has two strokes.
template <char bar, int strokes = 1>
std::vector<Stack> stacksBetweenBars(Tokens text, std::size_t rods) {
    std::vector<Stack> stacks;
    for (std::uint64_t row = 0; const Record& line : recordsIn(text)) {
        // Bars may also stand before the first cell and after the last.
        const auto first = std::ranges::find(line.text, '|', &Token::symbol);
        const bool framed = line.text.back().isOneOf("|") && (first == line.text.begin() || first[-1].isOneOf(":")) &&
                            std::cmp_greater(countOf(line.text, '|'), rods);
        const Token* end = endOf(line.text) - (framed ? 1 : 0);
        std::vector<Stack> cells{{line.text.first(0), nullptr, ++row}};
        for (int seen = 0; const Token& token : Tokens(line.text.data(), end)) {
            const bool parts = token.symbol == bar && ++seen % strokes == 0;
            if (parts)
                cells.push_back(cells[0]);
            const bool begins = parts || endsALead(line.text, token);
            cells.back().text = {begins ? &token + 1 : cells.back().text.data(), &token + 1};
        }
        std::ranges::copy(std::span(cells).last(std::min(rods, cells.size())), std::back_inserter(stacks));
    }
    return stacks;
}

using Numbers = boost::container::small_vector<std::pair<std::uint64_t, std::size_t>, maxDisks>;

/// Each number with its stack. With `byCharacter`, "321" is three of them, and so is "c b a".
Numbers numbersIn(std::span<const Stack> stacks, bool byCharacter) {
    Numbers numbers;
    for (std::size_t stack = 0; stack < stacks.size(); ++stack) {
        for (const Token& token : stacks[stack].text) {
            if (token.kind == Kind::Name)
                numbers.emplace_back(token.symbol != 0 ? (token.symbol | ' ') - 'a' + 1 : oddNumber, stack);
            if (token.kind != Kind::Number || token.key > oddNumber) // A negative number is an empty place.
                continue;
            std::uint64_t rest = token.key;
            for (; byCharacter && rest >= 10 && rest != oddNumber; rest /= 10)
                numbers.emplace_back(rest % 10, stack);
            numbers.emplace_back(rest, stack);
        }
    }
    return numbers;
}

/// The position, if each disk is there once.
std::optional<Position> positionIn(const Numbers& numbers, bool fromZero) {
    const std::uint64_t shift = fromZero ? 1 : 0;
    DiskSet seen = 0;
    Position position;
    for (const auto& [number, stack] : numbers) {
        const DiskSet disk = number + shift <= maxDisks ? only(static_cast<int>(number + shift)) : 0;
        if ((disk & ~seen) == 0)
            return std::nullopt;
        seen |= disk;
        position = position.placing(disk, static_cast<Rod>(stack));
    }
    return seen != 0 && seen == smallest(position.disks()) ? std::optional{position} : std::nullopt;
}

/// Whether some numbers are so many disks, but for one that is lost or copied.
bool areNearly(const Numbers& numbers, int disks) {
    const std::set different(std::views::keys(numbers).begin(), std::views::keys(numbers).end());
    return std::ssize(different) >= std::max(disks - 1, 1) && std::ssize(numbers) <= disks + 1;
}

/// The text before a stack that is not the first.
Tokens gapBefore(const Stack& stack) {
    return {endOf((&stack)[-1].text), stack.text.data()};
}

/// What a program prints alike for every board: the labels, and the marks between the stacks.
std::uint64_t frameOf(std::span<const Stack> stacks, const Values& labels) {
    std::uint64_t hash = 1; // 0 stands for no board.
    for (const Token* label : labels)
        hash = mixed(hash, label->key);
    for (const Stack& stack : stacks.subspan(1)) {
        for (const Token& token : gapBefore(stack)) {
            // An empty line under a label is an empty rod.
            const bool emptyRod = !labels.empty() && (&token)[-1].kind == Kind::LineEnd;
            hash = token.isOneOf("\n[]{}:|/;") && !emptyRod ? mixed(hash, token.key) : hash;
        }
    }
    return hash;
}

/// Beside a number or a word, a letter is a rod.
bool mayBeLetters(const Stack& stack) {
    return !has(stack.text, Kind::Number) && !has(stack.text, Kind::Word);
}

std::optional<Record> boardOf(std::span<const Stack> stacks, bool byCharacter, const Record* before = nullptr) {
    // A "move" or a "step" stands between two boards, unless every rod has one.
    const auto steps = [](const Stack& stack) { return countOf(gapBefore(stack), Cue::Step); };
    if (std::ranges::any_of(stacks.subspan(2), [&](const Stack& stack) { return steps(stack) != steps(stacks[1]); }))
        return std::nullopt;
    Values labels;
    for (const Stack& stack : stacks) {
        // A "to" tells of a move, unless every rod has one, as in "A (bottom to top)".
        if (stack.style != stacks[0].style || countOf(stack.text, Cue::To) != countOf(stacks[0].text, Cue::To) ||
            (has(stack.text, Kind::Name) && !(byCharacter && mayBeLetters(stack))) ||
            (stack.label && std::ranges::count(labels, stack.label->key, &Token::key) > 0))
            return std::nullopt;
        if (stack.label)
            labels.push_back(stack.label);
    }
    if (labels.size() < stacks.size())
        labels.clear();
    const Tokens text(labels.empty() ? stacks[0].text.data() : labels[0], endOf(stacks.back().text));
    Numbers numbers = numbersIn(stacks, byCharacter);
    const bool fromZero = std::ranges::count(std::views::keys(numbers), 0U) == 1;
    if (!fromZero) // Several zeros are empty places.
        numbers.erase(std::ranges::remove(numbers, 0U, &Numbers::value_type::first).begin(), numbers.end());
    if (const std::optional<Position> position = positionIn(numbers, fromZero))
        return Record{text, labels, matched, *position, nullptr, fromZero, frameOf(stacks, labels)};
    if (before == nullptr || frameOf(stacks, labels) != before->frame || !areNearly(numbers, before->board.disks()))
        return std::nullopt;
    // A board that has lost or copied a disk stands as one of a single disk, to which no move leads.
    return Record{text, labels, matched, Position::tower(1, Rod::A), nullptr, fromZero, before->frame};
}

/// Of boards that overlap, the real one looks like the one before, is soonest followed by another like it, has all the
/// disks, and takes fewer lines. Text that straddles two equal boards may have all that, but fewer like it follow.
auto rankOf(std::span<const Stack> stacks, std::size_t rods, bool byCharacter, std::uint64_t frame) {
    const auto boardAt = [&](std::size_t at) {
        const bool fits = at + rods <= stacks.size();
        return fits ? boardOf(stacks.subspan(at, rods), byCharacter).value_or(Record()) : Record();
    };
    const Record board = boardAt(0);
    const auto isLikeAt = [&](std::size_t at) {
        const Record next = boardAt(at);
        return next.isBoard() && next.board.disks() == board.board.disks() && next.frame == board.frame;
    };
    std::size_t gap = rods;
    while (gap < 3 * rods && !isLikeAt(gap))
        ++gap;
    // Text that straddles boards passes for one while the last rod is empty, which with many rods may be long.
    constexpr std::size_t enough = 64;
    std::size_t followers = 0;
    while (followers < enough && isLikeAt((followers + 1) * gap))
        ++followers;
    return std::tuple{board.isBoard() && board.frame == frame, (3 * rods) - gap, board.board.disks(),
                      -std::ranges::count(board.text, Kind::LineEnd, &Token::kind), followers};
}

std::vector<Record> boardsAmong(std::span<const Stack> stacks, std::size_t rods, bool byCharacter) {
    std::vector<Record> boards;
    boards.reserve(stacks.size() / rods);
    std::size_t due = 0; // Where the next board begins, if as much text leads it as led the last.
    for (std::size_t at = 0, end = 0; at + rods <= stacks.size();) {
        const std::uint64_t frame = boards.empty() ? 0 : boards.back().frame;
        std::optional<Record> board =
            boardOf(stacks.subspan(at, rods), byCharacter, boards.empty() ? nullptr : &boards.back());
        // Other text, such as a heading or a step's "[1]", may pass for rods and push the board's last ones out.
        // Such text comes first, so the later board wins a tie.
        const auto rankAt = [&](std::size_t start) {
            return std::pair{rankOf(stacks.subspan(start), rods, byCharacter, frame), start};
        };
        if (board && (board->frame != frame || at < due) &&
            std::ranges::max(std::views::iota(at, at + rods), {}, rankAt) > at)
            board.reset();
        // A move such as "n=1 src=A dst=C" may pass for a board of one disk.
        if (board && board->frame != frame && board->board.disks() == 1 && !boards.empty())
            board.reset();
        if (board) {
            due = at + rods + (at - std::exchange(end, at + rods));
            boards.push_back(std::move(*board));
        }
        at += board ? rods : 1;
    }
    return boards;
}

/// How many of the boards follow from the one before, or 0 if too few do. A few lines of moves can pass for a board,
/// but seldom twice in a row with the same frame.
std::size_t movesBetween(Records boards) {
    std::size_t changes = 0;
    std::size_t moves = 0;
    bool alike = false;
    for (std::size_t i = 1; i < boards.size(); ++i) {
        const Record& last = boards[i - 1];
        const Record& next = boards[i];
        changes += last.board == next.board ? 0 : 1;
        if (std::ranges::is_permutation(last.values, next.values, {}, &Token::key, &Token::key) &&
            next.board.disks() > 1 && oneDiskApart(last.board, next.board)) {
            ++moves;
            alike = alike || last.frame == next.frame;
        }
    }
    return (alike || moves > 2) && 4 * moves >= changes ? moves : 0;
}

} // namespace

Shape boardsIn(Tokens text, int rods) {
    // Of two ways that find as many moves, the earlier wins.
    constexpr std::array ways{stacksInBrackets<>,         stacksAfterLabels<false>,   stacksOnLabelledLines,
                              stacksUnderLabels,          stacksBetweenBars<'|'>,     stacksBetweenBars<'|', 2>,
                              stacksBetweenBars<';'>,     stacksBetweenBars<'/'>,     stacksBetweenBars<','>,
                              stacksOnBareLines,          stacksAfterLabels<true>,    stacksInBrackets<'[', ']'>,
                              stacksInBrackets<'(', ')'>, stacksInBrackets<'{', '}'>, stacksInBrackets<'<', '>'>};
    const auto size = static_cast<std::size_t>(rods);
    Shape best;
    std::size_t mostMoves = 0;
    for (const auto stacksIn : ways) {
        const std::vector<Stack> stacks = stacksIn(text, size);
        for (const bool byCharacter : {false, true}) {
            const auto matcher = [=](Tokens part, bool /*resumed*/) {
                return boardsAmong(stacksIn(part, size), size, byCharacter);
            };
            std::vector<Record> boards = boardsAmong(stacks, size, byCharacter);
            if (const std::size_t moves = movesBetween(boards); moves > mostMoves) {
                mostMoves = moves;
                best = {std::move(boards), matcher};
            }
        }
    }
    return best;
}

} // namespace hanoi::movelist
