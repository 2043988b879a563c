#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace hanoi::movelist {

/// The key of every number that is fractional or huge. That of a negative number is this plus its size.
inline constexpr std::uint64_t oddNumber = 1'000'000'000'000'000'000;

/// The kinds from Number on are values, which may fill a slot. A Name could be a rod's; Missing is "None" or "#N/A".
enum class Kind : std::uint8_t { Word, Mark, LineEnd, Number, Name, Missing };

/// What a known word or sign tells; vocabulary.cpp lists them. No list needs any: they settle what play leaves open.
enum class Cue : std::uint8_t {
    None,
    From,
    To,
    FromAfter,
    ToAfter,
    Via,
    Forward,
    Backward,
    Disk,
    Step,
    Filler,
    Moves,
    Total,
    Task,
    Answer,
    Prompt,
    Crash,
    Aside
};

/// Where the rod of this name stands.
enum class Place : std::uint8_t { Unknown, First, Middle, Last };

struct Token {
    std::uint64_t key = 0;  ///< A number's value, or a hash of the text in lower case.
    std::uint64_t line = 0; ///< Of the file, from 1.
    std::string_view text{};
    Kind kind = Kind::Word;
    Cue cue = Cue::None;
    Place place = Place::Unknown;
    char symbol = 0; ///< For a token of one character, that in ASCII if it is there.

    [[nodiscard]] bool isValue() const { return kind >= Kind::Number; }
    [[nodiscard]] bool isMark() const { return kind == Kind::Mark || kind == Kind::LineEnd; }
    [[nodiscard]] bool isUsualInAMove() const { return cue != Cue::None && cue <= Cue::Filler; }
    /// A word that a move does not need. The "d" of "d1" is none.
    [[nodiscard]] bool isOtherWord() const { return kind == Kind::Word && !isUsualInAMove() && symbol == 0; }
    /// A name such as "red" or "left", and not a lone letter.
    [[nodiscard]] bool isLongName() const { return kind == Kind::Name && symbol == 0; }
    /// A "\n" in a string and a "<br>" end a line of the text, but not of the file.
    [[nodiscard]] bool endsFileLine() const { return kind == Kind::LineEnd && text[0] < ' '; }
    /// One list spells its rods alike: as words, as capitals or digits, or as small letters. II is spelt as I is.
    [[nodiscard]] int spelling() const {
        const char letter = text.starts_with("II") || text.starts_with("ii") ? text[0] : symbol;
        return letter == 0 ? 0 : 1 + (letter / 'a');
    }
    [[nodiscard]] bool isOneOf(std::string_view marks) const { return std::ranges::count(marks, symbol) > 0; }
};

using Tokens = std::span<const Token>;
using Names = std::span<const std::vector<Token>>; ///< The words of each.

/// Takes a word, number, mark or line end from the front of a text that is not empty. Returns false for a space.
bool takeToken(std::string_view& text, Token& token);

/// The text must outlive its tokens. Each of `names` becomes one Name, even if it has several words.
std::vector<Token> tokensOf(std::string_view text, std::uint64_t line = 1, Names names = {});

/// The one Name that some words make.
Token nameOf(Tokens words);

/// The key of a word or a name.
std::uint64_t keyOf(std::string_view name);

/// Gives a known word its kind, cue and place.
void addMeaning(Token& token);

/// The names for leftwards and rightwards, if a text has a known pair that addMeaning() can't see.
std::vector<std::vector<Token>> directionsIn(Tokens text);

/// Whether a known word shows that a text may only tell where a disk is or should go.
bool isHedged(Tokens text);

/// A line with nothing else counts as blank.
inline bool isBlank(const Token& token) {
    return token.kind == Kind::LineEnd || token.isOneOf("([{}]),");
}

inline bool areTouching(const Token& one, const Token& next) {
    return one.text.data() + one.text.size() == next.text.data();
}

inline const Token* endOf(Tokens tokens) {
    return tokens.data() + tokens.size();
}

inline std::string_view textOf(Tokens all) {
    return all.empty() ? "" : std::string_view(all[0].text.data(), all.back().text.data() + all.back().text.size());
}

/// The tokens up to the first line end.
inline Tokens firstLine(Tokens tokens) {
    return {tokens.begin(), std::ranges::find(tokens, Kind::LineEnd, &Token::kind)};
}

inline bool shareALine(const Token* one, const Token* other) {
    const Tokens between(std::min(one, other), std::max(one, other));
    return firstLine(between).size() == between.size();
}

inline int countOf(Tokens tokens, Cue cue) {
    return static_cast<int>(std::ranges::count(tokens, cue, &Token::cue));
}

inline int countOf(Tokens tokens, char mark) {
    return static_cast<int>(std::ranges::count(tokens, mark, &Token::symbol));
}

inline bool has(Tokens tokens, char mark) {
    return countOf(tokens, mark) > 0;
}

inline bool has(Tokens tokens, Cue cue) {
    return countOf(tokens, cue) > 0;
}

inline bool has(Tokens tokens, Kind kind) {
    return std::ranges::find(tokens, kind, &Token::kind) != tokens.end();
}

inline bool has(Tokens tokens, const Token& token) {
    return std::ranges::find(tokens, token.key, &Token::key) != tokens.end();
}

/// Adds to a hash. The top bit keeps a hash apart from every number.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
    return ((hash ^ (hash >> 29U) ^ value) * 0x9E3779B97F4A7C15U) | (std::uint64_t{1} << 63U);
}

} // namespace hanoi::movelist
