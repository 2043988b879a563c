#include "journey/home_model.h"

#include "common/words.h"
#include "core/journey/stars.h"
#include "journey/days.h"
#include "journey/puzzle_card.h"

#include <QLocale>

namespace hanoi {

HomeModel::HomeModel(GameModel& game, RecordBook& book) : m_game(game), m_book(book) {
    connect(&book, &RecordBook::changed, this, &HomeModel::changed);
    connect(&game, &Activity::changed, this, &HomeModel::changed);
}

QVariantList HomeModel::chapters() {
    std::vector<QVariantList> stops(itinerary().chapters.size());
    for (int index = 0; const JourneyStop& stop : itinerary().stops) {
        stops[stop.chapter] << QVariantMap{{"index", index++},
                                           {"name", stop.name},
                                           {"facts", PuzzleCard::facts(stop.puzzle, {stop.par})},
                                           {"board", PuzzleCard::picture(stop.puzzle)}};
    }
    QVariantList result;
    for (std::size_t index = 0; const Chapter& chapter : itinerary().chapters)
        result << QVariantMap{{"name", chapter.name}, {"idea", chapter.idea}, {"stops", stops[index++]}};
    return result;
}

int HomeModel::starsOf(const JourneyStop& stop) const {
    return m_book.records().stars(storage::journeyOrigin(stop.puzzle));
}

QVariantList HomeModel::stars() const {
    QVariantList result;
    for (const JourneyStop& stop : itinerary().stops)
        result << starsOf(stop);
    return result;
}

const JourneyStop* HomeModel::firstOpenStop() const {
    const std::vector<JourneyStop>& stops = itinerary().stops;
    const Game* last = m_game.latestGame([](const Game& game) { return game.length() > 0 && stopOf(game) != nullptr; });
    const auto from =
        static_cast<std::size_t>(last == nullptr ? 0 : stopOf(*last) - stops.data() + (last->finished() ? 1 : 0));
    for (const int wanted : {1, mostStars}) {
        for (std::size_t ahead = 0; ahead < stops.size(); ++ahead) {
            if (const JourneyStop& stop = stops[(from + ahead) % stops.size()]; starsOf(stop) < wanted)
                return &stop;
        }
    }
    return nullptr;
}

int HomeModel::nextStop() const {
    const JourneyStop* stop = stopOf(m_game.game());
    if (stop == nullptr || m_game.solved())
        stop = firstOpenStop();
    return stop == nullptr ? -1 : static_cast<int>(stop - itinerary().stops.data());
}

QVariantMap HomeModel::today() const {
    const QDate today = QDate::currentDate();
    QVariantList week;
    for (QDate day = today.addDays(1 - today.dayOfWeek()); day <= today; day = day.addDays(1))
        week << m_book.records().stars(days::origin(day));
    const Game* game = m_game.latestGame([today](const Game& kept) { return days::dayOf(kept) == today; });
    return {{"weekday", QLocale().standaloneDayName(today.dayOfWeek())},
            {"board", PuzzleCard::picture(days::puzzle(today))},
            {"stars", week.last()},
            {"moves", game != nullptr && game->cursor() > 0 ? Words::number(game->cursor()) : QString()},
            {"week", week}};
}

QVariantMap HomeModel::board() const {
    return PuzzleCard::picture({m_game.game().position(), m_game.puzzle().goal, m_game.puzzle().rules});
}

} // namespace hanoi
