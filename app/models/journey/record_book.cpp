#include "journey/record_book.h"

#include "common/words.h"
#include "core/notation.h"
#include "core/solvers/solvers.h"
#include "journey/itinerary.h"
#include "journey/puzzle_card.h"

namespace hanoi {

using namespace std::chrono_literals;

RecordBook::RecordBook() {
    m_retry.setSingleShot(true);
    m_retry.setInterval(2s);
    connect(&m_retry, &QTimer::timeout, this, &RecordBook::saveAll);
}

void RecordBook::open(const QString& folder) {
    m_current = &m_byFolder.try_emplace(folder, folder).first->second;
    reload();
}

void RecordBook::reload() {
    attempt([this] { m_current->reload(); });
    emit changed();
}

QString RecordBook::addWin(const Game& game, int stars) {
    storage::Records::Improvement better;
    m_lastProblem.clear();
    attempt([this] { m_current->reload(); });
    attempt([&] { better = m_current->addWin(game, stars); });
    emit changed();
    if (better.moves)
        return better.time ? tr("Your fewest moves and best time yet.") : tr("Your fewest moves yet.");
    return better.time ? tr("Your best time yet.") : QString();
}

void RecordBook::saveAll() {
    for (auto& entry : m_byFolder)
        attempt([&entry] { entry.second.save(); });
}

void RecordBook::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const storage::FileError& error) {
        // A retry that fails in the same way is no news.
        if (std::exchange(m_lastProblem, error.message()) != error.message())
            emit failed(error.message());
    }
    if (std::ranges::any_of(m_byFolder, [](const auto& entry) { return entry.second.unsaved(); }))
        m_retry.start();
}

QVariantList RecordBook::rows() const {
    const auto hasFigures = [this](const Puzzle& puzzle) {
        return m_current->find(puzzle).value_or(storage::Record{}).fewestMoves.has_value();
    };
    const std::vector<JourneyStop>& stops = itinerary().stops;
    const auto isNamed = [&](const Puzzle& puzzle) {
        return !storage::sharesARecord(puzzle) && std::ranges::count(stops, puzzle, &JourneyStop::puzzle) > 0;
    };
    std::vector<Puzzle> towers = m_current->puzzles();
    std::erase_if(towers, [&](const Puzzle& puzzle) {
        return !puzzle.start.towerRod() || !puzzle.goal.towerRod() || !hasFigures(puzzle) || isNamed(puzzle);
    });
    std::ranges::sort(towers, {}, [](const Puzzle& puzzle) {
        return std::tuple{puzzle.rules.rodCount(), puzzle.rules.kind(), puzzle.disks(), toText(puzzle)};
    });

    QVariantList result;
    for (const Puzzle& puzzle : towers)
        result << row(tr("Tower of %1").arg(puzzle.disks()), puzzle, solverFor(puzzle)->distance(puzzle.start));
    for (const JourneyStop& stop : stops) {
        if (!isNamed(stop.puzzle) || !hasFigures(stop.puzzle))
            continue;
        QVariantMap named = row(stop.name, stop.puzzle, {stop.par});
        named["stop"] = static_cast<int>(&stop - stops.data());
        result << named;
    }
    return result;
}

QVariantMap RecordBook::row(const QString& name, const Puzzle& puzzle, const Distance& fewest) const {
    const storage::Record record = m_current->find(puzzle).value_or(storage::Record{});
    const Count moves = record.fewestMoves.value_or(0);
    const QString time = Words::clock(record.bestTime.value_or(0ms));
    return {{"name", name},
            {"board", PuzzleCard::picture(puzzle)},
            {"facts", PuzzleCard::facts(puzzle, fewest)},
            {"record", tr("%1, best time %2").arg(Words::moves(moves), time)},
            {"perfect", fewest.proved && moves == fewest.moves}};
}

} // namespace hanoi
