#pragma once

#include "board/board_model.h"
#include "core/session.h"

namespace hanoi {

/// The games of this window, their counters, and the board that shows the current one.
class GameModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(hanoi::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(int disks READ disks NOTIFY changed)
    Q_PROPERTY(QString puzzle READ puzzle NOTIFY changed)
    Q_PROPERTY(QString goal READ goal NOTIFY changed)
    Q_PROPERTY(int goalRod READ goalRod NOTIFY changed)
    Q_PROPERTY(QString moves READ moves NOTIFY changed)
    Q_PROPERTY(QString toGo READ toGo NOTIFY changed)
    Q_PROPERTY(QString bestPossible READ bestPossible NOTIFY changed)
    Q_PROPERTY(bool solved READ solved NOTIFY changed)
    Q_PROPERTY(bool begun READ begun NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(qreal progress READ progress NOTIFY changed)

public:
    enum class Change : std::uint8_t { OtherGame, PlayerMove, SolverMove, Seek };

    GameModel();

    [[nodiscard]] const Session& session() const { return m_session; }
    [[nodiscard]] const Game& game() const { return m_session.game(); }
    BoardModel* board() { return &m_board; }

    void restore(std::vector<Game> games);
    void start(Game game);
    void play(const Move& move);
    void solve(std::uint64_t moves);
    void seek(const Count& moves);
    void addTime(Milliseconds time) { m_session.game().setElapsed(game().elapsed() + time); }
    void noteHelp(bool HelpUsed::* kind);

    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void restart();

    /// Goes to a share of the history, from 0 to 1.
    Q_INVOKABLE void scrub(qreal fraction);

    /// The latest other games that have moves: each one's `label`, and its `index` for resume().
    Q_INVOKABLE QVariantList otherGames() const;
    Q_INVOKABLE void resume(int index);

    [[nodiscard]] int disks() const { return game().puzzle().disks(); }
    [[nodiscard]] QString puzzle() const;
    [[nodiscard]] QString goal() const;
    [[nodiscard]] int goalRod() const; ///< -1 if the goal is not a tower.
    [[nodiscard]] QString moves() const;
    [[nodiscard]] QString toGo() const;
    [[nodiscard]] QString bestPossible() const;
    [[nodiscard]] bool solved() const { return game().solved(); }
    [[nodiscard]] bool begun() const { return !game().turns().empty(); }
    [[nodiscard]] bool canUndo() const { return m_session.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_session.canRedo(); }
    [[nodiscard]] qreal progress() const;

signals:
    void aboutToChange();
    void changed(hanoi::GameModel::Change change);
    void helpNoted();

private:
    template <typename Edit>
    void apply(Change change, Edit edit);

    Session m_session{Game(Puzzle::classic(3))};
    BoardModel m_board;
};

} // namespace hanoi
