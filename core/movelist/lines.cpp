#include "core/movelist/lines.h"

#include "core/movelist/decoder.h"

#include <algorithm>
#include <utility>

namespace hanoi::movelist {
namespace {

constexpr std::size_t longestPiece = 4096;
constexpr std::size_t remembered = 4 * longestPiece;
constexpr std::size_t longestExcerpt = 100;

} // namespace

std::optional<Piece> Lines::next(std::string_view& text) {
    if (m_pieceStart > 4 * remembered) {
        const std::size_t old = std::exchange(m_pieceStart, remembered) - remembered;
        m_recent.erase(0, old);
        m_forgotten += old;
    }
    // CR CR LF, from a text-mode write of CRLF, counts as two lines, as editors show it.
    if (!text.empty() && std::exchange(m_afterReturn, false) && text.front() == '\n')
        text.remove_prefix(1);

    const std::size_t room = longestPiece - (m_recent.size() - m_pieceStart);
    std::string_view taken = text.substr(0, room);
    taken = taken.substr(0, taken.find('\n'));
    taken = taken.substr(0, taken.find('\r'));
    m_recent += taken;
    text.remove_prefix(taken.size());

    if (taken.size() == room) {
        const std::size_t gap = std::string_view(m_recent).substr(m_pieceStart).find_last_of(" \t,;|)]}");
        return cut(gap == std::string_view::npos ? m_recent.size() : m_pieceStart + gap + 1, false);
    }
    if (text.empty())
        return std::nullopt;
    m_afterReturn = text.front() == '\r';
    text.remove_prefix(1);
    return cut(m_recent.size(), true);
}

Piece Lines::cut(std::size_t end, bool endsLine) {
    if (endsLine)
        m_recent += '\n';
    const std::size_t start = std::exchange(m_pieceStart, endsLine ? end + 1 : end);
    const std::uint64_t line = endsLine ? m_line++ : m_line;
    return {std::string_view(m_recent).substr(start, end - start), line, m_forgotten + start, endsLine};
}

std::string Lines::excerpt(std::uint64_t offset) const {
    if (offset < m_forgotten)
        return {};
    const std::string_view recent = m_recent;
    const auto place = static_cast<std::size_t>(offset - m_forgotten);
    const std::size_t lineStart = recent.rfind('\n', place) + 1;
    const bool farIn = place - lineStart > longestExcerpt / 2;
    std::string_view line = recent.substr(farIn ? place : lineStart);
    line = line.substr(0, line.find('\n'));
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    return (farIn ? "..." : "") + printable(line.substr(0, longestExcerpt)) +
           (line.size() > longestExcerpt ? "..." : "");
}

} // namespace hanoi::movelist
