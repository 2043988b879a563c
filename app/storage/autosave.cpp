#include "app/storage/autosave.h"

#include "app/storage/files.h"
#include "app/storage/game_file.h"

#include <QJsonArray>
#include <QSysInfo>
#include <QUuid>

#include <algorithm>

namespace hanoi::storage {
namespace {

constexpr DocumentFormat autosaveFormat{QLatin1String("hanoi-autosave"), 2};

std::vector<Game> decodeGames(const QByteArray& bytes) {
    std::vector<Game> games;
    for (const auto& fields : autosaveFormat.decode(bytes).value("games").toArray())
        games.push_back(gameFromJson(fields.toObject()));
    if (games.empty())
        throw badField("games");
    return games;
}

/// The places in the session of the other games worth keeping, in order. Unfinished and later ones have first claim.
std::vector<std::size_t> othersToKeep(const Session& session) {
    std::vector<std::size_t> kept;
    std::size_t turnsLeft = Autosave::maxOtherTurns;
    for (const bool solved : {false, true}) {
        for (std::size_t index = session.games().size(); index-- > 0 && kept.size() < Autosave::maxOtherGames;) {
            const Game& game = session.games()[index];
            const std::size_t turns = game.turns().size();
            if (index != session.current() && game.solved() == solved && turns > 0 && turns <= turnsLeft) {
                kept.push_back(index);
                turnsLeft -= turns;
            }
        }
    }
    std::ranges::sort(kept);
    return kept;
}

bool heldOnAnotherComputer(const QLockFile& lock) {
    QString host;
    return lock.getLockInfo(nullptr, &host, nullptr) && host != QSysInfo::machineHostName();
}

} // namespace

Autosave::Autosave(const QString& folder)
    : m_folder(folder), m_path(m_folder.filePath("autosave-" + QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      m_lock(m_path + ".lock") {}

Autosave::Resumed Autosave::resume() {
    Resumed resumed;
    // A game that two files hold is kept once.
    const auto keep = [&resumed](Game& game) {
        std::erase(resumed.games, game);
        resumed.games.push_back(std::move(game));
    };
    std::vector<Game> lastPlayed;
    for (const QString& name : m_folder.entryList({"autosave-*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        try {
            if (std::vector<Game> games = takeOver(m_folder.filePath(name)); !games.empty()) {
                lastPlayed.push_back(std::move(games.back()));
                std::for_each(games.begin(), games.end() - 1, keep);
            }
        } catch (const FileError& error) {
            resumed.problems.append(error.message());
        }
    }
    // The game that each window was showing goes last, where it is nearest to hand and the last to be dropped.
    std::ranges::for_each(lastPlayed, keep);
    return resumed;
}

std::vector<Game> Autosave::takeOver(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    const bool claimed = claim(*lock);
    // A window that was left open on another computer keeps its file, and the player goes on here with a copy.
    // So too where no lock can be written, as on a read-only disk, since a dead window's lock can't be cleared there.
    const bool inUse = !claimed && !heldOnAnotherComputer(*lock) && claim(m_lock) && m_lock.isLocked();
    // A window that opened and closed since the folder was listed may have taken the file.
    if (inUse || !QFile::exists(path))
        return {};
    const QDateTime written = QFileInfo(path).lastModified();
    const QByteArray bytes = readFile(path, maxDocumentBytes);
    try {
        std::vector<Game> games = decodeGames(bytes);
        if (claimed)
            m_takenOver.push_back({path, written, std::move(lock)});
        return games;
    } catch (const FileError& damage) {
        throw setAside(path, damage);
    }
}

void Autosave::save(const Session& session) {
    std::vector<std::size_t> places = othersToKeep(session);
    places.push_back(session.current());
    QJsonArray games;
    int version = 1;
    for (const std::size_t index : places) {
        games.append(gameToJson(session.games()[index]));
        version = std::max(version, versionFor(session.games()[index].puzzle().rules));
    }

    makeFolderFor(m_path);
    claim(m_lock);
    autosaveFormat.write(m_path, {{"version", version}, {"games", games}});
    for (const TakenFile& file : m_takenOver) {
        // Some network folders don't pass locks on, so the file's window may be running and have saved again.
        if (QFileInfo(file.path).lastModified() == file.written)
            QFile::remove(file.path);
    }
    m_takenOver.clear();
}

} // namespace hanoi::storage
