#pragma once

#include "core/movelist/token.h"

#include <string_view>

namespace hanoi::movelist {

struct Meaning {
    Kind kind = Kind::Word;
    Value value{};
};

/// What a word of two or more letters means, in either case.
Meaning meaningOf(std::string_view word);

constexpr char lowerCase(char symbol) {
    return symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
}

bool sameWord(std::string_view one, std::string_view other);

} // namespace hanoi::movelist
