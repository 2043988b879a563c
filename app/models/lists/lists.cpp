#include "lists/lists.h"

#include "lists/list_words.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace hanoi {
namespace {

/// A folder stands for its files, and for those of its folders, since each student may have one. A folder without
/// any gets a row of its own, so that no student goes missing.
std::vector<storage::ListSource> sourcesAt(const QStringList& paths) {
    std::vector<storage::ListSource> sources;
    const auto contents = [](const QFileInfo& place, QDir::Filters kinds) {
        const QFileInfoList inside = place.isDir() ? QDir(place.filePath()).entryInfoList(kinds) : QFileInfoList();
        return inside.isEmpty() ? QFileInfoList{place} : inside;
    };
    for (const QString& path : paths) {
        for (const QFileInfo& place : contents(QFileInfo(path), QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QFileInfo& file : contents(place, QDir::Files))
                sources.push_back({file.filePath()});
        }
    }
    return sources;
}

} // namespace

Lists::Lists(GameModel& game, AutoSolver& solver, Desk& desk)
    : m_game(game), m_desk(desk), m_checker(game, solver, *desk.notice()) {
    connect(this, &Lists::changed, this, [this] { m_table.judgeWith(options()); });
    connect(&m_checker, &ListChecker::shown, this, &Lists::listShown);
    connect(&m_checker, &ListChecker::tableWanted, this, [this](const ListChecker::Request& request) {
        if (!request.fromTable())
            add({request.source});
        showTable();
    });
}

void Lists::open(const QString& path, const std::optional<Puzzle>& puzzle) {
    if (QFileInfo(path).isDir()) {
        openMany({path});
        return;
    }
    ListChecker::Request request{{path}};
    request.options.puzzle = puzzle;
    m_checker.check(request);
}

void Lists::openMany(const QStringList& paths) {
    m_table.clear();
    add(sourcesAt(paths));
    showTable();
}

void Lists::add(const std::vector<storage::ListSource>& sources) {
    setProperty("chosen", m_table.add(sources));
}

void Lists::showTable() {
    if (const Puzzle& own = m_game.session().game().puzzle(); std::exchange(m_board, own) != own) {
        m_puzzle = own;
        emit changed();
    }
    emit tableWanted();
}

void Lists::chooseFiles() {
    m_desk.ask({tr("Check move lists"),
                tr("Move lists and games (*.txt *.csv *.tsv *.json *.md *.log *.out *.hanoi);;All files (*)"),
                {},
                [this](const QString& path) { add(sourcesAt({path})); },
                [this](const QStringList& paths) { add(sourcesAt(paths)); }});
}

void Lists::dropFiles(const QList<QUrl>& urls) {
    QStringList paths;
    for (const QUrl& url : urls)
        paths << (url.isLocalFile() ? url.toLocalFile() : url.toDisplayString());
    add(sourcesAt(paths));
}

void Lists::pasteIntoTable() {
    add({{{}, QGuiApplication::clipboard()->text().toUtf8()}});
}

void Lists::saveTable() {
    m_desk.askToWrite(tr("Save the verdicts"), tr("Spreadsheets (*.csv)"), tr("verdicts") + QStringLiteral(".csv"),
                      m_table.csv());
}

void Lists::replay(int row) {
    if (row < 0 || std::cmp_greater_equal(row, m_table.entries().size()))
        return;
    const VerdictTable::Entry& entry = m_table.entries()[static_cast<std::size_t>(row)];
    m_checker.check({entry.source, options(), entry.name});
}

movelist::Options Lists::options() const {
    movelist::Options options;
    options.setRodNames(m_rodNames.toStdString());
    options.pattern = patternWrong() ? "" : m_pattern.trimmed().toStdString();
    options.rules = options.rods ? Rules(static_cast<int>(options.rodNames().size())) : Rules();
    options.anyGoal = m_against == GivenToAnyRod;
    if (m_against != Inferred)
        options.puzzle = m_puzzle;
    return options;
}

bool Lists::patternWrong() const {
    return !m_pattern.trimmed().isEmpty() && !movelist::isPattern(m_pattern.toStdString());
}

bool Lists::rodNamesWrong() const {
    const movelist::Options set = options();
    return !m_rodNames.trimmed().isEmpty() && std::ssize(set.rodNames()) != set.rulesInPlay().rodCount();
}

QString Lists::puzzle() const {
    return ListWords::puzzle(m_puzzle);
}

void Lists::setDisks(int disks) {
    m_puzzle = Puzzle::towers(disks, m_puzzle.rules);
    emit changed();
}

} // namespace hanoi
