#include "app/cli/arguments.h"
#include "app/cli/batch.h"
#include "app/cli/check.h"
#include "app/cli/daily.h"
#include "app/cli/english.h"
#include "core/solver.h"

#include <algorithm>

namespace hanoi::cli {
namespace {

constexpr std::uint64_t longestSolution = towerMoves(maxDisks);

Puzzle puzzleOf(const PuzzleOptions& options) {
    const std::variant<Puzzle, std::string> puzzle = options.puzzle();
    if (const auto* cause = std::get_if<std::string>(&puzzle))
        throw Failure(*cause);
    return std::get<Puzzle>(puzzle);
}

/// Any number beyond the longest solution counts as one more than that.
Count countOf(const std::string& name, const std::string& text) {
    if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos)
        throw Failure(name + ": \"" + text + "\" is not a number of moves");
    Count count;
    for (const char digit : text)
        count = std::min<Count>((count * 10) + (digit - '0'), Count{longestSolution} + 1);
    return count;
}

std::uint64_t movesOf(const std::string& name, const std::optional<std::string>& text, std::uint64_t otherwise) {
    return text ? static_cast<std::uint64_t>(std::min<Count>(countOf(name, *text), longestSolution)) : otherwise;
}

Format formatOf(const Arguments& arguments) {
    constexpr std::array<std::string_view, 4> names{"text", "pairs", "json", "csv"};
    return static_cast<Format>(std::ranges::find(names, arguments.format) - names.begin());
}

movelist::Options listOptionsOf(const Arguments& arguments) {
    movelist::Options options;
    if (!arguments.puzzle.empty())
        options.puzzle = puzzleOf(arguments.puzzle);
    if (arguments.rods) {
        options.rods = movelist::parseRodNames(*arguments.rods);
        if (!options.rods)
            throw Failure("--rods: \"" + *arguments.rods + "\" is not three different words or numbers, as in 0,1,2");
    }
    if (arguments.columns) {
        const std::optional<movelist::Columns> columns = movelist::parseColumns(*arguments.columns);
        if (!columns)
            throw Failure("--columns: \"" + *arguments.columns +
                          "\" is not an order of from, to, and perhaps disk and step");
        options.columns = *columns;
    }
    return options;
}

void printPosition(const Solution& solution, const std::string& movesText) {
    const Count moves = countOf("K", movesText);
    if (moves > solution.length())
        throw Failure("K is " + movesText + ", but the solution has only " + counted(solution.length(), "move"));
    print(toText(solution.positionAfter(static_cast<std::uint64_t>(moves))) + '\n');
}

ExitStatus run(const Arguments& arguments) {
    if (arguments.command == "check")
        return checkLists(arguments.files, listOptionsOf(arguments), formatOf(arguments), arguments.requireOptimal);
    if (arguments.command == "daily")
        return printDaily(arguments.day);
    if (arguments.batch) {
        if (!arguments.puzzle.empty())
            throw Failure("--batch reads its puzzles from standard input, and takes no --disks, --start or --goal");
        printDistances();
        return ExitStatus::Done;
    }

    const Puzzle puzzle = puzzleOf(arguments.puzzle);
    if (arguments.command == "distance") {
        print(std::to_string(distance(puzzle.start, puzzle.goal)) + '\n');
    } else if (arguments.command == "hint") {
        const std::optional<Hint> hint = hintFor(puzzle.start, puzzle.goal);
        print(hint ? describe(*hint) : "The puzzle is already solved.\n");
    } else if (arguments.command == "at") {
        printPosition(Solution(puzzle), arguments.moves);
    } else {
        printSolution(puzzle, formatOf(arguments), movesOf("--skip", arguments.skip, 0),
                      movesOf("--limit", arguments.limit, longestSolution));
    }
    return ExitStatus::Done;
}

} // namespace
} // namespace hanoi::cli

int main(int argc, char** argv) {
    using namespace hanoi::cli;
    try {
        prepareConsole();
        const std::optional<Arguments> arguments = parseArguments(argc, argv);
        return static_cast<int>(arguments ? run(*arguments) : ExitStatus::Done);
    } catch (const ClosedPipe&) {
        return static_cast<int>(ExitStatus::Done);
    } catch (const std::exception& failure) {
        complain(failure.what());
        return static_cast<int>(ExitStatus::Trouble);
    }
}
