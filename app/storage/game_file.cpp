#include "app/storage/game_file.h"

#include "app/storage/files.h"
#include "app/storage/history_text.h"
#include "core/notation.h"

#include <QJsonArray>

namespace hanoi::storage {
namespace {

constexpr DocumentFormat gameFormat{QLatin1String("hanoi-game"), 1};

struct HelpKind {
    const char* name;
    bool HelpUsed::* used;
};
constexpr std::array helpKinds{HelpKind{"hint", &HelpUsed::hint}, HelpKind{"solver", &HelpUsed::solver},
                               HelpKind{"panels", &HelpUsed::panels}, HelpKind{"moveList", &HelpUsed::moveList}};

QJsonArray helpToJson(const HelpUsed& help) {
    QJsonArray names;
    for (const HelpKind& kind : helpKinds) {
        if (help.*kind.used)
            names.append(kind.name);
    }
    return names;
}

/// Only adds, so that a history with a run of the solver always counts as helped.
void addHelp(HelpUsed& help, const QJsonValue& names) {
    if (!names.isArray())
        throw badField("help");
    for (const HelpKind& kind : helpKinds) {
        if (names.toArray().contains(kind.name))
            help.*kind.used = true;
    }
}

} // namespace

void saveGame(const QString& path, const Game& game) {
    gameFormat.write(path, gameToJson(game));
}

Game loadGame(const QString& path) {
    const QByteArray bytes = readFile(path, maxDocumentBytes);
    try {
        return decodeGame(bytes);
    } catch (const FileError& error) {
        throw FileError::reading(path, error.message());
    }
}

QByteArray encodeGame(const Game& game) {
    return gameFormat.encode(gameToJson(game));
}

Game decodeGame(const QByteArray& bytes) {
    return gameFromJson(gameFormat.decode(bytes));
}

bool looksLikeSavedGame(const QByteArray& bytes) {
    return gameFormat.recognises(bytes);
}

QJsonObject gameToJson(const Game& game) {
    return {{"puzzle", QString::fromStdString(toText(game.puzzle()))},
            {"turns", QString::fromStdString(historyText(game))},
            {"moves", toJson(game.cursor())},
            {"time", toJson(game.elapsed())},
            {"help", helpToJson(game.help())}};
}

Game gameFromJson(const QJsonObject& fields) {
    if (!fields["turns"].isString())
        throw badField("turns");
    Game game = replayHistory(puzzleFrom(fields["puzzle"].toString()), fields["turns"].toString().toStdString());
    const Count cursor = countField(fields, "moves");
    if (cursor > game.length())
        throw badField("moves");
    game.seek(cursor);
    game.setElapsed(timeField(fields, "time"));
    addHelp(game.help(), fields["help"]);
    return game;
}

} // namespace hanoi::storage
