#pragma once

#include "core/movelist/token.h"

namespace hanoi::movelist {

/// What a logger, an editor or a console puts around every line: a time, a line's number, the mark of a comment,
/// quotes, tags. It is no part of what the program says. Only the kinds and keys of its tokens last.
struct Margin {
    std::vector<Token> left;
    std::vector<Token> right;
};

/// It is empty unless nearly all the lines have one.
Margin marginOf(Tokens text);

/// `midLine` says that the text does not begin where a line does.
void removeMargin(const Margin& margin, std::vector<Token>& text, bool midLine);

} // namespace hanoi::movelist
