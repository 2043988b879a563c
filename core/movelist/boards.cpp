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
std::vector<Stack> stacksInBrackets(Tokens text, std::size_t /*rods*/) {
    std::vector<Stack> stacks;
    stacks.reserve(text.size() / 2);
    const Token* label = nullptr;
    Stack open;
    for (const Token& token : text) {
        const char mark = token.symbol;
        const bool opens = mark == '(' || mark == '[' || mark == '{' || token.kind == Kind::Missing;
        const bool closes = mark == ')' || mark == ']' || mark == '}' || token.kind == Kind::Missing;
        if (opens && !namesADisk({&token, endOf(text)}))
            open = {{&token, 1}, label};
        if (closes && !open.text.empty())
            stacks.push_back({{std::exchange(open.text, {}).data(), &token + 1}, open.label});
        if (opens || closes || mark == ',' || mark == '\n')
            label = nullptr;
        else if (token.isValue())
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
        const bool opens = anyLabel && !token.isMark() && after.isOneOf(":=|([-");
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

/// "3 2 | | 1", or the last cells in a row of a table.
std::vector<Stack> stacksBetweenBars(Tokens text, std::size_t rods) {
    std::vector<Stack> stacks;
    for (std::uint64_t row = 0; const Record& line : recordsIn(text)) {
        // The bar is the first of these marks that the line has twice, or else the last.
        constexpr std::string_view marks = "|;/,";
        const auto isBar = [&](char mark) { return std::ranges::count(line.text, mark, &Token::symbol) > 1; };
        const std::string_view bar(std::find_if(marks.data(), &marks.back(), isBar), 1);
        // Bars may also stand before the first cell and after the last.
        const auto first = std::ranges::find(line.text, '|', &Token::symbol);
        const bool framed = line.text.back().isOneOf("|") && (first == line.text.begin() || first[-1].isOneOf(":")) &&
                            std::cmp_greater(std::ranges::count(line.text, '|', &Token::symbol), rods);
        const Token* end = endOf(line.text) - (framed ? 1 : 0);
        std::vector<Stack> cells{{line.text.first(0), nullptr, ++row}};
        for (const Token& token : Tokens(line.text.data(), end)) {
            if (token.isOneOf(bar))
                cells.push_back(cells[0]);
            cells.back().text = {token.isOneOf(bar) || token.isOneOf(":?=.") ? &token : cells.back().text.data(),
                                 &token + 1};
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
        const DiskSet disk = number + shift - 1 < maxDisks ? only(static_cast<int>(number + shift)) : 0;
        if (number + shift > maxDisks || (seen & disk) != 0)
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

/// A board's text less its disks, what parts them, and what may stand for none.
std::uint64_t frameOf(const Record& board) {
    std::uint64_t hash = 0;
    for (const Token& token : board.text) {
        const bool free = token.kind == Kind::Word ? token.cue == Cue::None || token.cue == Cue::Disk : token.isValue();
        const bool varies = free && std::ranges::count(board.values, &token) == 0;
        hash = varies || token.isOneOf(",()->._\n") ? hash : mixed(hash, token.key);
    }
    return hash;
}

/// Beside a number or a word, a letter is a rod.
bool mayBeLetters(const Stack& stack) {
    return !has(stack.text, Kind::Number) && !has(stack.text, Kind::Word);
}

std::optional<Record> boardOf(std::span<const Stack> stacks, bool byCharacter, const Record* before = nullptr) {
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
    const Numbers numbers = numbersIn(stacks, byCharacter);
    const bool fromZero = std::ranges::count(std::views::keys(numbers), 0U) == 1; // Several zeros are empty places.
    if (const std::optional<Position> position = positionIn(numbers, fromZero))
        return Record{text, labels, matched, *position, nullptr, fromZero};
    if (before == nullptr || !areNearly(numbers, before->board.disks()))
        return std::nullopt;
    // A board that has lost or copied a disk stands as one of a single disk, to which no move leads.
    const Record broken{text, labels, matched, Position::tower(1, Rod::A)};
    return frameOf(broken) == frameOf(*before) ? std::optional{broken} : std::nullopt;
}

/// Of boards that overlap, the real one looks like the one before, is soonest followed by another like it, has all the
/// disks, and takes fewer lines. Text that straddles two equal boards may have all that, but fewer like it follow.
auto rankOf(std::span<const Stack> stacks, std::size_t rods, bool byCharacter, std::uint64_t frame) {
    const auto boardAt = [&](std::size_t at) {
        const bool fits = at + rods <= stacks.size();
        return fits ? boardOf(stacks.subspan(at, rods), byCharacter).value_or(Record()) : Record();
    };
    const Record board = boardAt(0);
    const std::uint64_t itsFrame = frameOf(board);
    const auto isLikeAt = [&](std::size_t at) {
        const Record next = boardAt(at);
        return next.isBoard() && next.board.disks() == board.board.disks() && frameOf(next) == itsFrame;
    };
    std::size_t gap = rods;
    while (gap < 3 * rods && !isLikeAt(gap))
        ++gap;
    // Text that straddles boards passes for one while the last rod is empty, which with many rods may be long.
    constexpr std::size_t enough = 64;
    std::size_t followers = 0;
    while (followers < enough && isLikeAt((followers + 1) * gap))
        ++followers;
    return std::tuple{board.isBoard() && itsFrame == frame, (3 * rods) - gap, board.board.disks(),
                      -std::ranges::count(board.text, Kind::LineEnd, &Token::kind), followers};
}

std::vector<Record> boardsAmong(std::span<const Stack> stacks, std::size_t rods, bool byCharacter) {
    std::vector<Record> boards;
    boards.reserve(stacks.size() / rods);
    for (std::uint64_t frame = 0; stacks.size() >= rods;) {
        std::optional<Record> board =
            boardOf(stacks.first(rods), byCharacter, boards.empty() ? nullptr : &boards.back());
        const std::uint64_t itsFrame = board ? frameOf(*board) : frame;
        // Other text, such as a heading or the "()" of a call, may pass for rods and push the board's last ones out.
        // Such text comes first, so the later board wins a tie.
        const auto rankAt = [&](std::size_t at) {
            return std::pair{rankOf(stacks.subspan(at), rods, byCharacter, frame), at};
        };
        if (itsFrame != frame && std::ranges::max(std::views::iota(std::size_t{0}, rods), {}, rankAt) > 0)
            board.reset();
        // A move such as "n=1 src=A dst=C" may pass for a board of one disk.
        if (board && itsFrame != frame && board->board.disks() == 1 && !boards.empty())
            board.reset();
        stacks = stacks.subspan(board ? rods : 1);
        if (board) {
            boards.push_back(std::move(*board));
            frame = itsFrame;
        }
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
            alike = alike || frameOf(last) == frameOf(next);
        }
    }
    return (alike || moves > 2) && 4 * moves >= changes ? moves : 0;
}

} // namespace

Shape boardsIn(Tokens text, int rods) {
    const auto size = static_cast<std::size_t>(rods);
    Shape best;
    for (const auto stacksIn : {stacksInBrackets, stacksAfterLabels<false>, stacksOnLabelledLines, stacksUnderLabels,
                                stacksBetweenBars, stacksOnBareLines, stacksAfterLabels<true>}) {
        const std::vector<Stack> stacks = stacksIn(text, size);
        for (const bool byCharacter : {false, true}) {
            const auto matcher = [=](Tokens part, bool /*resumed*/) {
                return boardsAmong(stacksIn(part, size), size, byCharacter);
            };
            if (std::vector<Record> boards = boardsAmong(stacks, size, byCharacter);
                movesBetween(boards) > movesBetween(best.records))
                best = {std::move(boards), matcher};
        }
    }
    return best;
}

} // namespace hanoi::movelist
