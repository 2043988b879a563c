#include "app/desktop/arguments.h"

#include "core/puzzle_options.h"

#include <QCommandLineParser>

#include <iostream>

namespace hanoi {
namespace {

constexpr std::string_view help =
    R"(Usage: hanoi [--disks N | --start POSITION] [--goal POSITION|ROD] [--rods N] [--rules RULES]
             [--learn] [FILE]
       hanoi --daily [YYYY-MM-DD]

Play and teach the Tower of Hanoi. With no arguments it resumes the last game.

  --disks N            Start from a tower of N disks on rod A, from 1 to 64
  --start POSITION     Start from a position: one letter a disk, largest first
  --goal POSITION|ROD  The goal; one letter is the whole tower on that rod (default: the last)
  --rods N             From 3 to 8 rods, named A to H (default 3)
  --rules RULES        classic, adjacent, cyclic, star, or the allowed moves, as in AB,BC,CA
  --learn              Open the lesson; with FILE.py, open that program in it without running it
  --daily [DATE]       Open the puzzle of that day, or of today
  FILE                 A saved game, or a move list to check
  -h, --help           Show this help
  --version            Show the version

Qt's own options, such as -platform and -style, work too.

Examples:
  hanoi --disks 5
  hanoi --start ACC --goal CAA
  hanoi --disks 6 --rods 4
  hanoi --learn --disks 4
  hanoi --disks 3 homework.txt
)";

int refuse(const std::string& cause) {
    std::cerr << "hanoi: " << cause << '\n';
    return 2;
}

/// QApplication acts on these later. A desktop passes -session to restore the window at log-in.
void allowQtOptions(QCommandLineParser& parser) {
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOption({{"platform", "platformpluginpath", "platformtheme", "plugin", "qmljsdebugger", "qwindowgeometry",
                       "qwindowicon", "qwindowtitle", "session", "style", "stylesheet", "display", "geometry", "icon",
                       "name", "title", "visual"},
                      "",
                      "VALUE"});
    parser.addOption(QCommandLineOption(QStringList{"reverse", "widgetcount", "nograb", "dograb"}));
}

} // namespace

std::variant<App::Launch, int> readArguments(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions({{"disks", "", "N"},
                       {"start", "", "POSITION"},
                       {"goal", "", "POSITION"},
                       {"rods", "", "N"},
                       {"rules", "", "RULES"},
                       {"learn", ""},
                       {"daily", ""},
                       {{"h", "help"}, ""},
                       {"version", ""}});
    allowQtOptions(parser);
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
    const PuzzleOptions options{value("disks"), value("start"), value("goal"), value("rods"), value("rules")};
    if (parser.isSet("daily")) {
        if (!options.empty() || launch.learn)
            return refuse("--daily chooses the puzzle, and takes no other options");
        const QString day = std::exchange(launch.file, {});
        launch.daily = day.isEmpty() ? QDate::currentDate() : QDate::fromString(day, u"yyyy-MM-dd");
        if (!launch.daily->isValid())
            return refuse("--daily takes a date such as 2026-12-25, not \"" + day.simplified().toStdString() + '"');
    } else if (!options.empty()) {
        const std::variant<Puzzle, std::string> puzzle = options.puzzle(3);
        if (const auto* cause = std::get_if<std::string>(&puzzle))
            return refuse(*cause);
        launch.puzzle = std::get<Puzzle>(puzzle);
    }
    return launch;
}

} // namespace hanoi
