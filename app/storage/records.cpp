#include "app/storage/records.h"

#include "app/storage/document.h"
#include "app/storage/files.h"
#include "core/journey/stars.h"
#include "core/notation.h"
#include "core/solver.h"

#include <QDir>
#include <QTextStream>

namespace hanoi::storage {
namespace {

constexpr DocumentFormat recordsFormat{QLatin1String("hanoi-records"), 2};
constexpr Milliseconds patienceAtQuit{3000};

QString keyOf(const Puzzle& puzzle) {
    return QString::fromStdString(
        toText(sharesARecord(puzzle) ? Puzzle::towers(puzzle.disks(), puzzle.rules) : puzzle));
}

template <typename Figure>
bool improve(std::optional<Figure>& best, const std::optional<Figure>& candidate) {
    const bool better = candidate && (!best || *candidate < *best);
    if (better)
        best = candidate;
    return better;
}

QJsonObject objectFrom(const QJsonValue& value, const QString& field) {
    if (!value.isObject())
        throw badField(field);
    return value.toObject();
}

QMap<QString, Record> recordsFrom(const QJsonObject& fields) {
    const QJsonObject puzzles = objectFrom(fields["puzzles"], "puzzles");
    QMap<QString, Record> records;
    for (const QString& puzzle : puzzles.keys()) {
        const QJsonObject figures = objectFrom(puzzles[puzzle], "puzzles");
        Record& record = records[keyOf(puzzleFrom(puzzle))];
        if (figures.contains("moves"))
            record.fewestMoves = countField(figures, "moves");
        if (figures.contains("time"))
            record.bestTime = timeField(figures, "time");
    }
    return records;
}

QMap<QString, int> starsFrom(const QJsonObject& fields) {
    const QJsonObject origins = objectFrom(fields["stars"], "stars");
    QMap<QString, int> stars;
    for (const QString& origin : origins.keys()) {
        stars[origin] = origins[origin].toInt();
        if (stars[origin] < 1 || stars[origin] > mostStars)
            throw badField("stars");
    }
    return stars;
}

/// A file from before the journey has no stars. Its results become stars: with help, without, and perfect.
QMap<QString, int> starsCarriedOver(const QMap<QString, Record>& records) {
    QMap<QString, int> stars;
    for (const auto& [text, record] : records.asKeyValueRange()) {
        const Puzzle puzzle = puzzleFrom(text);
        if (!puzzle.rules.isClassic())
            continue;
        const bool perfect = record.fewestMoves == Count{Solution(puzzle).length()};
        stars[journeyOrigin(puzzle)] = 1 + (record.fewestMoves ? 1 : 0) + (perfect ? 1 : 0);
    }
    return stars;
}

} // namespace

bool sharesARecord(const Puzzle& puzzle) {
    return puzzle.rules.kind() == Rules::Kind::Classic && puzzle.start.towerRod() && puzzle.goal.towerRod() &&
           puzzle.start != puzzle.goal;
}

QString journeyOrigin(const Puzzle& puzzle) {
    return QString::fromStdString("journey/" + toText(puzzle));
}

Records::Records(const QString& folder) : m_path(QDir(folder).filePath("records.json")) {}

Records::~Records() {
    try {
        save(patienceAtQuit);
    } catch (const FileError& error) {
        // The window has gone, so there is nowhere else to say it.
        QTextStream(stderr) << error.message() << '\n';
    }
}

void Records::reload() {
    // The file is replaced in one step, so reading needs no lock. Setting it aside does.
    QLockFile lock(m_path + ".lock");
    if (!mergeFile() || !claim(lock))
        return;
    if (const std::optional<FileError> damage = mergeFile()) {
        m_unsaved = !empty();
        throw setAside(m_path, *damage);
    }
}

std::optional<Record> Records::find(const Puzzle& puzzle) const {
    const auto found = m_records.find(keyOf(puzzle));
    return found == m_records.end() ? std::nullopt : std::optional{*found};
}

std::vector<Puzzle> Records::puzzles() const {
    std::vector<Puzzle> puzzles;
    for (const QString& text : m_records.keys())
        puzzles.push_back(puzzleFrom(text));
    return puzzles;
}

Records::Improvement Records::addWin(const Game& game, int stars) {
    if (!game.solved() || game.cursor() == 0)
        return {};
    const Improvement improvement =
        merge(keyOf(game.puzzle()), game.help().any() ? Record{} : Record{game.cursor(), game.elapsed()});
    mergeStars(QString::fromStdString(game.origin()), stars);
    m_unsaved = true;
    save();
    return improvement;
}

void Records::save(Milliseconds patience) {
    if (!m_unsaved)
        return;
    makeFolderFor(m_path);
    QLockFile lock(m_path + ".lock");
    if (!claim(lock, patience))
        return;
    std::optional<FileError> damage = mergeFile();
    if (damage)
        damage = setAside(m_path, *damage);
    recordsFormat.write(m_path, fields());
    m_unsaved = false;
    if (damage)
        throw FileError(*damage);
}

std::optional<FileError> Records::mergeFile() {
    if (!QFile::exists(m_path))
        return std::nullopt;
    const QByteArray bytes = readFile(m_path, maxDocumentBytes);
    try {
        const QJsonObject saved = recordsFormat.decode(bytes);
        const QMap<QString, Record> records = recordsFrom(saved);
        const QMap<QString, int> stars = saved.contains("stars") ? starsFrom(saved) : starsCarriedOver(records);
        for (const auto& [puzzle, record] : records.asKeyValueRange())
            merge(puzzle, record);
        for (const auto& [origin, earned] : stars.asKeyValueRange())
            mergeStars(origin, earned);
        return std::nullopt;
    } catch (const FileError& damage) {
        return damage;
    }
}

Records::Improvement Records::merge(const QString& puzzle, const Record& record) {
    Record& best = m_records[puzzle];
    return {improve(best.fewestMoves, record.fewestMoves), improve(best.bestTime, record.bestTime)};
}

void Records::mergeStars(const QString& origin, int stars) {
    if (stars > m_stars.value(origin))
        m_stars[origin] = stars;
}

QJsonObject Records::fields() const {
    QJsonObject puzzles;
    int version = 1;
    for (const auto& [puzzle, record] : m_records.asKeyValueRange()) {
        QJsonObject figures;
        if (record.fewestMoves)
            figures.insert("moves", toJson(*record.fewestMoves));
        if (record.bestTime)
            figures.insert("time", toJson(*record.bestTime));
        puzzles.insert(puzzle, figures);
        version = std::max(version, versionFor(puzzleFrom(puzzle).rules));
    }
    QJsonObject stars;
    for (const auto& [origin, earned] : m_stars.asKeyValueRange())
        stars.insert(origin, earned);
    return {{"puzzles", puzzles}, {"stars", stars}, {"version", version}};
}

} // namespace hanoi::storage
