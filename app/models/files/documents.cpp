#include "files/documents.h"

#include "app/storage/files.h"
#include "app/storage/game_file.h"
#include "app/storage/move_export.h"
#include "common/words.h"
#include "journey/journey.h"
#include "lists/lists.h"
#include "program/program.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>

namespace hanoi {
namespace {

/// Whether the line was meant as a puzzle. Other text with "to" in it is more likely a list of moves.
bool isBrokenPuzzle(const NotationError& error, const QString& line) {
    using enum NotationError::Kind;
    static const QRegularExpression withRules(QStringLiteral(R"(^[A-H]+ to [A-H]+ *\(.*\)$)"));
    return error.kind == SizesDiffer || error.kind == RodStranded || withRules.match(line).hasMatch();
}

} // namespace

Documents::Documents(GameModel& game, Takers takers, Preferences& preferences, Desk& desk)
    : m_game(game), m_takers(takers), m_preferences(preferences), m_desk(desk) {
    // Save must not write another game over the one in the file.
    connect(&game, &Activity::happened, this, [this](const Event& event) {
        if (event.kind == Event::Kind::Replaced)
            setPath({});
    });
}

QString Documents::name() const {
    return QFileInfo(m_path).fileName();
}

void Documents::setPath(const QString& path) {
    m_path = path;
    emit changed();
}

void Documents::remember(const QString& path) {
    constexpr int mostRecent = 8;
    QStringList files = m_preferences.recentFiles;
    files.removeAll(path);
    files.prepend(path);
    m_preferences.set(&Preferences::recentFiles, files.mid(0, mostRecent));
}

void Documents::open() {
    m_desk.ask(
        {tr("Open a game, a program or move lists"),
         tr("Games, programs and move lists (*.hanoi *.py *.txt *.csv *.tsv *.json *.md *.log *.out);;All files (*)"),
         {},
         [this](const QString& path) { openFile(path); },
         [this](const QStringList& paths) { openFiles(paths); }});
}

void Documents::openUrls(const QList<QUrl>& urls) {
    QStringList paths;
    for (const QUrl& url : urls) {
        if (!url.isLocalFile()) {
            m_desk.notice()->show(
                {MessageLine::Trouble, tr("Only files on this computer can be opened."), url.toDisplayString()});
            return;
        }
        paths << url.toLocalFile();
    }
    openFiles(paths);
}

void Documents::openFiles(const QStringList& paths) {
    m_desk.notice()->clear();
    if (paths.size() == 1)
        openFile(paths.first());
    else
        m_takers.lists.openMany(paths);
}

void Documents::openFile(const QString& path, const std::optional<Puzzle>& puzzle) {
    m_desk.attempt([&] {
        const QFileInfo file(path);
        // A game under another name shows its format's name near the top, so a huge list need not be read here.
        constexpr qint64 top = 4096;
        QFile contents(path);
        if (file.suffix().compare(u"hanoi", Qt::CaseInsensitive) == 0 ||
            (file.isFile() && contents.open(QFile::ReadOnly) && storage::looksLikeSavedGame(contents.read(top)))) {
            m_game.start(storage::loadGame(path));
            m_game.bringForward();
            setPath(file.absoluteFilePath());
            m_desk.notice()->clear();
        } else if (!m_takers.program.takesFile(path, puzzle)) {
            m_takers.lists.open(path, puzzle);
        }
        if (file.isFile())
            remember(file.absoluteFilePath());
    });
}

void Documents::save() {
    if (m_path.isEmpty())
        saveAs();
    else
        saveTo(m_path);
}

void Documents::saveAs() {
    // From a lesson too, it is the game that is saved, so that comes into sight.
    m_game.bringForward();
    m_desk.ask({tr("Save the game"), tr("Hanoi games (*.hanoi)"),
                m_path.isEmpty() ? tr("game") + QStringLiteral(".hanoi") : m_path,
                [this](const QString& path) { saveTo(path); }});
}

void Documents::saveTo(const QString& path) {
    m_desk.attempt([&] {
        storage::saveGame(path, m_game.game());
        setPath(QFileInfo(path).absoluteFilePath());
        remember(m_path);
        m_desk.notice()->show({MessageLine::Success, tr("Saved %1.").arg(name())});
    });
}

void Documents::exportMoves(bool asCsv) {
    m_game.bringForward();
    if (m_game.game().length() == 0 && m_game.game().refusedMoves().empty()) {
        m_desk.complain(tr("This game has no moves to export yet."));
        return;
    }
    m_desk.attempt([&] {
        const auto format = asCsv ? storage::ExportFormat::Csv : storage::ExportFormat::Text;
        m_desk.askToWrite(tr("Export the moves"), asCsv ? tr("CSV tables (*.csv)") : tr("Text files (*.txt)"),
                          tr("moves") + (asCsv ? ".csv" : ".txt"), storage::exportMoves(m_game.game(), format));
    });
}

void Documents::paste() {
    const QMimeData* contents = QGuiApplication::clipboard()->mimeData();
    if (contents != nullptr && contents->urls().value(0).isLocalFile())
        openUrls(contents->urls());
    else
        takeText(QGuiApplication::clipboard()->text());
}

void Documents::takeText(const QString& text) {
    constexpr int longestPuzzle = 2000;
    const QString line = text.size() > longestPuzzle ? QString() : text.trimmed();
    const Parsed<Puzzle> parsed = parsePuzzle(line.contains(u'\n') ? std::string() : line.toStdString());
    const auto* error = std::get_if<NotationError>(&parsed);
    m_desk.notice()->clear();
    if (error == nullptr) {
        emit puzzlePasted(std::get<Puzzle>(parsed));
    } else if (isBrokenPuzzle(*error, line)) {
        m_desk.notice()->show({MessageLine::Trouble, tr("That puzzle can't be played."), Words::mistake(*error)});
    } else if (!m_takers.journey.takesText(line) && !m_takers.program.takesText(text)) {
        m_takers.lists.paste(text);
    }
}

} // namespace hanoi
