#pragma once

#include "journey/itinerary.h"
#include "journey/record_book.h"
#include "play/game_model.h"

namespace hanoi {

/// What the home view draws. Each `board` is a PuzzleCard's picture.
class HomeModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QVariantList chapters READ chapters CONSTANT)
    Q_PROPERTY(QVariantList stars READ stars NOTIFY changed)
    Q_PROPERTY(int nextStop READ nextStop NOTIFY changed)
    Q_PROPERTY(QVariantMap today READ today NOTIFY changed)
    Q_PROPERTY(QVariantMap board READ board NOTIFY changed)
    Q_PROPERTY(bool inJourney READ inJourney NOTIFY changed)

public:
    HomeModel(GameModel& game, RecordBook& book);

    /// Each one's `name`, `idea` and `stops`. A stop has its `index` on the whole path, `name`, `facts` and `board`.
    [[nodiscard]] static QVariantList chapters();

    /// For each stop.
    [[nodiscard]] QVariantList stars() const;

    /// Where the player is on the path: at the game in play, or else at the first puzzle that has stars to give.
    [[nodiscard]] int nextStop() const;

    /// The daily puzzle's `weekday`, `board` and `stars`, the `moves` of a game of it if one is begun, and the stars of
    /// each day of this `week` so far.
    [[nodiscard]] QVariantMap today() const;

    /// The game in play, from where it stands.
    [[nodiscard]] QVariantMap board() const;
    [[nodiscard]] bool inJourney() const { return stopOf(m_game.game()) != nullptr; }

    /// The first puzzle that was never finished or, if all were, the first without three stars. Null when all have.
    /// The search begins where the player last was on the path, and goes round.
    [[nodiscard]] const JourneyStop* firstOpenStop() const;

signals:
    void changed();

private:
    [[nodiscard]] int starsOf(const JourneyStop& stop) const;

    const GameModel& m_game;
    const RecordBook& m_book;
};

} // namespace hanoi
