#pragma once

#include <string>
#include <string_view>

namespace hanoi::cli {

/// A JSON string, in valid UTF-8 whatever the bytes.
std::string jsonString(std::string_view text);

} // namespace hanoi::cli
