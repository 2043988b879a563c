#include "app/cli/arguments.h"
#include "app/cli/batch.h"
#include "app/cli/check.h"
#include "app/cli/daily.h"
#include "app/cli/english.h"
#include "core/solvers/solvers.h"

#include <algorithm>

namespace hanoi::cli {
namespace {

/// More moves than any route has.
constexpr Count endless = Count{1} << 120U;

template <typename Value>
Value valueOf(const std::variant<Value, std::string>& valueOrCause) {
    if (const auto* cause = std::get_if<std::string>(&valueOrCause))
        throw Failure(*cause);
    return std::get<Value>(valueOrCause);
}

Puzzle puzzleOf(const PuzzleOptions& options) {
    return valueOf(options.puzzle());
}

/// A number of any length; a huge one counts as endless.
Count countOf(const std::string& name, const std::string& text) {
    if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos)
        throw Failure(name + ": \"" + text + "\" is not a number of moves");
    const std::string_view digits =
        std::string_view(text).substr(std::min(text.find_first_not_of('0'), text.size() - 1));
    return std::min(parseCount(digits).value_or(endless), endless);
}

Format formatOf(const Arguments& arguments) {
    constexpr std::array<std::string_view, 4> names{"text", "pairs", "json", "csv"};
    return static_cast<Format>(std::ranges::find(names, arguments.format) - names.begin());
}

movelist::Options listOptionsOf(const Arguments& arguments) {
    movelist::Options options;
    PuzzleOptions puzzle = arguments.puzzle;
    puzzle.rods = arguments.rods;
    if (arguments.rods && arguments.rods->find(',') != std::string::npos) {
        if (!options.setRodNames(*arguments.rods))
            throw Failure("--rods: \"" + *arguments.rods + "\" is not 3 to 8 different words or numbers, as in 0,1,2");
        puzzle.rods = std::to_string(options.rodNames().size());
    }
    options.anyGoal = puzzle.goal == "any";
    if (options.anyGoal)
        puzzle.goal.reset();
    options.rules = valueOf(puzzle.chosenRules());
    if (puzzle.disks || puzzle.start || puzzle.goal)
        options.puzzle = puzzleOf(puzzle);
    options.pattern = arguments.pattern.value_or("");
    if (arguments.pattern && !movelist::isPattern(options.pattern))
        throw Failure("--pattern: \"" + options.pattern + "\" needs {to}, and {from} or {disk}, once each");
    if (arguments.columns) {
        const std::optional<movelist::Columns> columns = movelist::parseColumns(*arguments.columns);
        if (!columns)
            throw Failure("--columns: \"" + *arguments.columns +
                          "\" is not an order of from, to, and perhaps disk and step");
        options.columns = *columns;
    }
    return options;
}

void printHint(const Puzzle& puzzle) {
    const std::shared_ptr<const Solver> solver = solverFor(puzzle);
    solver->search(puzzle.start, {.oneQuestion = true});
    const std::optional<Hint> hint = solver->hint(puzzle.start);
    print(hint ? describe(*hint, puzzle.rules) : "The puzzle is already solved.\n");
}

void printPosition(const Puzzle& puzzle, const std::string& movesText) {
    const Count moves = countOf("K", movesText);
    const Route route = bestRoute(puzzle);
    if (moves > route.length())
        throw Failure("K is " + movesText + ", but the solution has only " + counted(route.length(), "move"));
    print(toText(route.positionAfter(moves)) + '\n');
}

ExitStatus run(const Arguments& arguments) {
    if (arguments.command == "check")
        return checkLists(arguments.files, listOptionsOf(arguments), formatOf(arguments), arguments.requireOptimal);
    if (arguments.command == "daily")
        return printDaily(arguments.day);
    if (arguments.batch) {
        if (arguments.puzzle.disks || arguments.puzzle.start || arguments.puzzle.goal)
            throw Failure("--batch reads its puzzles from standard input, and takes no --disks, --start or --goal");
        printDistances(valueOf(arguments.puzzle.chosenRules()));
        return ExitStatus::Done;
    }

    const Puzzle puzzle = puzzleOf(arguments.puzzle);
    if (arguments.command == "distance") {
        print(describe(bestRoute(puzzle).distance()) + '\n');
    } else if (arguments.command == "hint") {
        printHint(puzzle);
    } else if (arguments.command == "at") {
        printPosition(puzzle, arguments.moves);
    } else {
        printSolution(puzzle, formatOf(arguments), countOf("--skip", arguments.skip.value_or("0")),
                      arguments.limit ? countOf("--limit", *arguments.limit) : endless);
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
