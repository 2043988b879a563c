#include "core/puzzle_options.h"
#include "tests/fuzz/fuzz.h"

using namespace hanoi;

namespace {

/// What is read reads the same once written; what is not gets a message of one line.
template <typename Value>
void checkParser(Parsed<Value> (*parse)(std::string_view), std::string_view text) {
    const Parsed<Value> parsed = parse(text);
    if (const auto* error = std::get_if<NotationError>(&parsed))
        require(describe(*error, text).find('\n') == std::string::npos);
    else
        require(std::get<Value>(parse(toText(std::get<Value>(parsed)))) == std::get<Value>(parsed));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    checkParser(parsePosition, asText(data, size));
    checkParser(parsePuzzle, asText(data, size));
    return 0;
}
