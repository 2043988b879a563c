#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hanoi::movelist {

/// A line without its end, or part of a long one.
struct Piece {
    std::string_view text;
    std::uint64_t line = 1;
    std::uint64_t offset = 0; ///< For Lines::excerpt().
    bool endsLine = true;
};

/// Cuts a stream at CR, LF and CRLF, and long lines between their words. It remembers only the latest text.
class Lines {
public:
    /// Takes from the front of `text` up to the end of a piece. The piece is valid until the next call.
    [[nodiscard]] std::optional<Piece> next(std::string_view& text);

    /// What followed the last line end.
    [[nodiscard]] Piece rest() { return cut(m_recent.size(), true); }

    /// The recent line that holds `offset`, to quote in a message; of a long one, the part from there on.
    [[nodiscard]] std::string excerpt(std::uint64_t offset) const;

private:
    [[nodiscard]] Piece cut(std::size_t end, bool endsLine);

    std::string m_recent;
    std::size_t m_pieceStart = 0;
    std::uint64_t m_forgotten = 0;
    std::uint64_t m_line = 1;
    bool m_afterReturn = false;
};

} // namespace hanoi::movelist
