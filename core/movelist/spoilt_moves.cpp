// Finds the moves in which a program has printed junk for a rod.
#include "core/movelist/format.h"

#include <cctype>

namespace hanoi::movelist {
namespace {

/// What a variable prints if it was never set, or holds no letter. Other signs may draw a board or end a prompt.
bool isJunk(const Token& token) {
    const bool unprintable = token.text.size() == 1 && std::isprint(static_cast<unsigned char>(token.text[0])) == 0;
    return token.text == "null" || token.isOneOf("?@") || token.text == "\uFFFD" || unprintable;
}

bool isAlike(Tokens text, Tokens model) {
    return std::ranges::equal(text, model, [](const Token& one, const Token& other) {
        return other.isValue() ? one.kind == other.kind : one.key == other.key;
    });
}

/// The signs that a line has in place of `rod`, if the rest of it is like the move that holds that rod.
Tokens signsInPlaceOf(const Token* rod, Tokens move, Tokens line) {
    const Tokens before(move.data(), rod);
    const Tokens after(rod + 1, endOf(move));
    const Tokens middle = line.subspan(before.size(), line.size() - before.size() - after.size());
    const auto isSign = [](const Token& token) { return token.isMark() || token.kind == Kind::Missing; };
    const bool fits = isAlike(line.first(before.size()), before) && isAlike(line.last(after.size()), after);
    return fits && std::ranges::all_of(middle, isSign) ? middle : Tokens();
}

} // namespace

bool isSpoiltMove(const Format& format, Tokens line) {
    constexpr std::size_t mostSigns = 3;
    const Tokens move = firstLine(format.example);
    const auto isSpoilt = [&](std::size_t slot) {
        const Token* rod = &format.exampleIn(slot);
        const Tokens signs = rod < endOf(move) ? signsInPlaceOf(rod, move, line) : Tokens();
        // The words of a sentence show that it is a move, so there any one sign is junk.
        return has(signs, Kind::Mark) &&
               (std::ranges::any_of(signs, isJunk) || (signs.size() == 1 && has(move, Kind::Word)));
    };
    return line.size() >= move.size() && line.size() < move.size() + mostSigns &&
           (isSpoilt(format.to) || (format.from && isSpoilt(*format.from)));
}

} // namespace hanoi::movelist
