#pragma once

#include <cstdint>

namespace hanoi::movelist {

/// A family of names for rods.
enum class Alphabet : std::uint8_t {
    None, ///< A numeral that counts nothing: -1, 0.25, 12:30.
    Number,
    Letter,
    Place,   ///< Left, middle, right.
    Purpose, ///< Source, auxiliary, destination.
    Ordinal, ///< First, second, third.
    Given,   ///< The words of Options::rods.
    Missing, ///< What programs print for a variable that has no value: None, null.
};

struct Value {
    Alphabet alphabet = Alphabet::None;
    std::uint64_t index = 0; ///< The number, the lower-case letter, or the place among the three words.

    [[nodiscard]] constexpr bool isName() const { return alphabet > Alphabet::Number; }
    bool operator==(const Value&) const = default;
};

constexpr Value letter(char lowerCase) {
    return {Alphabet::Letter, static_cast<unsigned char>(lowerCase)};
}

enum class Kind : std::uint8_t {
    Value,
    // Words
    Word,    ///< Any other; it makes a sentence prose.
    Filler,  ///< "the", "number"
    Summary, ///< "total", "enter"
    Verb,
    Moves,
    Step,
    Disk,
    Disks,
    Rod,
    From,
    To,
    On,
    Of,
    Via,
    // Punctuation
    Arrow,
    BackArrow,
    Colon,
    Stop,
    Comma,
    Semicolon,
    Bar,
    Tab,
    Open,
    Close,
};

struct Token {
    Value value;
    std::uint32_t offset = 0; ///< Into its piece of text.
    Kind kind = Kind::Value;
    bool afterSpace = false;
    bool quoted = false;
};

} // namespace hanoi::movelist
