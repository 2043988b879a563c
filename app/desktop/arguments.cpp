#include "app/desktop/arguments.h"

#include "core/puzzle_options.h"

#include <QCommandLineParser>

#include <iostream>

namespace hanoi {
namespace {

constexpr std::string_view help =
    R"(Usage: hanoi [PUZZLE] [--learn] [FILE]
       hanoi --daily [YYYY-MM-DD]
       hanoi --worksheet OUT.pdf [PUZZLE] [--seed N] [--versions N] [--paper a4|letter]

Play and teach the Tower of Hanoi. With no arguments it resumes the last game.

PUZZLE is any of:
  --disks N            Start from a tower of N disks on rod A, from 1 to 64
  --start POSITION     Start from a position: one letter a disk, largest first
  --goal POSITION|ROD  The goal; one letter is the whole tower on that rod (default: the last)
  --rods N             From 3 to 8 rods, named A to H (default 3)
  --rules RULES        classic, adjacent, cyclic, star, or the allowed moves, as in AB,BC,CA

Options:
  FILE                 A saved game, a move list to check, or a Python program
  --learn              Open the lesson; a program is opened in it, and not run
  --daily [DATE]       Open the puzzle of that day, or of today
  --worksheet OUT.pdf  Write worksheets and their answer keys, with no window
  --seed N             The same seed gives the same worksheet (default: random)
  --versions N         From 1 to 100 different worksheets (default 1)
  --paper a4|letter    The worksheets' paper (default: the locale's)
  -h, --help           Show this help
  --version            Show the version

Qt's own options, such as -platform and -style, work too.

Examples:
  hanoi --disks 5
  hanoi --start ACC --goal CAA
  hanoi --disks 6 --rods 4
  hanoi --learn --disks 4
  hanoi --disks 3 homework.txt
  hanoi --worksheet class.pdf --disks 4 --versions 3
)";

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

Request readDaily(const QString& day) {
    const QDate date = day.isEmpty() ? QDate::currentDate() : QDate::fromString(day, u"yyyy-MM-dd");
    if (!date.isValid())
        return refuse("--daily takes a date such as 2026-12-25, not \"" + day.simplified().toStdString() + '"');
    return App::Launch{.puzzle = {}, .file = {}, .daily = date};
}

Request readRequest(const QCommandLineParser& parser) {
    const auto typed = [&parser](const QString& name) {
        return parser.isSet(name) ? std::optional{parser.value(name)} : std::nullopt;
    };
    const auto value = [&parser](const QString& name) {
        return parser.isSet(name) ? std::optional{parser.value(name).toStdString()} : std::nullopt;
    };
    const PuzzleOptions options{value("disks"), value("start"), value("goal"), value("rods"), value("rules")};
    const QString operand = parser.positionalArguments().value(0);
    const bool learn = parser.isSet("learn");
    const std::optional<QString> worksheet = typed("worksheet");

    if (!worksheet && (typed("seed") || typed("versions") || typed("paper")))
        return refuse("--seed, --versions and --paper go with --worksheet");
    if (parser.isSet("daily")) {
        if (!options.empty() || learn || worksheet)
            return refuse("--daily chooses the puzzle, and takes no other options");
        return readDaily(operand);
    }
    const std::variant<Puzzle, std::string> parsed = options.puzzle(worksheet ? 4 : 3);
    if (const auto* cause = std::get_if<std::string>(&parsed))
        return refuse(*cause);
    const auto& puzzle = std::get<Puzzle>(parsed);
    if (!worksheet)
        return App::Launch{options.empty() ? std::nullopt : std::optional{puzzle}, learn, operand};
    if (learn || !operand.isEmpty())
        return refuse("--worksheet opens no window, so it takes no --learn and no other file");
    return WorksheetRequest{puzzle, {*worksheet, typed("seed"), typed("versions"), typed("paper")}};
}

} // namespace

int refuse(const std::string& cause) {
    std::cerr << "hanoi: " << cause << '\n';
    return 2;
}

Request readArguments(const QStringList& arguments) {
    QCommandLineParser parser;
    for (const char* name : {"disks", "start", "goal", "rods", "rules", "worksheet", "seed", "versions", "paper"})
        parser.addOption({name, "", "VALUE"});
    parser.addOptions({{"learn", ""}, {"daily", ""}, {{"h", "help"}, ""}, {"version", ""}});
    allowQtOptions(parser);
    if (!parser.parse(arguments))
        return refuse(parser.errorText().simplified().toStdString());
    if (parser.isSet("help") || parser.isSet("version")) {
        std::cout << (parser.isSet("help") ? help : "hanoi " HANOI_VERSION "\n");
        return 0;
    }
    if (parser.positionalArguments().size() > 1)
        return refuse("only one file can be opened at a time");
    return readRequest(parser);
}

} // namespace hanoi
