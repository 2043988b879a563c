#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

/// Unlike assert(), it stays in an optimised build.
inline void require(bool holds) {
    if (!holds)
        std::abort();
}

inline std::string_view asText(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}
