#include "app/cli/daily.h"

#include "core/journey/daily.h"
#include "core/notation.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>

namespace hanoi::cli {
namespace {

/// By the local clock, as in the window.
std::string today() {
    const std::time_t now = std::time(nullptr);
    std::array<char, 16> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", std::localtime(&now))};
}

bool looksLikeADate(std::string_view text) {
    return std::ranges::equal(text, std::string_view("0000-00-00"), [](char found, char wanted) {
        return wanted == '0' ? found >= '0' && found <= '9' : found == wanted;
    });
}

} // namespace

ExitStatus printDaily(const std::optional<std::string>& day) {
    const std::string text = day.value_or(today());
    const auto part = [&text](std::size_t start) { return std::stoi(text.substr(start)); };
    if (!looksLikeADate(text) || part(0) == 0 || !(std::chrono::year(part(0)) / part(5) / part(8)).ok())
        throw Failure("DATE: \"" + text + "\" is not a date such as 2026-12-25");
    const Puzzle puzzle = dailyPuzzle(part(0), part(5), part(8));
    print("--start " + toText(puzzle.start) + " --goal " + toText(puzzle.goal) + '\n');
    return ExitStatus::Done;
}

} // namespace hanoi::cli
