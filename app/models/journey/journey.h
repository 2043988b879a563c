#pragma once

#include "common/desk.h"
#include "common/places.h"
#include "common/singleton.h"
#include "files/game_keeper.h"
#include "journey/home_model.h"
#include "journey/players.h"
#include "play/outcome.h"

#include <QDate>

namespace hanoi {

/// Starts the journey's and the daily puzzles, scores wins for the current player, and says what to play next.
class Journey : public QObject, public Outcome, public Singleton<Journey> {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(hanoi::Players* players READ players CONSTANT)
    Q_PROPERTY(hanoi::RecordBook* records READ records CONSTANT)
    Q_PROPERTY(hanoi::HomeModel* home READ home CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY gameChanged)
    Q_PROPERTY(QString chapter READ chapter NOTIFY gameChanged)

public:
    Journey(const Places& places, GameModel& game, GameKeeper& keeper, Desk& desk);

    Players* players() { return &m_players; }
    RecordBook* records() { return &m_records; }
    HomeModel* home() { return &m_home; }

    /// The heading of the game in play. Both are empty in free play.
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString chapter() const;

    /// The title of one of the session's games.
    Q_INVOKABLE QString titleOf(int index) const;

    /// Starts the first puzzle, if the player has never won and has no game of their own.
    void welcome();

    /// These take up an unfinished game of that puzzle, if one is kept.
    Q_INVOKABLE void startStop(int index);
    void startDaily(QDate day);

    /// The game in play. If it earns stars and has help but no move, it begins afresh.
    Q_INVOKABLE void openCurrent();

    /// Today's puzzle. If it was won, that game comes back, so that its result can still be copied.
    Q_INVOKABLE void openToday();

    /// The latest game that is from neither the journey nor a day, or else a new tower.
    Q_INVOKABLE void openFreePlay();

    /// Opens a pasted result of a daily puzzle, if the line is one.
    bool takesText(const QString& line);

    void follow(const Event& event) override;
    [[nodiscard]] QString introduction() const override;
    [[nodiscard]] Message message() override;
    [[nodiscard]] bool isNewcomer() const override { return m_records.records().empty(); }

signals:
    void gameChanged();

private:
    using Offer = MessageLine::Offer;

    void start(const Puzzle& puzzle, const QString& origin);

    /// Plays on in the latest of the kept games that is wanted, if there is one.
    bool resume(const std::function<bool(const Game&)>& wanted);
    [[nodiscard]] int stars() const;
    [[nodiscard]] QString aboutStars() const;
    [[nodiscard]] std::vector<Offer> onward();
    [[nodiscard]] Offer onwardInJourney();

    GameModel& m_game;
    Desk& m_desk;
    Players m_players;
    RecordBook m_records;
    HomeModel m_home{m_game, m_records};
    QString m_recordNews;
};

} // namespace hanoi
