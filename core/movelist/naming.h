#pragma once

#include "core/movelist/records.h"

namespace hanoi::movelist {

/// The key of a rod that the list has not named.
inline constexpr std::uint64_t unnamedRod = mixed(0, 0);

/// Which rod each of a list's names stands for.
struct Naming {
    std::vector<std::uint64_t> keys;
    std::vector<std::string> names;
    bool guessed = false; ///< The names themselves don't tell which rod is which.

    [[nodiscard]] std::optional<Rod> rodOf(const Token& token) const {
        const auto found = std::ranges::find(keys, token.key);
        return found == keys.end() ? std::nullopt : std::optional{static_cast<Rod>(found - keys.begin())};
    }
};

/// The namings that may suit these mentions of rods, the more usual first. There is always one.
std::vector<Naming> namingsFor(const Values& mentions, const Options& options);

/// Words that act as rods' names: a few that take turns on both sides of the same text.
std::vector<std::vector<Token>> wordsUsedAsNames(Tokens text);

} // namespace hanoi::movelist
