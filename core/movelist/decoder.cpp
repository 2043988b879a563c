#include "core/movelist/decoder.h"

#include <array>
#include <bit>
#include <utility>

namespace hanoi::movelist {
namespace {

constexpr std::size_t telltaleBytes = 64;
constexpr char32_t byteOrderMark = 0xFEFF;

constexpr bool isScalar(char32_t code) {
    return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

} // namespace

std::string_view Decoder::decode(std::string_view bytes, bool last) {
    if (m_unitBytes == 1)
        return bytes;
    m_held += bytes;
    if (m_unitBytes == 0) {
        if (m_held.size() < telltaleBytes && !last)
            return {};
        chooseEncoding();
        if (m_unitBytes == 1)
            return m_held;
    }

    m_text.clear();
    std::size_t done = 0;
    for (; done + m_unitBytes <= m_held.size(); done += m_unitBytes) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < m_unitBytes; ++i)
            unit = (unit << 8U) | static_cast<unsigned char>(m_held[done + (m_bigEndian ? i : m_unitBytes - 1 - i)]);
        append(unit);
    }
    m_held.erase(0, done);
    return m_text;
}

void Decoder::chooseEncoding() {
    // Move lists are mostly ASCII, so without a mark the places of the zero bytes tell the width and the order.
    const std::string_view head = std::string_view(m_held).substr(0, telltaleBytes);
    std::array<std::size_t, 4> zerosAt{};
    for (std::size_t i = 0; i < head.size(); ++i)
        zerosAt[i % 4] += head[i] == '\0' ? 1U : 0U;
    const std::size_t zeros = zerosAt[0] + zerosAt[1] + zerosAt[2] + zerosAt[3];
    const bool marked = head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF");
    if (zeros > head.size() / 2)
        m_unitBytes = 4;
    else
        m_unitBytes = marked || zeros > head.size() / 8 ? 2 : 1;
    m_bigEndian = marked ? head.starts_with('\xFE') : zerosAt[0] > zerosAt[3];
}

void Decoder::append(char32_t unit) {
    const char32_t high = std::exchange(m_highSurrogate, 0);
    if (unit >= 0xD800 && unit < 0xDC00)
        m_highSurrogate = unit;
    else if (high != 0 && unit >= 0xDC00 && unit <= 0xDFFF)
        appendUtf8(m_text, 0x10000 + ((high - 0xD800) << 10U) + (unit - 0xDC00));
    else
        appendUtf8(m_text, isScalar(unit) ? unit : replacementCharacter);
}

Character firstCharacter(std::string_view text) {
    constexpr Character invalid{replacementCharacter, 1};
    constexpr std::array<char32_t, 5> lowest{0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes == 0)
        return {lead, 1};
    if (bytes == 1 || bytes > 4 || bytes > text.size())
        return invalid;
    char32_t code = lead & (0x7FU >> bytes);
    for (const char next : text.substr(1, bytes - 1)) {
        if (std::countl_one(static_cast<unsigned char>(next)) != 1)
            return invalid;
        code = (code << 6U) | (static_cast<unsigned char>(next) & 0x3FU);
    }
    return code >= lowest[bytes] && isScalar(code) ? Character{code, bytes} : invalid;
}

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    unsigned following = 1 + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
    while (following-- > 0)
        text += static_cast<char>(0x80U | ((code >> (6 * following)) & 0x3FU));
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const auto [code, bytes] = firstCharacter(text);
        text.remove_prefix(bytes);
        if (code == '\t')
            shown += ' ';
        else if (code < ' ' || (code >= 0x7F && code < 0xA0))
            appendUtf8(shown, replacementCharacter);
        else if (code != byteOrderMark)
            appendUtf8(shown, code);
    }
    return shown;
}

} // namespace hanoi::movelist
