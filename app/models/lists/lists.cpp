#include "lists/lists.h"

#include "common/words.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace hanoi {

Lists::Lists(GameModel& game, AutoSolver& solver, Desk& desk)
    : m_game(game), m_desk(desk), m_checker(game, solver, *desk.notice()) {
    connect(this, &Lists::changed, this, [this] { m_table.check(m_table.sources(), options()); });
    connect(&m_checker, &ListChecker::tableWanted, this, [this](const ListChecker::Request& request) {
        if (request.fromTable)
            showTable();
        else
            fill({request.source});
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
    std::vector<storage::ListSource> sources;
    for (const QString& path : paths) {
        for (const QFileInfo& file :
             QFileInfo(path).isDir() ? QDir(path).entryInfoList(QDir::Files) : QFileInfoList{QFileInfo(path)})
            sources.push_back({file.filePath()});
    }
    fill(std::move(sources));
}

void Lists::fill(std::vector<storage::ListSource> sources) {
    setProperty("chosen", 0);
    m_table.check(std::move(sources), options());
    showTable();
}

void Lists::showTable() {
    if (const Puzzle& own = m_game.session().game().puzzle(); std::exchange(m_board, own) != own)
        emit changed();
    emit tableWanted();
}

void Lists::chooseFiles() {
    m_desk.ask({tr("Check move lists"),
                tr("Move lists and games (*.txt *.csv *.tsv *.json *.md *.log *.out *.hanoi);;All files (*)"),
                {},
                [this](const QString& path) { openMany({path}); },
                [this](const QStringList& paths) { openMany(paths); }});
}

void Lists::dropFiles(const QList<QUrl>& urls) {
    QStringList paths;
    for (const QUrl& url : urls)
        paths << (url.isLocalFile() ? url.toLocalFile() : url.toDisplayString());
    openMany(paths);
}

void Lists::pasteIntoTable() {
    fill({{{}, QGuiApplication::clipboard()->text().toUtf8()}});
}

void Lists::replay(int row) {
    if (row >= 0 && std::cmp_less(row, m_table.sources().size()))
        m_checker.check({m_table.sources()[static_cast<std::size_t>(row)], options(), true});
}

movelist::Options Lists::options() const {
    movelist::Options options;
    options.setRodNames(m_rodNames.toStdString());
    options.pattern = patternWrong() ? "" : m_pattern.trimmed().toStdString();
    options.rules = options.rods ? Rules(static_cast<int>(options.rodNames().size())) : Rules();
    options.anyGoal = m_against == BoardToAnyRod;
    if (m_against != Inferred)
        options.puzzle = m_board;
    return options;
}

bool Lists::patternWrong() const {
    return !m_pattern.trimmed().isEmpty() && !movelist::isPattern(m_pattern.toStdString());
}

bool Lists::rodNamesWrong() const {
    const movelist::Options set = options();
    return !m_rodNames.trimmed().isEmpty() && std::ssize(set.rodNames()) != set.rulesInPlay().rodCount();
}

QString Lists::boardPuzzle() const {
    const std::optional<Rod> from = m_board.start.towerRod();
    const std::optional<Rod> to = m_board.goal.towerRod();
    if (!from || !to || !m_board.rules.isClassic())
        return Words::text(m_board);
    return tr("%n disk(s) from %1 to %2", "", m_board.disks()).arg(Words::rod(*from), Words::rod(*to));
}

} // namespace hanoi
