#include "lists/verdict_table.h"

#include "common/words.h"
#include "lists/list_words.h"

#include <QFileInfo>

#include <ranges>

namespace hanoi {

using movelist::Verdict;

void VerdictTable::check(std::vector<storage::ListSource> sources, movelist::Options options) {
    std::exchange(m_stop, {}).request_stop();
    options.stop = m_stop.get_token();
    m_sources = std::move(sources);
    m_results.clear();
    refresh();
    emit changed();
    m_reader.start([this, all = m_sources, options] {
        for (auto source = all.begin(); source != all.end() && !options.stop.stop_requested(); ++source) {
            storage::LoadedList list = storage::loadOneOfMany(*source, options);
            list.report.kept = {};
            QMetaObject::invokeMethod(this, [this, list, stop = options.stop] {
                if (stop.stop_requested())
                    return;
                m_results.push_back(list);
                refresh();
                emit changed();
            });
        }
    });
}

QVariantList VerdictTable::row(int index) const {
    const auto at = static_cast<std::size_t>(index);
    const QString name = m_sources[at].path.isEmpty() ? tr("Pasted text") : QFileInfo(m_sources[at].path).fileName();
    if (at >= m_results.size())
        return {name, QString(), QString(), QString(), tr("Reading…"), false, false};
    const movelist::Report& report = m_results[at].report;
    const bool judged = report.verdict != Verdict::Unreadable;
    return {name,
            ListWords::verdict(report),
            judged ? Words::moves(std::max(report.moves, report.listed)) : QString(),
            report.puzzleAssumed && report.puzzle ? ListWords::puzzle(*report.puzzle) : QString(),
            ListWords::summary(m_results[at]),
            ListWords::isSound(report),
            judged || report.crashLine > 0};
}

bool VerdictTable::puzzlesDiffer() const {
    auto puzzles = m_results |
                   std::views::transform([](const storage::LoadedList& list) { return list.report.puzzle; }) |
                   std::views::filter(&std::optional<Puzzle>::has_value);
    return std::ranges::adjacent_find(puzzles, std::not_equal_to()) != puzzles.end();
}

QString VerdictTable::tally() const {
    if (m_results.size() < m_sources.size())
        return tr("Read %1 of %2…").arg(Words::number(m_results.size()), Words::number(m_sources.size()));
    QStringList given;
    for (const storage::LoadedList& list : m_results)
        given << ListWords::verdict(list.report);
    QStringList parts;
    for (const QString& verdict : ListWords::verdicts()) {
        if (given.contains(verdict))
            parts << tr("%1: %2").arg(verdict, Words::number(given.count(verdict)));
    }
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace hanoi
