#include "app/desktop/arguments.h"

#include "core/puzzle_options.h"

#include <QCommandLineParser>

#include <iostream>

namespace hanoi {
namespace {

constexpr std::string_view help = R"(Usage: hanoi [--disks N | --start POSITION] [--goal POSITION|ROD] [--learn] [FILE]

Play and teach the Tower of Hanoi. With no arguments it resumes the last game.

  --disks N            Start from a tower of N disks on rod A, from 1 to 64
  --start POSITION     Start from a position: one letter a disk, largest first
  --goal POSITION|ROD  The goal; one letter is the whole tower on that rod (default C)
  --learn              Open the lesson
  FILE                 A saved game, or a move list to check
  -h, --help           Show this help
  --version            Show the version

Examples:
  hanoi --disks 5
  hanoi --start ACC --goal CAA
  hanoi --learn --disks 4
  hanoi --disks 3 homework.txt
)";

int refuse(const std::string& cause) {
    std::cerr << "hanoi: " << cause << '\n';
    return 2;
}

} // namespace

std::variant<App::Launch, int> readArguments(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions({{"disks", "", "N"},
                       {"start", "", "POSITION"},
                       {"goal", "", "POSITION"},
                       {"learn", ""},
                       {{"h", "help"}, ""},
                       {"version", ""}});
    if (!parser.parse(arguments))
        return refuse(parser.errorText().simplified().toStdString());
    if (parser.isSet("help") || parser.isSet("version")) {
        std::cout << (parser.isSet("help") ? help : "hanoi " HANOI_VERSION "\n");
        return 0;
    }
    if (parser.positionalArguments().size() > 1)
        return refuse("only one file can be opened at a time");

    const auto value = [&parser](const QString& name) {
        return parser.isSet(name) ? std::optional{parser.value(name).toStdString()} : std::nullopt;
    };
    App::Launch launch{std::nullopt, parser.isSet("learn"), parser.positionalArguments().value(0)};
    if (const PuzzleOptions options{value("disks"), value("start"), value("goal")}; !options.empty()) {
        const std::variant<Puzzle, std::string> puzzle = options.puzzle(3);
        if (const auto* cause = std::get_if<std::string>(&puzzle))
            return refuse(*cause);
        launch.puzzle = std::get<Puzzle>(puzzle);
    }
    return launch;
}

} // namespace hanoi
