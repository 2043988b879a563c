#pragma once

#include "core/journey/questions.h"
#include "play/game_model.h"

namespace hanoi {

class PracticeFile : public hanoi::Settings {
    Q_OBJECT
    HANOI_SETTING(int, skill, 3)
    HANOI_SETTING(QStringList, mistakes, {})

    explicit PracticeFile(const QString& path) { load(path); }
};

/// What Best move knows of a player: their skill, and the positions that they got wrong, there or in a game.
class Practice : public QObject {
    Q_OBJECT

public:
    Practice(GameModel& game, const QString& folder);
    ~Practice() override { store(); }

    /// Turns to another player's folder.
    void open(const QString& folder);

    [[nodiscard]] Skill skill() const { return Skill(m_file->skill); }

    /// Up to `most` of the mistakes that make fair questions, latest first.
    [[nodiscard]] std::vector<Puzzle> mistakes(std::size_t most) const;

    /// A mistake is kept until it has come back and been got right. It may be from any level, so it leaves the skill
    /// alone.
    void noteAnswer(const Puzzle& question, bool right, bool wasMistake);

private:
    void follow(const Game& game, const Event& event);
    void addMistake(const Puzzle& question);
    void store();

    std::optional<PracticeFile> m_file;
    QStringList m_mistakes; ///< Oldest first. They are stored between games, so that no move waits for the disk.
};

} // namespace hanoi
