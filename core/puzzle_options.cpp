#include "core/puzzle_options.h"

#include <charconv>

namespace hanoi {
namespace {

/// Enough of a user's text to recognise it, on one line.
std::string quoted(std::string_view text) {
    constexpr std::size_t longest = 70;
    std::string shown(text.substr(0, longest));
    for (char& symbol : shown) {
        if (static_cast<unsigned char>(symbol) < ' ')
            symbol = '?';
    }
    return '"' + shown + (text.size() > longest ? "...\"" : "\"");
}

std::optional<int> parseDiskCount(std::string_view text) {
    int count = 0;
    const char* end = text.data() + text.size();
    const bool whole = std::from_chars(text.data(), end, count).ptr == end;
    return whole && count >= 1 && count <= maxDisks ? std::optional{count} : std::nullopt;
}

} // namespace

std::string describe(const NotationError& error, std::string_view text) {
    using enum NotationError::Kind;
    const std::string number = std::to_string(error.number);
    const std::string place = "character " + std::to_string(error.offset + 1) + " of " + quoted(text);
    switch (error.kind) {
    case Empty: return "the position has no disks";
    case NotARod: return place + " is not a rod; use A, B or C";
    case TooManyDisks: return "a puzzle has at most 64 disks";
    case NotThreeLists: return place + " does not fit three lists of disks, as in [[3],[],[2,1]]";
    case DiskRepeated: return "disk " + number + " is listed twice";
    case DiskMissing: return "disk " + number + " is missing";
    case DiskOnSmaller: return "disk " + number + " lies on the smaller disk " + std::to_string(error.other);
    case SizesDiffer:
        return "the start and the goal must have the same number of disks, not " + number + " and " +
               std::to_string(error.other);
    case NotAPuzzle: break;
    }
    return quoted(text) + " is not a puzzle such as \"ACC to CAA\"";
}

std::variant<Puzzle, std::string> PuzzleOptions::puzzle(std::optional<int> defaultDisks) const {
    if (disks && start)
        return "--disks and --start can't be used together: the start tells the number of disks";

    std::optional<int> size = defaultDisks;
    if (disks) {
        size = parseDiskCount(*disks);
        if (!size)
            return "--disks: " + quoted(*disks) + " is not a number of disks from 1 to 64";
    } else if (goal) {
        const Parsed<Position> alone = parsePosition(*goal);
        if (const auto* error = std::get_if<NotationError>(&alone))
            return "--goal: " + describe(*error, *goal);
        if (const int count = std::get<Position>(alone).disks(); count > 1)
            size = count;
    }

    Puzzle result;
    if (start) {
        const Parsed<Position> parsed = parsePosition(*start);
        if (const auto* error = std::get_if<NotationError>(&parsed))
            return "--start: " + describe(*error, *start);
        result.start = std::get<Position>(parsed);
    } else if (size) {
        result.start = Position::tower(*size, Rod::A);
    } else {
        return "the number of disks is missing: give --disks or --start";
    }

    const std::string goalText = goal.value_or("C");
    const Parsed<Position> parsed = parseGoal(goalText, result.disks());
    if (const auto* error = std::get_if<NotationError>(&parsed))
        return "--goal: " + describe(*error, goalText);
    result.goal = std::get<Position>(parsed);
    return result;
}

} // namespace hanoi
