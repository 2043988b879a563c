#include "files/documents.h"

#include "app/storage/files.h"
#include "app/storage/game_file.h"
#include "app/storage/move_export.h"
#include "common/words.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QQuickItemGrabResult>

namespace hanoi {

Documents::Documents(GameModel& game, ListChecker& checker, Preferences& preferences, MessageLine& notice)
    : m_game(game), m_checker(checker), m_preferences(preferences), m_notice(notice) {
    // Save must not write another game over the one in the file.
    connect(&game, &GameModel::changed, this, [this](GameModel::Change change) {
        if (change == GameModel::Change::OtherGame)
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

void Documents::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const storage::FileError& error) {
        m_notice.show({MessageLine::Trouble, error.message()});
    }
}

void Documents::open() {
    emit fileWanted({tr("Open a game or a move list"),
                     tr("Games and move lists (*.hanoi *.txt *.csv *.tsv *.json *.md *.log *.out);;All files (*)"),
                     {},
                     [this](const QString& path) { openFile(path); }});
}

void Documents::openUrl(const QUrl& url) {
    if (url.isLocalFile())
        openFile(url.toLocalFile());
    else
        m_notice.show({MessageLine::Trouble, tr("Only files on this computer can be opened."), url.toDisplayString()});
}

void Documents::openFile(const QString& path, const std::optional<Puzzle>& puzzle) {
    attempt([&] {
        const QFileInfo file(path);
        const bool namedAsGame = file.suffix().compare(u"hanoi", Qt::CaseInsensitive) == 0;
        const QByteArray bytes = namedAsGame ? QByteArray() : storage::readFile(path, storage::maxListBytes);
        if (namedAsGame || storage::looksLikeSavedGame(bytes)) {
            m_game.start(storage::loadGame(path));
            setPath(file.absoluteFilePath());
            m_notice.clear();
            emit gameOpened();
        } else {
            m_checker.check(bytes, file.fileName(), {puzzle, {}, {}});
        }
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
    emit fileWanted({tr("Save the game"), tr("Hanoi games (*.hanoi)"),
                     m_path.isEmpty() ? tr("game") + QStringLiteral(".hanoi") : m_path,
                     [this](const QString& path) { saveTo(path); }});
}

void Documents::saveTo(const QString& path) {
    attempt([&] {
        storage::saveGame(path, m_game.game());
        setPath(QFileInfo(path).absoluteFilePath());
        remember(m_path);
        m_notice.show({MessageLine::Success, tr("Saved %1.").arg(name())});
    });
}

void Documents::askToWrite(const QString& title, const QString& filter, const QString& suggestion,
                           const QByteArray& bytes) {
    const auto write = [this, bytes](const QString& path) {
        attempt([&] {
            storage::writeFile(path, bytes);
            m_notice.show({MessageLine::Success, tr("Saved %1.").arg(QFileInfo(path).fileName())});
        });
    };
    emit fileWanted({title, filter, suggestion, write});
}

void Documents::exportMoves(bool asCsv) {
    attempt([&] {
        const auto format = asCsv ? storage::ExportFormat::Csv : storage::ExportFormat::Text;
        askToWrite(tr("Export the moves"), asCsv ? tr("CSV tables (*.csv)") : tr("Text files (*.txt)"),
                   tr("moves") + (asCsv ? ".csv" : ".txt"), storage::exportMoves(m_game.game(), format));
    });
}

void Documents::exportPicture(const QString& suggestion, QObject* grab) {
    if (const auto* result = qobject_cast<QQuickItemGrabResult*>(grab)) {
        QBuffer png;
        result->image().save(&png, "PNG");
        askToWrite(tr("Export a picture"), tr("PNG pictures (*.png)"), suggestion + ".png", png.data());
    }
}

void Documents::copy(const QString& text, const QString& news) const {
    QGuiApplication::clipboard()->setText(text);
    m_notice.show({MessageLine::Success, news});
}

void Documents::paste() {
    const QMimeData* contents = QGuiApplication::clipboard()->mimeData();
    if (contents != nullptr && contents->urls().value(0).isLocalFile())
        openUrl(contents->urls().first());
    else
        takeText(QGuiApplication::clipboard()->text());
}

void Documents::takeText(const QString& text) {
    constexpr int longestPuzzle = 2000;
    const QString line = text.size() > longestPuzzle ? QString() : text.trimmed();
    const Parsed<Puzzle> parsed = parsePuzzle(line.contains(u'\n') ? std::string() : line.toStdString());
    const auto* error = std::get_if<NotationError>(&parsed);
    if (error == nullptr) {
        m_notice.clear();
        emit puzzlePasted(std::get<Puzzle>(parsed));
    } else if (error->kind == NotationError::Kind::SizesDiffer) {
        m_notice.show({MessageLine::Trouble, tr("That puzzle can't be played."), Words::mistake(*error)});
    } else {
        m_checker.check(text.toUtf8(), {});
    }
}

} // namespace hanoi
