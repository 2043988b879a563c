#pragma once

#include "core/game.h"

#include <QString>

namespace hanoi {

/// One puzzle on the journey's path.
struct JourneyStop {
    QString name;
    Puzzle puzzle;
    int par = 0; ///< The fewest moves. A test proves it.
    std::size_t chapter = 0;
};

struct Chapter {
    QString name;
    QString idea;
};

/// What resources/journey.json holds, translated.
struct Itinerary {
    std::vector<Chapter> chapters;
    std::vector<JourneyStop> stops;
};

const Itinerary& itinerary();

/// The stop that a game was started from, or null.
const JourneyStop* stopOf(const Game& game);

} // namespace hanoi
