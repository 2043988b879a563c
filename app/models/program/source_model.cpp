#include "program/source_model.h"

#include "app/storage/files.h"
#include "common/words.h"
#include "program/python_text.h"

#include <QStringDecoder>

namespace hanoi {

using namespace std::chrono_literals;

SourceModel::SourceModel(const Places& places, ProgramSettings& settings, Desk& desk)
    : m_settings(settings), m_desk(desk), m_drafts(places.dataFolder) {
    m_keepTimer.setSingleShot(true);
    m_keepTimer.setInterval(400ms);
    m_keepTimer.callOnTimeout(this, [this] { m_desk.attempt([this] { m_drafts.keep(m_draft); }); });
}

/// Writes now what the timer would write later.
void SourceModel::keep() {
    if (m_keepTimer.isActive())
        m_desk.attempt([this] { m_drafts.keep(m_draft); });
    m_keepTimer.stop();
}

void SourceModel::noteEdit() {
    if (!m_keepTimer.isActive())
        m_keepTimer.start();
    m_suggestedCall = text().size() > largest ? QString() : python::missingCall(text(), puzzle().disks());
    emit changed();
    emit edited();
}

void SourceModel::setText(const QString& text) {
    if (std::exchange(m_draft.text, text) != text)
        noteEdit();
}

QString SourceModel::call() const {
    return needsCall() && !m_draft.call.isNull() ? m_draft.call : m_suggestedCall;
}

void SourceModel::setCall(const QString& call) {
    // An emptied box stays empty while the user types.
    m_draft.call = call.isEmpty() ? QStringLiteral("") : call;
    noteEdit();
}

Puzzle SourceModel::puzzle() const {
    return Words::puzzle(m_draft.puzzle).value_or(Puzzle::classic(3));
}

void SourceModel::setPuzzle(const Puzzle& puzzle) {
    m_draft.puzzle = Words::text(puzzle);
    noteEdit();
}

QString SourceModel::folder() const {
    return m_draft.path.isEmpty() ? QString() : QFileInfo(m_draft.path).absolutePath();
}

void SourceModel::replace(Draft draft) {
    keep();
    if (!m_draft.edited() && m_draft.id != draft.id)
        m_drafts.forget(m_draft);
    m_draft = std::move(draft);
    if (m_draft.id.isEmpty())
        m_draft.id = Drafts::newId();
    if (m_draft.call.isEmpty())
        m_draft.call = QString();
    m_settings.set(&ProgramSettings::programDraft, m_draft.id);
    noteEdit();
    emit replaced();
}

bool SourceModel::resume() {
    if (m_draft.id.isEmpty() && m_drafts.has(m_settings.programDraft))
        m_desk.attempt([this] { replace(m_drafts.read(m_settings.programDraft)); });
    return !m_draft.id.isEmpty();
}

QString SourceModel::read(const QString& path) {
    const QByteArray bytes = storage::readFile(path, largest);
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = decoder.decode(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        throw storage::FileError::reading(path, tr("A Python program must be text in UTF-8."));
    return python::tidied(text);
}

void SourceModel::openFile(const QString& path, const Puzzle& puzzle) {
    const QFileInfo file(path);
    open({.name = file.fileName(), .path = file.absoluteFilePath(), .text = read(path)}, puzzle);
}

void SourceModel::open(Draft fresh, const Puzzle& puzzle) {
    fresh.original = fresh.text;
    fresh.puzzle = Words::text(puzzle);
    keep();
    m_desk.notice()->clear();
    QList<Draft> drafts = m_drafts.edited();
    const auto edits = std::ranges::find_if(
        drafts, [&fresh](const Draft& each) { return each.path == fresh.path && each.original == fresh.original; });
    if (edits == drafts.end()) {
        replace(fresh);
        return;
    }
    edits->puzzle = fresh.puzzle;
    replace(*edits);
    const auto showOriginal = [this, fresh] {
        m_desk.notice()->clear();
        replace(fresh);
    };
    m_desk.notice()->show({MessageLine::Advice,
                           tr("This program has your earlier edits."),
                           {},
                           {{tr("Show the original"), showOriginal}}});
}

QStringList SourceModel::listEarlier() {
    constexpr int most = 20;
    m_earlier = m_drafts.edited();
    m_earlier.removeIf([this](const Draft& each) { return each.id == m_draft.id; });
    QStringList titles;
    for (const Draft& each : m_earlier.mid(0, most))
        titles << tr("%1, edited %2")
                      .arg(each.name.isEmpty() ? tr("Your program") : each.name,
                           QLocale().toString(each.kept, QLocale::ShortFormat));
    return titles;
}

void SourceModel::openEarlier(int index) {
    if (index >= 0 && index < m_earlier.size())
        replace(m_earlier[index]);
}

void SourceModel::save() {
    // If another editor has changed the file, the dialog asks before it is replaced.
    bool untouched = false;
    if (QFileInfo(m_draft.path).isFile())
        m_desk.attempt([&] { untouched = read(m_draft.path) == m_draft.original; });
    if (untouched)
        saveTo(m_draft.path);
    else
        saveAs();
}

void SourceModel::saveAs() {
    m_desk.ask({tr("Save the program"), tr("Python programs (*.py)"),
                m_draft.path.isEmpty() ? QStringLiteral("hanoi.py") : m_draft.path,
                [this](const QString& path) { saveTo(path); }});
}

void SourceModel::saveTo(const QString& path) {
    m_desk.attempt([&] {
        storage::writeFile(path, text().toUtf8());
        m_draft.name = QFileInfo(path).fileName();
        m_draft.path = QFileInfo(path).absoluteFilePath();
        m_draft.original = text();
        m_keepTimer.start();
        emit changed();
        m_desk.notice()->show({MessageLine::Success, tr("Saved %1.").arg(name())});
    });
}

} // namespace hanoi
