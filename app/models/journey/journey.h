#pragma once

#include "common/desk.h"
#include "common/places.h"
#include "common/singleton.h"
#include "files/game_keeper.h"
#include "journey/record_book.h"
#include "play/outcome.h"

namespace hanoi {

/// The player's progress, and the puzzles that lead on from a win.
class Journey : public QObject, public Outcome, public Singleton<Journey> {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(hanoi::RecordBook* records READ records CONSTANT)
    Q_PROPERTY(QString title READ introduction CONSTANT)
    Q_PROPERTY(QString chapter READ introduction CONSTANT)

public:
    Journey(const Places& places, GameModel& game, GameKeeper& keeper, Desk& desk);

    RecordBook* records() { return &m_records; }

    /// Opens a pasted result of a daily puzzle, if the line is one.
    bool takesText(const QString& line);

    [[nodiscard]] QString introduction() const override { return {}; }
    [[nodiscard]] bool isNewcomer() const override { return false; }
    void follow(const Event& event) override;
    [[nodiscard]] Message message() override;

private:
    GameModel& m_game;
    RecordBook m_records;
    QString m_recordNews;
};

} // namespace hanoi
