#pragma once

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace hanoi::movelist {

/// Turns the encoding that ICU finds into UTF-8. Bytes in a Latin encoding, or in none that it knows, pass as they are.
class Decoder {
public:
    /// The text that these bytes complete, valid until the next call. `last` ends the input.
    [[nodiscard]] std::string_view decode(std::string_view bytes, bool last);

private:
    std::shared_ptr<UConverter> m_converter;
    std::string m_head; ///< The first bytes, which tell the encoding.
    std::string m_text;
    bool m_begun = false;
};

/// Valid UTF-8 for one line of a message: control characters and invalid bytes are replaced. A text of more than
/// `longest` bytes is cut between two characters, and ends in "...".
std::string printable(std::string_view text, std::size_t longest = std::string_view::npos);

} // namespace hanoi::movelist
