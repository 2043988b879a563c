#include "core/puzzle_options.h"

#include <cctype>
#include <charconv>

namespace hanoi {
namespace {

/// Enough of a user's text to recognise it, on one line.
std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 70;
    std::string shown(text.substr(0, longest));
    for (char& symbol : shown) {
        if (static_cast<unsigned char>(symbol) < ' ')
            symbol = '?';
    }
    return '"' + shown + (text.size() > longest ? "...\"" : "\"");
}

std::optional<int> numberWithin(std::string_view text, int least, int most) {
    int count = 0;
    const char* end = text.data() + text.size();
    const bool whole = std::from_chars(text.data(), end, count).ptr == end;
    return whole && count >= least && count <= most ? std::optional{count} : std::nullopt;
}

std::string letterAt(int index) {
    return {letterOf(static_cast<Rod>(index))};
}

std::string notARod(const NotationError& error, std::string_view text) {
    std::string advice = error.rods == minRods ? "use A, B or C" : "use A to " + letterAt(error.rods - 1);
    const int letter = error.offset < text.size() ? std::toupper(static_cast<unsigned char>(text[error.offset])) : 0;
    if (const int index = letter - 'A'; index >= 0 && index < maxRods)
        advice += " (with " + std::to_string(error.rods) + " rods there is no rod " + letterAt(index) + "; see --rods)";
    return " is not a rod; " + advice;
}

} // namespace

std::string describe(const NotationError& error, std::string_view text) {
    using enum NotationError::Kind;
    const std::string number = std::to_string(error.number);
    const std::string place = "character " + std::to_string(error.offset + 1) + " of " + inQuotes(text);
    switch (error.kind) {
    case Empty: return "the position has no disks";
    case NotARod: return place + notARod(error, text);
    case TooManyDisks: return "a puzzle has at most 64 disks";
    case NotThreeLists:
        return place + (error.rods == minRods
                            ? " does not fit three lists of disks, as in [[3],[],[2,1]]"
                            : " does not fit " + std::to_string(error.rods) + " lists of disks, one for each rod");
    case DiskRepeated: return "disk " + number + " is listed twice";
    case DiskMissing: return "disk " + number + " is missing";
    case DiskOnSmaller: return "disk " + number + " lies on the smaller disk " + std::to_string(error.other);
    case SizesDiffer:
        return "the start and the goal must have the same number of disks, not " + number + " and " +
               std::to_string(error.other);
    case NotARodCount: return "a puzzle has from 3 to 8 rods";
    case NotRules:
        return inQuotes(text) + " is not classic, adjacent, cyclic, star or a list of moves such as AB,BC,CA";
    case RodStranded:
        return "these rules strand a rod: no disk can get from " + letterAt(error.number) + " to " +
               letterAt(error.other);
    case NotAPuzzle: break;
    }
    return inQuotes(text) + " is not a puzzle such as \"ACC to CAA\"";
}

std::string toFlags(const Puzzle& puzzle) {
    std::string flags = "--start " + toText(puzzle.start) + " --goal " + toText(puzzle.goal);
    if (puzzle.rules.rodCount() != minRods)
        flags += " --rods " + std::to_string(puzzle.rules.rodCount());
    if (puzzle.rules.kind() != Rules::Kind::Classic)
        flags += " --rules " + toText(puzzle.rules);
    return flags;
}

std::variant<Rules, std::string> PuzzleOptions::chosenRules() const {
    const std::string rodsText = rods.value_or("3");
    const std::optional<int> rodCount = numberWithin(rodsText, minRods, maxRods);
    if (!rodCount)
        return "--rods: " + inQuotes(rodsText) + " is not a number of rods from 3 to 8";
    const std::string rulesText = rules.value_or("classic");
    const Parsed<Rules> parsed = parseRules(rulesText, *rodCount);
    if (const auto* error = std::get_if<NotationError>(&parsed))
        return "--rules: " + describe(*error, rulesText);
    return std::get<Rules>(parsed);
}

std::variant<Puzzle, std::string> PuzzleOptions::puzzle(std::optional<int> defaultDisks) const {
    if (disks && start)
        return "--disks and --start can't be used together: the start tells the number of disks";

    const std::variant<Rules, std::string> chosen = chosenRules();
    if (const auto* mistake = std::get_if<std::string>(&chosen))
        return *mistake;
    Puzzle result;
    result.rules = std::get<Rules>(chosen);

    std::optional<int> size = defaultDisks;
    if (disks) {
        size = numberWithin(*disks, 1, maxDisks);
        if (!size)
            return "--disks: " + inQuotes(*disks) + " is not a number of disks from 1 to 64";
    } else if (goal) {
        const Parsed<Position> alone = parsePosition(*goal, result.rules);
        if (const auto* error = std::get_if<NotationError>(&alone))
            return "--goal: " + describe(*error, *goal);
        if (const int count = std::get<Position>(alone).disks(); count > 1)
            size = count;
    }

    if (start) {
        const Parsed<Position> parsed = parsePosition(*start, result.rules);
        if (const auto* error = std::get_if<NotationError>(&parsed))
            return "--start: " + describe(*error, *start);
        result.start = std::get<Position>(parsed);
    } else if (size) {
        result.start = Position::tower(*size, Rod::A);
    } else {
        return "the number of disks is missing: give --disks or --start";
    }

    const std::string goalText = goal.value_or(std::string{letterOf(result.rules.lastRod())});
    const Parsed<Position> parsed = parseGoal(goalText, result.disks(), result.rules);
    if (const auto* error = std::get_if<NotationError>(&parsed))
        return "--goal: " + describe(*error, goalText);
    result.goal = std::get<Position>(parsed);
    return result;
}

} // namespace hanoi
