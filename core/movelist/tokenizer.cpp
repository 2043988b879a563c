#include "core/movelist/token.h"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <utility>

namespace hanoi::movelist {
namespace {

/// Stands for every number that is negative, fractional or huge.
constexpr std::uint64_t oddNumber = 1'000'000'000'000'000'000;

struct Character {
    UChar32 code = 0; ///< In lower case. A byte that is not UTF-8 is a mark with a code of its own.
    std::size_t bytes = 1;
    UScriptCode script = USCRIPT_COMMON; ///< Common for all but letters.
    bool capital = false;
};

inline Character characterAt(std::string_view text, std::size_t at) {
    UChar32 code = at < text.size() ? static_cast<unsigned char>(text[at]) : ' ';
    if (const UChar32 lower = code | ' '; code < 0x80)
        return lower >= 'a' && lower <= 'z' ? Character{lower, 1, USCRIPT_LATIN, code != lower} : Character{code};
    std::size_t end = at;
    U8_NEXT(text.data(), end, text.size(), code);
    if (code < 0)
        return {0xF0000 + static_cast<unsigned char>(text[at])};
    // The digits of other scripts, and full-width letters, count as ASCII's.
    if (const int digit = u_charDigitValue(code); digit >= 0)
        return {'0' + digit, end - at};
    code -= code >= u'Ａ' && code <= u'ｚ' ? u'Ａ' - 'A' : 0;
    UErrorCode status = U_ZERO_ERROR;
    const bool letter = (U_GET_GC_MASK(code) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_NL_MASK | U_GC_NO_MASK)) != 0;
    return {u_tolower(code), end - at, letter ? uscript_getScript(code, &status) : USCRIPT_COMMON,
            u_isupper(code) != 0};
}

bool isDigit(std::string_view text, std::size_t at) {
    const UChar32 code = characterAt(text, at).code;
    return code >= '0' && code <= '9';
}

std::size_t readNumber(std::string_view text, Token& token) {
    std::size_t size = 0;
    token = {.kind = Kind::Number};
    for (; isDigit(text, size); size += characterAt(text, size).bytes)
        token.key =
            std::min((token.key * 10) + static_cast<std::uint64_t>(characterAt(text, size).code - '0'), oddNumber);
    if (text.substr(size).starts_with('.') && isDigit(text, size + 1)) {
        for (++size; isDigit(text, size); size += characterAt(text, size).bytes)
            token.key = text[size] == '0' ? token.key : oddNumber;
    }
    const std::string_view ending = text.substr(size, 2);
    return size + (ending == "st" || ending == "nd" || ending == "rd" || ending == "th" ? 2 : 0);
}

/// Whether a word is a rod's letter with something stuck to it: "AC", "Ato C", "AtoC", "Cmove". `tail` is the key of
/// that.
bool startsWithRodLetter(std::string_view text, std::size_t size, std::uint64_t key, std::uint64_t tail) {
    const auto isRod = [](char letter) { return letter >= 'A' && ((letter | ' ') <= 'h' || (letter | ' ') >= 'x'); };
    if (size == 2 && text.substr(0, 2).find_first_not_of(text[0] < 'a' ? "LMR" : "lmr") == std::string_view::npos)
        return true;
    if (size < 2 || !isRod(text[0]))
        return false;
    const bool known = meaningOf(key) != nullptr;
    if (size > 2) {
        const Token* stuck = known ? nullptr : meaningOf(tail);
        return stuck != nullptr && (stuck->cue == Cue::To || stuck->cue == Cue::Step);
    }
    const bool inProse = text.size() > 4 && text[2] == ' ' && (!isRod(text[3]) || !isRod(text[4])); // "DE A"
    return isRod(text[1]) && (text[1] < 'a' ? !known || !inProse : !known && (text[0] >= 'x') == (text[1] >= 'x'));
}

/// A word ends where the script changes or a capital starts the next, as in "CMove". Each Chinese character is one.
std::size_t readWord(std::string_view text, Character first, Token& token) {
    const std::uint64_t initial = token.key;
    std::uint64_t tail = 0;
    std::size_t size = first.bytes;
    Character next = characterAt(text, size);
    for (Character last = first;
         first.script != USCRIPT_HAN && (next.script == first.script || next.script == USCRIPT_INHERITED);) {
        const Character after = characterAt(text, size + next.bytes);
        if (next.capital && (!last.capital || (after.script == first.script && !after.capital)))
            break;
        token.key = mixed(token.key, static_cast<std::uint64_t>(next.code));
        tail = mixed(tail, static_cast<std::uint64_t>(next.code));
        size += next.bytes;
        last = std::exchange(next, after);
    }
    if (startsWithRodLetter(text, size, token.key, tail)) {
        token.key = initial;
        size = 1;
    }
    token.kind =
        size == first.bytes && (first.script == USCRIPT_LATIN || u_islower(first.code) != 0) ? Kind::Name : Kind::Word;
    return size;
}

void addMeaning(Token& token, Character first, bool beforeDigit) {
    // The Russian word "в" is a cue, but "В" is a rod.
    const bool letter = token.kind == Kind::Name && first.capital && first.script != USCRIPT_LATIN;
    // The letters of "d1" and "p3" are part of the sentence.
    if (token.kind == Kind::Name && first.code > 'c' && first.code < 'x' && beforeDigit) {
        token.kind = Kind::Word;
    } else if (const Token* meaning = letter ? nullptr : meaningOf(token.key)) {
        token.cue = meaning->cue;
        token.place = meaning->place;
        token.kind = token.kind == Kind::Mark ? Kind::Mark : meaning->kind;
    }
}

std::uint64_t joinedKey(Tokens tokens) {
    std::uint64_t key = 0;
    for (const Token& token : tokens)
        key = tokens.size() == 1 ? token.key : mixed(key, token.key);
    return key;
}

} // namespace

bool takeToken(std::string_view& text, Token& token) {
    const Character first = characterAt(text, 0);
    std::size_t size = first.bytes;
    token = {.key = mixed(0, static_cast<std::uint64_t>(first.code)), .kind = Kind::Mark};
    bool shown = true;
    const auto past = [&](std::size_t at, const char* all) {
        return std::min(text.find_first_not_of(all, at), text.size() - 1);
    };
    if (first.script != USCRIPT_COMMON && first.script != USCRIPT_INHERITED) {
        size = readWord(text, first, token);
    } else if (isDigit(text, 0)) {
        size = readNumber(text, token);
    } else if (first.code == '\n' || first.code == '\r') {
        size = text.starts_with("\r\n") ? 2 : 1;
        token = {.key = mixed(0, '\n'), .kind = Kind::LineEnd};
    } else if (text.starts_with("\x1B[")) { // A terminal's colour.
        size = past(2, "0123456789;") + 1;
        shown = false;
    } else if (text.starts_with("    [") && text.substr(past(5, "0123456789")).starts_with("] => ") &&
               text.substr(past(5, "0123456789] =>"), 1) != "[") { // An index that PHP's print_r adds.
        size = past(5, "0123456789") + 4;
        shown = false;
    } else if (first.code == '#') {
        for (const std::string_view error : {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"})
            size = text.starts_with(error) ? error.size() : size;
        token.kind = size > 1 ? Kind::Missing : Kind::Mark;
    } else {
        shown = first.code != ' ' && u_isUWhiteSpace(first.code) == 0 &&
                u_hasBinaryProperty(first.code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0;
    }
    if (shown && token.kind != Kind::Number)
        addMeaning(token, first, isDigit(text, size));
    token.text = text.substr(0, size);
    text.remove_prefix(size);
    return shown;
}

std::vector<Token> tokensOf(std::string_view text, std::uint64_t line, std::span<const std::vector<Token>> names) {
    std::vector<Token> tokens;
    for (std::string_view rest = text; !rest.empty();) {
        const bool spaced = rest.size() == text.size() ||
                            std::string_view(" \n\r\t,([").find(rest.data()[-1]) != std::string_view::npos;
        const bool negative = spaced && rest[0] == '-' && isDigit(rest, 1) && rest.substr(2, 1) != "-";
        rest.remove_prefix(negative ? 1 : 0);
        Token token;
        if (!takeToken(rest, token))
            continue;
        token.key = negative ? oddNumber : token.key;
        token.line = token.kind == Kind::LineEnd ? line++ : line;
        tokens.push_back(token);
        for (const std::vector<Token>& name : names) {
            const Tokens tail = Tokens(tokens).last(std::min(name.size(), tokens.size()));
            if (name.empty() || (name.size() == 1 && token.isValue()) ||
                !std::ranges::equal(tail, name, {}, &Token::key, &Token::key))
                continue;
            token = {joinedKey(tail), line, textOf(tail), Kind::Name};
            tokens.resize(tokens.size() - name.size());
            tokens.push_back(token);
        }
    }
    return tokens;
}

std::uint64_t keyOf(std::string_view name) {
    return joinedKey(tokensOf(name));
}

} // namespace hanoi::movelist
