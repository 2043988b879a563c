#pragma once

#include "core/movelist/records.h"

// What known words tell about a line.
namespace hanoi::movelist {

/// 1 if the words say that a disk goes from one rod to the other, -1 if it goes back, and 0 if they don't say.
int directionOf(Tokens line, const Token* from, const Token* to);

/// Whether a name is a disk's, as in "the small disk".
bool describesADisk(Tokens line, const Token* word);

/// The role that the words before a value give it.
Role labelOf(Tokens line, const Token* value);

/// What the head of a table calls each value of a row, or nothing if the line is no such head. The roles of its
/// columns go in `named`, less those that the row leaves empty between delimiters.
Columns labelsUnder(Tokens head, const Record& row, Columns& named);

/// How many labels or prompts a line has, by the marks that end them.
inline auto labelsIn(Tokens line) {
    return std::ranges::count_if(line, [](const Token& token) { return token.isOneOf(":?"); });
}

inline auto otherWordsIn(Tokens text) {
    return std::ranges::count_if(text, &Token::isOtherWord);
}

/// The whole line that a record's first value stands on.
Tokens lineOf(const Record& move, Records lines);

/// Whether the line that begins with this move may only talk about moves, as "It starts A→C, A→B" and
/// "Disk 2: A→B, B→C" do. "Answer: A→C, A→B" is a list.
bool mayBeQuoted(const Record& move, Records lines);

/// Whether a line is a comment, a move that a game refused, or code that prints one.
bool isComment(Tokens line);

/// Whether it is that, a heading, or about the whole puzzle. `rod` is the first that it names.
bool isRemark(Tokens line, const Token* rod);

/// The number that a line gives as the total of the moves.
std::optional<std::uint64_t> totalIn(Tokens line);

bool tellsOfCrash(Tokens line);

} // namespace hanoi::movelist
