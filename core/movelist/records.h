#pragma once

#include "core/movelist/options.h"
#include "core/movelist/token.h"

#include <boost/container/small_vector.hpp>

#include <functional>
#include <utility>

namespace hanoi::movelist {

using Values = boost::container::small_vector<const Token*, 4>;

/// The shape of every record that a Matcher finds.
inline constexpr std::uint64_t matched = 1;

/// The shape of a prompt, and of a clause that may be no move.
inline constexpr std::uint64_t aside = 0;

/// What may be one move: a line, an item of a run, a whole board, or a match of the user's pattern.
struct Record {
    Tokens text;                   ///< For an empty line, its line end.
    Values values{};               ///< What fills its slots. For a board, the labels of the rods.
    std::uint64_t shape = matched; ///< For a line, a hash of what is left when the values are taken out.
    Position board{};              ///< With the rods in the order printed.
    const Token* disk = nullptr;   ///< In prose, where only some of the moves may name theirs.
    bool fromZero = false;         ///< Whether a board has a disk 0.
    std::uint64_t frame = 0;       ///< A hash of the text that all boards of one list share.

    [[nodiscard]] bool isBoard() const { return board.disks() > 0; }
    [[nodiscard]] const Token& anchor() const { return values.empty() ? text[0] : *values[0]; }
};

using Records = std::span<const Record>;

/// Finds records that are not simply lines. `resumed` says that the text begins in the middle of a list.
using Matcher = std::function<std::vector<Record>(Tokens text, bool resumed)>;

/// Some records that look alike, and how to find more. Lines need no matcher.
struct Shape {
    std::vector<Record> records;
    Matcher matcher{};
    /// Each record has words of its own, and its values are the source, or else the disk, and the target.
    bool prose = false;
};

/// Whether two boards have the same disks, and all but one in the same places.
inline bool oneDiskApart(const Position& one, const Position& other) {
    return one.disks() == other.disks() && std::has_single_bit(one.differences(other));
}

/// The matches in a text, and the lines around them.
std::vector<Record> recordsIn(Tokens text, std::vector<Record> matches = {});

/// The commonest shapes of the lines that a matcher leaves.
std::vector<Shape> lineShapesIn(Records records, const Matcher& matcher);
/// The commonest ways for lines to begin and to end, if the rest is figures and they have two lines more than `rivals`.
std::vector<Shape> shapesBesideFiguresIn(Tokens text, std::size_t rivals);
std::vector<Shape> itemShapesIn(Tokens text);
/// It is empty unless known words spell out moves in several ways.
Shape proseIn(Tokens text);
/// It has no matcher unless the text shows boards that follow from one another.
Shape boardsIn(Tokens text, int rods);
/// The text must be cut to fit the pattern.
Shape matchesIn(Tokens text, std::string_view pattern);

/// Cuts tokens where the pattern says that they hold several parts of a move, as "13" and "Adan" may.
std::vector<Token> cutToFit(std::vector<Token> text, std::string_view pattern);

/// The roles of a pattern's slots, or none if it is no pattern.
Columns rolesIn(std::string_view pattern);

/// A hash of a text's words.
inline std::uint64_t wordingOf(Tokens text) {
    std::uint64_t hash = 0;
    for (const Token& token : text)
        hash = token.kind == Kind::Word ? mixed(hash, token.key) : hash;
    return hash;
}

/// A hash of a text less its values and some marks.
inline std::uint64_t outlineOf(Tokens text, std::string_view skipped = "") {
    std::uint64_t hash = 0;
    for (const Token& token : text)
        hash = token.isOneOf(skipped) ? hash : mixed(hash + 1, token.isValue() ? 0 : token.key);
    return hash;
}

} // namespace hanoi::movelist
