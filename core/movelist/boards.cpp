#include "core/movelist/records.h"

namespace hanoi::movelist {
namespace {

struct Stack {
    const Token* begin = nullptr;
    const Token* end = nullptr;
    const Token* label = nullptr;
    std::vector<std::uint64_t> disks{};
};

using Stacks = std::vector<Stack>;

/// "A: [3, 2]  B: []  C: [1]"
Stacks inBrackets(Tokens line) {
    Stacks stacks;
    const Token* label = nullptr;
    Stack open;
    for (const Token& token : line) {
        if (token.isOneOf("([{")) {
            label = open.begin && open.disks.empty() ? nullptr : label;
            open = {&token, nullptr, label};
        } else if (open.begin && token.kind == Kind::Number) {
            open.disks.push_back(token.key);
        } else if (open.begin && token.isOneOf(")]}")) {
            open.end = &token + 1;
            stacks.push_back(std::exchange(open, {}));
            label = nullptr;
        } else if (!token.isOneOf(",;")) {
            open = {};
            label = token.kind == Kind::Name ? &token : label;
        }
    }
    return stacks;
}

/// "A: 3 2  B:  C: 1" and "Peg 1 | 3 2", or with `bars`, "3 2 | | 1" and a row of a table.
Stacks afterLabels(Tokens line, bool bars) {
    Stacks stacks(bars ? 1 : 0, {line.data(), endOf(line)});
    for (const Token& token : line) {
        const bool heads = (&token < &line.back() && (&token)[1].isOneOf(":=")) ||
                           (&token > line.data() && (&token)[-1].cue == Cue::Filler);
        if (bars ? token.isOneOf("|") : token.isValue() && (heads || (stacks.empty() && token.kind == Kind::Name)))
            stacks.push_back({&token, endOf(line), bars ? nullptr : &token});
        else if (token.kind == Kind::Number && !stacks.empty())
            stacks.back().disks.push_back(token.key);
        else if (bars && token.isOneOf(":"))
            stacks.back().disks.clear();
        else if (!stacks.empty() && (token.kind == Kind::Name || token.cue == Cue::From || token.cue == Cue::To ||
                                     (bars && token.cue == Cue::Forward)))
            stacks.back().disks.push_back(maxDisks + 1); // This is a move, and no board.
    }
    for (std::size_t i = 1; i < stacks.size(); ++i)
        stacks[i - 1].end = stacks[i].begin;
    return stacks;
}

/// One rod that has the line to itself, one board at the end of the line, or many boards.
Stacks stacksOn(Tokens line, std::size_t rods) {
    Stacks stacks = inBrackets(line);
    for (const bool bars : {false, true}) {
        Stacks other = stacks.size() < rods ? afterLabels(line, bars) : Stacks();
        if (other.size() > rods && line.back().isOneOf("|"))
            other.pop_back();
        if (other.size() >= rods || (stacks.empty() && !bars && !has(line, Cue::Step)))
            stacks = std::move(other);
    }
    if (stacks.size() > rods && stacks.size() < 3 * rods)
        stacks.erase(stacks.begin(), stacks.end() - static_cast<std::ptrdiff_t>(rods));
    return stacks;
}

/// Numbered rods begin their lines alike, and unlike "Step 4:".
std::uint64_t headOf(Tokens line, const Stacks& stacks) {
    if (stacks.size() != 1 || !stacks[0].label || stacks[0].label->kind != Kind::Number)
        return 0;
    return mixed(0, line[0].kind == Kind::Word ? line[0].key : 0);
}

/// Stacks are a board if they hold each disk once. Several zeros stand for empty places, and one for a disk.
std::optional<Record> boardOf(std::span<const Stack> stacks) {
    std::ptrdiff_t zeros = 0;
    for (const Stack& stack : stacks)
        zeros += std::ranges::count(stack.disks, 0);
    Record record{{}, {}, knownShape, knownShape, Position()};
    DiskSet seen = 0;
    for (const Stack& stack : stacks) {
        for (const std::uint64_t label : stack.disks) {
            const int disk = static_cast<int>(std::min<std::uint64_t>(label, maxDisks + 1)) + (zeros == 1 ? 1 : 0);
            if (disk == 0)
                continue;
            if (disk > maxDisks || (seen & only(disk)) != 0)
                return std::nullopt;
            seen |= only(disk);
            record.board = record.board->with(disk, static_cast<Rod>(&stack - stacks.data()));
        }
        if (stack.label && std::ranges::count(record.values, stack.label->key, &Token::key) == 0)
            record.values.push_back(stack.label);
    }
    record.values.resize(record.values.size() == stacks.size() ? stacks.size() : 0);
    record.text = {record.values.empty() ? stacks[0].begin : record.values[0], stacks.back().end};
    return seen != 0 && seen == smallest(largestOf(seen)) ? std::optional{record} : std::nullopt;
}

} // namespace

std::vector<Record> boardsIn(Tokens text, std::size_t rods) {
    std::vector<Record> boards;
    Stacks run;
    std::uint64_t lastHead = 0;
    bool telling = false; // "[1] [2] [3]" may as well be a move, so some rod must hold more or fewer.
    for (Tokens line; !text.empty(); text = text.subspan(std::min(line.size() + 1, text.size()))) {
        line = firstLine(text);
        const Stacks stacks = stacksOn(line, rods);
        const std::uint64_t head = headOf(line, stacks);
        run.resize(std::exchange(lastHead, head) == head && stacks.size() == 1 ? run.size() : 0);
        run.insert(run.end(), stacks.begin(), stacks.end());
        bool found = false;
        for (auto next = std::span(run); next.size() >= rods; next = next.subspan(rods)) {
            if (std::optional<Record> board = boardOf(next.first(rods))) {
                telling = telling ||
                          std::ranges::any_of(next.first(rods), [](auto& stack) { return stack.disks.size() != 1; });
                boards.push_back(std::move(*board));
                found = true;
            }
        }
        if (stacks.size() != 1 || run.size() == rods)
            run.erase(run.begin(), stacks.size() != 1 || found ? run.end() : run.begin() + 1);
    }
    return telling ? boards : std::vector<Record>();
}

} // namespace hanoi::movelist
