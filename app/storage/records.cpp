#include "app/storage/records.h"

#include "app/storage/document.h"
#include "app/storage/files.h"
#include "core/notation.h"

#include <QDir>

namespace hanoi::storage {
namespace {

constexpr DocumentFormat recordsFormat{QLatin1String("hanoi-records"), 1};
constexpr Milliseconds lockPatience{3000};

QString keyOf(const Puzzle& puzzle) {
    const bool classic = puzzle.start.towerRod() && puzzle.goal.towerRod() && puzzle.start != puzzle.goal;
    return QString::fromStdString(toText(classic ? Puzzle::classic(puzzle.disks()) : puzzle));
}

template <typename Figure>
bool improve(std::optional<Figure>& best, const std::optional<Figure>& candidate) {
    const bool better = candidate && (!best || *candidate < *best);
    if (better)
        best = candidate;
    return better;
}

QJsonObject recordsToJson(const QMap<QString, Record>& records) {
    QJsonObject puzzles;
    for (const auto& [puzzle, record] : records.asKeyValueRange()) {
        QJsonObject figures;
        if (record.fewestMoves)
            figures.insert("moves", toJson(*record.fewestMoves));
        if (record.bestTime)
            figures.insert("time", toJson(*record.bestTime));
        puzzles.insert(puzzle, figures);
    }
    return {{"puzzles", puzzles}};
}

QMap<QString, Record> recordsFromJson(const QJsonObject& fields) {
    if (!fields["puzzles"].isObject())
        throw badField("puzzles");
    const QJsonObject puzzles = fields["puzzles"].toObject();
    QMap<QString, Record> records;
    for (const QString& puzzle : puzzles.keys()) {
        if (!puzzles[puzzle].isObject())
            throw badField("puzzles");
        const QJsonObject figures = puzzles[puzzle].toObject();
        Record& record = records[keyOf(puzzleFrom(puzzle))];
        if (figures.contains("moves"))
            record.fewestMoves = countField(figures, "moves");
        if (figures.contains("time"))
            record.bestTime = timeField(figures, "time");
    }
    return records;
}

/// Keeps other windows from the file while it lives.
class Guard {
public:
    explicit Guard(const QString& path) : m_lock(path + ".lock") {
        if (!claim(m_lock, lockPatience))
            throw FileError::reading(path, Records::tr("Another window is using it."));
    }

private:
    QLockFile m_lock;
};

} // namespace

Records::Records(const QString& folder) : m_path(QDir(folder).filePath("records.json")) {}

void Records::reload() {
    const Guard guard(m_path);
    if (const std::optional<FileError> damage = mergeFile())
        throw FileError(*damage);
}

std::optional<Record> Records::find(const Puzzle& puzzle) const {
    const auto found = m_records.find(keyOf(puzzle));
    return found == m_records.end() ? std::nullopt : std::optional{*found};
}

Records::Improvement Records::addWin(const Game& game) {
    if (!game.solved() || game.cursor() == 0)
        return {};
    const QString puzzle = keyOf(game.puzzle());
    const Record win = game.help().any() ? Record{} : Record{game.cursor(), game.elapsed()};
    try {
        makeFolderFor(m_path);
        const Guard guard(m_path);
        const std::optional<FileError> damage = mergeFile();
        const Improvement improvement = merge(puzzle, win);
        recordsFormat.write(m_path, recordsToJson(m_records));
        if (damage)
            throw FileError(*damage);
        return improvement;
    } catch (const FileError&) {
        merge(puzzle, win);
        throw;
    }
}

std::optional<FileError> Records::mergeFile() {
    if (!QFile::exists(m_path))
        return std::nullopt;
    const QByteArray bytes = readFile(m_path, maxDocumentBytes);
    try {
        const QMap<QString, Record> saved = recordsFromJson(recordsFormat.decode(bytes));
        for (const auto& [puzzle, record] : saved.asKeyValueRange())
            merge(puzzle, record);
        return std::nullopt;
    } catch (const FileError& damage) {
        return setAside(m_path, damage);
    }
}

Records::Improvement Records::merge(const QString& puzzle, const Record& record) {
    Record& best = m_records[puzzle];
    return {improve(best.fewestMoves, record.fewestMoves), improve(best.bestTime, record.bestTime)};
}

} // namespace hanoi::storage
