#include "app/cli/arguments.h"

#include "app/cli/console.h"

#include <CLI/CLI.hpp>

namespace hanoi::cli {
namespace {

constexpr const char* overview =
    R"(Rods are A, B, C and so on, and disk 1 is the smallest. A position is one letter a disk,
largest first (ACC), or the rods from bottom to top ([[3],[],[2,1]]).

RULES say where a disk may move:
  classic      between any two rods
  adjacent     to the next rod left or right
  cyclic       to the next rod on the right, and from the last rod to A
  star         to or from B
  AB,BC,CA,AC  as listed: from A to B, from B to C, and so on
Where the fewest moves are not proved, distance prints "at most N",
and hint, solve and at follow a route of that length.

Examples:
  hanoi-cli distance --start ABB --goal BAA
  hanoi-cli hint --start ACC
  hanoi-cli solve --disks 3
  hanoi-cli solve --disks 8 --rods 4 --rules adjacent
  hanoi-cli at 1000000 --disks 64
  hanoi-cli check --disks 3 --format csv class/*.txt

Exit status: 0 done, or every list solves the puzzle; 1 a list does not;
2 wrong usage, a list that can't be read, or a failed write.
For a command's options: hanoi-cli COMMAND --help)";

CLI::App* addCommand(CLI::App& app, Arguments& arguments, const std::string& name, const std::string& purpose,
                     const std::vector<std::string>& examples) {
    std::string footer = "Examples:";
    for (const std::string& example : examples)
        footer.append("\n  ").append(example);
    CLI::App* command = app.add_subcommand(name, purpose)->footer(footer);
    command->add_option("--disks", arguments.puzzle.disks, "Start from a tower of 1 to 64 disks on A")->type_name("N");
    command->add_option("--start", arguments.puzzle.start, "Start from this position")->type_name("POSITION");
    command->add_option("--goal", arguments.puzzle.goal, "The goal; by default the tower on the last rod")
        ->type_name("POSITION|ROD");
    // The --rods of check takes names too.
    if (name != "check")
        command->add_option("--rods", arguments.puzzle.rods, "From 3 to 8 rods; by default 3")->type_name("N");
    command->add_option("--rules", arguments.puzzle.rules, "classic, adjacent, cyclic, star, or moves such as AB,BC,CA")
        ->type_name("RULES");
    return command;
}

void addFormat(CLI::App& command, Arguments& arguments, const std::vector<std::string>& formats) {
    command.add_option("--format", arguments.format, "By default, text")
        ->type_name("NAME")
        ->check(CLI::IsMember(formats));
}

void addCommands(CLI::App& app, Arguments& arguments) {
    addCommand(app, arguments, "distance", "Print the fewest moves that solve a puzzle",
               {"hanoi-cli distance --disks 64", "hanoi-cli distance --disks 64 --rods 4",
                "echo ABB BAA | hanoi-cli distance --batch"})
        ->add_flag("--batch", arguments.batch, "Answer each START GOAL line of standard input");

    addCommand(app, arguments, "hint", "Print the best next move and the reason for it",
               {"hanoi-cli hint --start ACC", "hanoi-cli hint --start ABB --goal BAA"});

    CLI::App* solve = addCommand(app, arguments, "solve", "Print a shortest solution",
                                 {"hanoi-cli solve --disks 3", "hanoi-cli solve --disks 64 --skip 1000000 --limit 5"});
    addFormat(*solve, arguments, {"text", "pairs", "json", "csv"});
    solve->add_option("--skip", arguments.skip, "Leave out the first K moves")->type_name("K");
    solve->add_option("--limit", arguments.limit, "Print at most N moves")->type_name("N");

    addCommand(app, arguments, "at", "Print the position after K moves of that solution", {"hanoi-cli at 5 --disks 3"})
        ->add_option("K", arguments.moves, "From 0 to the solution's length")
        ->type_name("")
        ->required();

    app.add_subcommand("daily", "Print a day's puzzle, as flags for the other commands")
        ->footer("Examples:\n  hanoi-cli daily\n  hanoi-cli daily 2026-12-25")
        ->add_option("DATE", arguments.day, "As YYYY-MM-DD; by default, today")
        ->type_name("");

    CLI::App* check = addCommand(
        app, arguments, "check", "Judge move lists; with no puzzle, infer one from each",
        {"hanoi-cli check --disks 3 --format csv class/*.txt", "python3 towers.py | hanoi-cli check --rods 0,1,2 -"});
    addFormat(*check, arguments, {"text", "json", "csv"});
    check->add_flag("--require-optimal", arguments.requireOptimal, "Fail a list that is longer than needed");
    check->add_option("--rods", arguments.rods, "How many rods, or what the lists call them: 0,1,2")
        ->type_name("N|NAMES");
    check->get_option("--goal")->description("The goal; by default the tower on the last rod; any takes any other rod");
    check->add_option("--pattern", arguments.pattern, "The shape of a move: 'take {disk} off {from}, put on {to}'")
        ->type_name("TEXT");
    check->add_option("--columns", arguments.columns, "The order of a move's values: step,disk,from,to")
        ->type_name("ROLES");
    check->add_option("FILE", arguments.files, "A move list or a saved game; - is standard input")
        ->type_name("")
        ->required();
}

} // namespace

std::optional<Arguments> parseArguments(int argc, char** argv) {
    Arguments arguments;
    CLI::App app("Solves the Tower of Hanoi from any position, and checks move lists.", "hanoi-cli");
    app.allow_windows_style_options(false)->require_subcommand(0, 1);
    app.set_version_flag("--version", "hanoi-cli " HANOI_VERSION, "Print the version and exit");
    addCommands(app, arguments);
    app.footer(overview);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        print(text.str());
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw Failure(error.what() + std::string("; see hanoi-cli --help"));
    }
    if (app.get_subcommands().empty())
        throw Failure("give a command: distance, hint, solve, at, daily or check; see hanoi-cli --help");
    arguments.command = app.get_subcommands().front()->get_name();
    return arguments;
}

} // namespace hanoi::cli
