#include "app/storage/game_file.h"

#include "app/storage/files.h"
#include "app/storage/history_text.h"
#include "core/notation.h"

#include <QJsonArray>

namespace hanoi::storage {
namespace {

constexpr DocumentFormat gameFormat{QLatin1String("hanoi-game"), 2};

struct HelpKind {
    const char* name;
    bool HelpUsed::* used;
};
constexpr std::array helpKinds{HelpKind{"hint", &HelpUsed::hint},     HelpKind{"solver", &HelpUsed::solver},
                               HelpKind{"panels", &HelpUsed::panels}, HelpKind{"moveList", &HelpUsed::moveList},
                               HelpKind{"toGo", &HelpUsed::toGo},     HelpKind{"lesson", &HelpUsed::lesson}};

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

/// A game is written in the oldest version that holds it, so that older releases open classic games.
QJsonObject fileFields(const Game& game) {
    QJsonObject fields = gameToJson(game);
    fields.insert("version", versionFor(game.puzzle().rules));
    return fields;
}

} // namespace

void saveGame(const QString& path, const Game& game) {
    gameFormat.write(path, fileFields(game));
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
    return gameFormat.encode(fileFields(game));
}

Game decodeGame(const QByteArray& bytes) {
    const QJsonObject fields = gameFormat.decode(bytes);
    // This release writes a classic game as version 1, so a higher number on one means something that it can't know.
    if (fields["version"].toInt() > versionFor(puzzleFrom(fields["puzzle"].toString()).rules))
        throw FileError(DocumentFormat::tr("It was saved by a newer version of Hanoi."));
    return gameFromJson(fields);
}

bool looksLikeSavedGame(const QByteArray& bytes) {
    return gameFormat.recognises(bytes);
}

QJsonObject gameToJson(const Game& game) {
    QJsonObject fields{{"puzzle", QString::fromStdString(toText(game.puzzle()))},
                       {"turns", QString::fromStdString(historyText(game))},
                       {"moves", toJson(game.cursor())},
                       {"time", toJson(game.elapsed())},
                       {"help", helpToJson(game.help())}};
    if (game.tookBack())
        fields.insert("tookBack", true);
    if (!game.refusedMoves().empty())
        fields.insert("refused", QString::fromStdString(refusalsText(game)));
    if (!game.origin().empty())
        fields.insert("origin", QString::fromStdString(game.origin()));
    return fields;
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
    if (fields["tookBack"].toBool())
        game.noteTookBack();
    addRefusals(game, fields["refused"].toString().toStdString());
    game.setOrigin(fields["origin"].toString().toStdString());
    return game;
}

} // namespace hanoi::storage
