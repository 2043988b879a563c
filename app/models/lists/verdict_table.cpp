#include "lists/verdict_table.h"

#include "app/storage/csv.h"
#include "common/words.h"
#include "lists/list_words.h"

#include <QCollator>
#include <QDir>

namespace hanoi {
namespace {

/// Those after an illegal move count too. An unreadable list has no count.
std::optional<std::uint64_t> movesIn(const movelist::Report& report) {
    return report.verdict == movelist::Verdict::Unreadable ? std::nullopt
                                                           : std::optional{std::max(report.moves, report.listed)};
}

} // namespace

int VerdictTable::add(const std::vector<storage::ListSource>& sources) {
    QHash<QString, storage::ListSource> added;
    for (const storage::ListSource& source : sources)
        added[source.path] = source;
    const auto isAdded = [&](const Entry& entry) { return added.contains(entry.source.path); };
    std::erase_if(m_entries, isAdded);
    for (const storage::ListSource& source : std::as_const(added))
        m_entries.push_back({source});
    nameEntries();
    QCollator byName{QLocale()}; // The system's order may be that of C, which ignores numbers.
    byName.setNumericMode(true);
    std::ranges::sort(m_entries, byName, &Entry::name);
    readWhatLacks();
    return added.empty() ? 0 : static_cast<int>(std::ranges::find_if(m_entries, isAdded) - m_entries.begin());
}

/// Files from several folders go by those too, since each student may have a folder with an "output.txt".
void VerdictTable::nameEntries() {
    QSet<QString> folders;
    for (const Entry& entry : m_entries) {
        if (!entry.source.path.isEmpty())
            folders << QFileInfo(entry.source.path).absolutePath();
    }
    for (Entry& entry : m_entries) {
        const QFileInfo file(entry.source.path);
        const QString folder = folders.size() > 1 ? file.absoluteDir().dirName() + QDir::separator() : QString();
        entry.name = entry.source.path.isEmpty() ? tr("Pasted text") : folder + file.fileName();
    }
}

void VerdictTable::clear() {
    m_entries.clear();
    readWhatLacks();
}

void VerdictTable::judgeWith(movelist::Options options) {
    m_options = std::move(options);
    for (Entry& entry : m_entries)
        entry.result.reset();
    readWhatLacks();
}

/// Every change to the rows ends here, and stops the reading before it. So a result's place is still its row's.
void VerdictTable::readWhatLacks() {
    std::exchange(m_stop, {}).request_stop();
    m_options.stop = m_stop.get_token();
    refresh();
    emit changed();
    m_reader.start([this, all = m_entries, options = m_options] {
        for (std::size_t place = 0; place < all.size() && !options.stop.stop_requested(); ++place) {
            if (all[place].result)
                continue;
            storage::LoadedList list = storage::loadOneOfMany(all[place].source, options);
            list.report.kept = {};
            QMetaObject::invokeMethod(this, [this, place, list, stop = options.stop] {
                if (stop.stop_requested())
                    return;
                m_entries[place].result = list;
                refresh();
                emit changed();
            });
        }
    });
}

QVariantList VerdictTable::row(int index) const {
    const auto& [source, name, result] = m_entries[static_cast<std::size_t>(index)];
    if (!result)
        return {name, QString(), QString(), QString(), tr("Reading…"), false, false};
    const movelist::Report& report = result->report;
    const std::optional<std::uint64_t> moves = movesIn(report);
    return {name,
            ListWords::verdict(report),
            moves ? Words::moves(*moves) : QString(),
            report.puzzleAssumed && report.puzzle ? ListWords::puzzle(*report.puzzle) : QString(),
            ListWords::summary(*result),
            ListWords::isSound(report),
            moves.has_value() || report.crashLine > 0};
}

QByteArray VerdictTable::csv() const {
    std::vector<storage::CsvRow> rows;
    const auto addRow = [&](const QStringList& cells) {
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back()), &QString::toStdString);
    };
    addRow({tr("File"), tr("Verdict"), tr("Moves"), tr("Puzzle"), tr("Notes")});
    for (const auto& [source, name, result] : m_entries) {
        if (!result)
            continue;
        const movelist::Report& report = result->report;
        const std::optional<std::uint64_t> moves = movesIn(report);
        addRow({name, ListWords::verdict(report), moves ? QString::number(*moves) : "",
                report.puzzle ? ListWords::puzzle(*report.puzzle) : "",
                (ListWords::summary(*result) + u' ' + ListWords::advice(report).join(u' ')).trimmed()});
    }
    return QByteArray::fromStdString(storage::csvTable(rows));
}

int VerdictTable::lacking() const {
    return static_cast<int>(std::ranges::count_if(m_entries, [](const Entry& entry) { return !entry.result; }));
}

bool VerdictTable::puzzlesDiffer() const {
    std::vector<Puzzle> puzzles;
    for (const Entry& entry : m_entries) {
        if (entry.result && entry.result->report.puzzle)
            puzzles.push_back(*entry.result->report.puzzle);
    }
    return std::ranges::adjacent_find(puzzles, std::not_equal_to()) != puzzles.end();
}

QString VerdictTable::tally() const {
    if (!complete())
        return tr("Read %1 of %2…").arg(Words::number(available() - lacking()), Words::number(available()));
    QStringList given;
    for (const Entry& entry : m_entries) {
        if (entry.result)
            given << ListWords::verdict(entry.result->report);
    }
    QStringList parts;
    for (const QString& verdict : ListWords::verdicts()) {
        if (given.contains(verdict))
            parts << tr("%1: %2").arg(verdict, Words::number(given.count(verdict)));
    }
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace hanoi
