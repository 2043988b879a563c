#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hanoi {

/// An exact total. A shortest solution fits 64 bits; a game's moves, a lesson's steps and 3^64 do not.
using Count = boost::multiprecision::uint128_t;

/// Boost's own str() draws false warnings from GCC 12.
inline std::string decimal(const Count& count) {
    return (count < 10 ? std::string() : decimal(count / 10)) + static_cast<char>('0' + static_cast<int>(count % 10));
}

/// One to 38 decimal digits, and nothing else.
inline std::optional<Count> parseCount(std::string_view digits) {
    if (digits.empty() || digits.size() > std::numeric_limits<Count>::digits10)
        return std::nullopt;
    Count count;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9')
            return std::nullopt;
        count = (count * 10) + (digit - '0');
    }
    return count;
}

inline Count power(unsigned base, int exponent) {
    return pow(Count{base}, static_cast<unsigned>(exponent));
}

/// The first number in [low, high) for which `reached` holds, or `high`. Once it holds it must keep holding.
template <typename Number, typename Predicate>
Number firstWhere(Number low, Number high, Predicate reached) {
    while (low < high) {
        const Number middle = low + ((high - low) / 2);
        if (reached(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

} // namespace hanoi
