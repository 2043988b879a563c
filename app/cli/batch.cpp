#include "app/cli/batch.h"

#include "app/cli/console.h"
#include "app/cli/english.h"
#include "app/cli/solve.h"
#include "core/puzzle_options.h"

#include <algorithm>
#include <iostream>
#include <utility>

namespace hanoi::cli {
namespace {

constexpr std::size_t longestLine = 4096;
constexpr std::string_view blanks = " \t\r";

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// A start given as lists may have spaces within its brackets.
std::size_t endOfStart(std::string_view line) {
    int depth = 0;
    std::size_t end = 0;
    for (; end < line.size() && (depth > 0 || blanks.find(line[end]) == std::string_view::npos); ++end)
        depth += (line[end] == '[' ? 1 : 0) - (line[end] == ']' ? 1 : 0);
    return end;
}

template <typename Value>
Value valueOf(const Parsed<Value>& parsed, std::string_view text) {
    if (const auto* error = std::get_if<NotationError>(&parsed))
        throw Failure(describe(*error, text));
    return std::get<Value>(parsed);
}

Puzzle puzzleIn(std::string_view line, const Rules& rules) {
    const std::string_view startText = line.substr(0, endOfStart(line));
    const std::string_view goalText = trimmed(line.substr(startText.size()));
    if (goalText.empty())
        throw Failure("a line needs a start and a goal, as in \"ACC CAA\"");
    const Position start = valueOf(parsePosition(startText, rules), startText);
    return {start, valueOf(parseGoal(goalText, start.disks(), rules), goalText), rules};
}

} // namespace

void printDistances(const Rules& rules) {
    std::ios::sync_with_stdio(false);
    std::array<char, longestLine + 1> buffer{};
    std::string answers;
    for (std::uint64_t number = 1; !std::cin.eof(); ++number) {
        // A program that waits for each answer gets it before we wait for that program.
        if (std::cin.rdbuf()->in_avail() <= 0 || answers.size() > longestLine)
            print(std::exchange(answers, {}));
        try {
            if (!std::cin.getline(buffer.data(), std::ssize(buffer)) && !std::cin.eof())
                throw Failure(std::cin.bad() ? lastError()
                                             : "it is longer than " + std::to_string(longestLine) + " bytes");
            std::string_view line(buffer.data(),
                                  static_cast<std::size_t>(std::cin.gcount() - (std::cin.eof() ? 0 : 1)));
            line = trimmed(line.substr(line.starts_with("\xEF\xBB\xBF") ? 3 : 0));
            if (!line.empty())
                answers += describe(bestRoute(puzzleIn(line, rules)).distance()) + '\n';
        } catch (const Failure& failure) {
            print(answers);
            throw Failure("line " + std::to_string(number) + " of the input: " + failure.what());
        }
    }
    print(answers);
}

} // namespace hanoi::cli
