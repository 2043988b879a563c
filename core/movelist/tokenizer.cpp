#include "core/movelist/tokenizer.h"

#include "core/movelist/decoder.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace hanoi::movelist {
namespace {

constexpr bool isDigit(char symbol) {
    return symbol >= '0' && symbol <= '9';
}

constexpr bool isUpper(char symbol) {
    return symbol >= 'A' && symbol <= 'Z';
}

constexpr bool isLetter(char symbol) {
    return lowerCase(symbol) >= 'a' && lowerCase(symbol) <= 'z';
}

/// The bytes of the letter that starts a text, in any script, or 0.
std::size_t letterBytes(std::string_view text) {
    if (static_cast<unsigned char>(text.front()) < 0x80)
        return isLetter(text.front()) ? 1 : 0;
    const auto [code, bytes] = firstCharacter(text);
    return (code >= 0xC0 && code < 0x2000) || (code >= 0x3040 && code < 0xD800) ? bytes : 0;
}

std::string_view firstWord(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size()) {
        const bool apostrophe = text[length] == '\'' && length + 1 < text.size() && isLetter(text[length + 1]);
        const std::size_t bytes = apostrophe ? 1 : letterBytes(text.substr(length));
        if (bytes == 0)
            break;
        length += bytes;
    }
    return text.substr(0, length);
}

/// "AC", and near misses such as "AD" and "AX", which must not pass for prose.
bool joinsTwoRods(std::string_view word) {
    if (word.size() != 2 || !isLetter(word[0]))
        return false;
    const auto among = [word](std::string_view letters) {
        return std::ranges::count_if(word, [=](char rod) { return letters.find(lowerCase(rod)) < letters.size(); });
    };
    return among("abcd") == 2 || among("xyz") == 2 || among("lmr") == 2 ||
           (among("abc") == 1 && std::ranges::all_of(word, isUpper));
}

/// The first part of "fromRod" or "PegA".
std::string_view firstHump(std::string_view word) {
    for (std::size_t i = 2; i < word.size(); ++i) {
        if (isUpper(word[i]) && !isUpper(word[i - 1]))
            return word.substr(0, i);
    }
    return word;
}

} // namespace

void Tokenizer::tokenize(const Piece& piece, std::vector<Token>& tokens) {
    tokens.clear();
    m_tokens = &tokens;
    m_text = m_rest = piece.text;
    if (m_rest.starts_with("[1] \"")) // R puts this before whatever it prints.
        m_rest.remove_prefix(3);
    while (!m_rest.empty() && !m_inComment) {
        std::size_t taken = 1;
        if (m_rest.front() == ' ')
            m_afterSpace = true;
        else if (isDigit(m_rest.front()))
            taken = readNumber();
        else
            taken = letterBytes(m_rest) > 0 ? readWord() : readSymbol();
        m_rest.remove_prefix(taken);
    }
    if (piece.endsLine) {
        m_afterSpace = true;
        m_inQuotes = m_inAngles = m_inComment = false;
    }
}

std::size_t Tokenizer::readWord() {
    const std::string_view word = firstWord(m_rest);
    if (behind(1) == '\\') { // Part of a path, in a prompt
        add(Kind::Word);
        return word.size();
    }

    if (const std::optional<Value> name = givenName(word)) {
        add(Kind::Value, *name);
    } else if (word.size() == 1) {
        readLetter(lowerCase(word.front()));
    } else if (const Meaning meaning = meaningOf(word); meaning.kind != Kind::Word) {
        const bool plural = peek(word.size()) == '(' && sameWord(m_rest.substr(word.size(), 3), "(s)");
        add(plural && meaning.kind == Kind::Disk ? Kind::Disks : meaning.kind, meaning.value);
        return word.size() + (plural ? 3 : 0);
    } else if (joinsTwoRods(word)) {
        add(Kind::Value, letter(lowerCase(word[0])));
        add(Kind::Value, letter(lowerCase(word[1])));
    } else {
        const Meaning first = meaningOf(firstHump(word));
        add(first.kind, first.value);
        return first.kind == Kind::Word ? word.size() : firstHump(word).size();
    }
    return word.size();
}

void Tokenizer::readLetter(char single) {
    const bool usualRod = std::string_view("abcdlmrxyz").find(single) != std::string_view::npos;
    if (isDigit(peek(1)) && (single == 'd' || single == 'p' || single == 't'))
        add(single == 'd' ? Kind::Disk : Kind::Rod);
    else if (single == 'a' && peek(1) == ' ' && followsFrenchSource())
        add(Kind::To);
    else if (single == 'n' && peek(peek(1) == ' ' ? 2 : 1) == '=')
        add(Kind::Filler, letter(single));
    else if ((!usualRod && (peek(1) == '(' || isDigit(peek(1)))) || (single == 'y' && peek(1) == '/'))
        add(Kind::Word); // "T(n)", "Q1", "y/n"
    else
        add(Kind::Value, letter(single));
}

std::size_t Tokenizer::readNumber() {
    // A number too large for its type stays the largest, which is no disk and no rod.
    Value value{Alphabet::Number, std::numeric_limits<std::uint64_t>::max()};
    const char* first = m_rest.data();
    auto length = static_cast<std::size_t>(std::from_chars(first, first + m_rest.size(), value.index).ptr - first);

    if (peek(length) == '.' && peek(length + 1) == '0' && !isDigit(peek(length + 2)))
        length += 2; // Data frames write whole numbers as "3.0".

    // Fractions, dates and times are one numeral, while "1-3" and "1:3" are two.
    while (isDigit(peek(length + 1))) {
        const char joint = peek(length);
        const bool dateOrTime = (joint == '-' || joint == ':') && isDigit(peek(length + 2));
        if (joint != '.' && joint != '/' && !dateOrTime)
            break;
        value.alphabet = Alphabet::None;
        for (++length; isDigit(peek(length));)
            ++length;
    }
    if (behind(1) == '-' && std::string_view(" \t,;:([\"").find(behind(2)) != std::string_view::npos)
        value.index = std::numeric_limits<std::uint64_t>::max();
    add(Kind::Value, value);
    return length;
}

std::size_t Tokenizer::readSymbol() {
    if (m_rest.starts_with("\x1B["))
        return std::min(m_rest.find_first_not_of("0123456789;", 2), m_rest.size() - 1) + 1;

    const auto [symbol, bytes] = firstCharacter(m_rest);
    if (const std::optional<Kind> kind = punctuation(symbol)) {
        add(*kind);
        m_inAngles = symbol == '<' ? kind == Kind::Open : m_inAngles && symbol != '>';
    } else if (symbol == '"') {
        m_inQuotes = !m_inQuotes;
    } else if ((symbol == '#' && !isDigit(peek(1))) || m_rest.starts_with("//")) {
        m_inComment = true;
    } else if (symbol == U'\u00A0') {
        m_afterSpace = true;
    }
    return bytes;
}

std::optional<Kind> Tokenizer::punctuation(char32_t symbol) const {
    switch (symbol) {
    case ',': return Kind::Comma;
    case ';': return Kind::Semicolon;
    case '\t': return Kind::Tab;
    case '|':
    case U'│': return Kind::Bar;
    case '(':
    case '[':
    case '{': return Kind::Open;
    case ')':
    case ']':
    case '}': return Kind::Close;
    case '?':
    case '!': return Kind::Stop;
    case '.': return peek(1) == ' ' && behind(1) != '.' ? std::optional{Kind::Stop} : std::nullopt;
    case '=':
        if (isEquation())
            return Kind::Summary;
        // In "for n = 3" it introduces nothing.
        return peek(1) == '>' || peek(1) == '=' || followsLetter() ? std::nullopt : std::optional{Kind::Colon};
    case ':': // "A:C" is a move.
        return isLetter(peek(1)) && followsLetter() ? std::nullopt : std::optional{Kind::Colon};
    case '<': return peek(1) == '-' ? Kind::BackArrow : Kind::Open;
    case '>': return m_inAngles && behind(1) != '-' ? Kind::Close : Kind::Arrow;
    case U'←':
    case U'⟵': return Kind::BackArrow;
    default: break;
    }
    constexpr std::u32string_view arrows = U"→⇒⇨↦⟶⟹➔➜➝➞➡➤⮕▶►»";
    return arrows.find(symbol) == std::u32string_view::npos ? std::nullopt : std::optional{Kind::Arrow};
}

/// At an equals sign: whether it is that of a sum such as "2^3 - 1 = 7" or "T(n) = 2T(n-1) + 1".
bool Tokenizer::isEquation() const {
    const char before = behind(behind(1) == ' ' ? 2 : 1);
    const bool betweenNumbers = (isDigit(before) || before == ')') && isDigit(peek(peek(1) == ' ' ? 2 : 1));
    return betweenNumbers && m_text.find_first_of("^*+") != std::string_view::npos;
}

/// At the "a" of "de B a C", which stands for "à".
bool Tokenizer::followsFrenchSource() const {
    const auto from = std::ranges::find(*m_tokens, Kind::From, &Token::kind);
    return from != m_tokens->end() && sameWord(m_text.substr(from->offset, 3), "de ") &&
           m_tokens->back().kind == Kind::Value &&
           std::ranges::find(*m_tokens, Kind::To, &Token::kind) == m_tokens->end();
}

bool Tokenizer::followsLetter() const {
    return !m_tokens->empty() && m_tokens->back().value.alphabet == Alphabet::Letter;
}

std::optional<Value> Tokenizer::givenName(std::string_view word) const {
    for (std::size_t rod = 0; m_rods && word.size() > 1 && rod < m_rods->size(); ++rod) {
        if (sameWord((*m_rods)[rod], word) && meaningOf(word).kind != Kind::Value)
            return Value{Alphabet::Given, rod};
    }
    return std::nullopt;
}

void Tokenizer::add(Kind kind, Value value) {
    m_tokens->push_back({value, static_cast<std::uint32_t>(offset()), kind, m_afterSpace, m_inQuotes});
    m_afterSpace = false;
}

std::optional<std::array<Value, 3>> valuesOf(const RodNames& rods) {
    Tokenizer tokenizer(rods);
    std::vector<Token> tokens;
    std::array<Value, 3> values;
    for (std::size_t rod = 0; rod < rods.size(); ++rod) {
        tokenizer.tokenize({rods[rod]}, tokens);
        std::erase_if(tokens, [](const Token& token) { return token.kind == Kind::Rod; });
        if (tokens.size() != 1 || tokens.front().value.alphabet == Alphabet::None)
            return std::nullopt;
        values[rod] = tokens.front().value;
    }
    const bool distinct = values[0] != values[1] && values[1] != values[2] && values[0] != values[2];
    return distinct ? std::optional{values} : std::nullopt;
}

} // namespace hanoi::movelist
