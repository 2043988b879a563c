#pragma once

#include <string>
#include <string_view>

namespace hanoi::movelist {

/// Turns UTF-16 and UTF-32, with or without a byte-order mark, into UTF-8. Any other bytes pass as they are.
class Decoder {
public:
    /// The text that these bytes complete, valid until the next call. `last` ends the input.
    [[nodiscard]] std::string_view decode(std::string_view bytes, bool last);

private:
    void chooseEncoding();
    void append(char32_t unit);

    std::string m_held; ///< The first bytes, until they tell the encoding; later, part of a code unit.
    std::string m_text;
    std::size_t m_unitBytes = 0;
    bool m_bigEndian = false;
    char32_t m_highSurrogate = 0;
};

struct Character {
    char32_t code;
    std::size_t bytes;
};

inline constexpr char32_t replacementCharacter = 0xFFFD;

/// The start of a text that is not empty. A byte that starts no valid UTF-8 is one replacement character.
Character firstCharacter(std::string_view text);

void appendUtf8(std::string& text, char32_t code);

/// Valid UTF-8 for one line of a message: control characters and invalid bytes are replaced.
std::string printable(std::string_view text);

} // namespace hanoi::movelist
