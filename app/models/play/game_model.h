#pragma once

#include "common/activity.h"
#include "common/playback.h"
#include "core/scramble.h"
#include "core/session.h"
#include "play/game_clock.h"
#include "play/play_settings.h"
#include "play/route_search.h"

namespace hanoi {

/// The activity of playing: this window's games, and every command that changes the current one.
class GameModel : public hanoi::Activity {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(hanoi::GameClock* clock READ clock CONSTANT)
    Q_PROPERTY(hanoi::RouteSearch* search READ search CONSTANT)
    Q_PROPERTY(QString rulesName READ rulesName NOTIFY changed)
    Q_PROPERTY(bool rated READ rated NOTIFY changed)
    Q_PROPERTY(bool showsToGo READ showsToGo WRITE showToGo NOTIFY changed)
    Q_PROPERTY(bool showsPanels READ showsPanels WRITE showPanels NOTIFY changed)
    Q_PROPERTY(bool helped READ helped NOTIFY changed)
    Q_PROPERTY(bool solverMoved READ solverMoved NOTIFY changed)
    Q_PROPERTY(QString time READ time NOTIFY ticked)
    Q_PROPERTY(QString goal READ goal NOTIFY changed)
    Q_PROPERTY(int goalRod READ goalRod NOTIFY changed)
    Q_PROPERTY(QString moves READ moves NOTIFY changed)
    Q_PROPERTY(QString toGo READ toGo NOTIFY changed)
    Q_PROPERTY(QString bestPossible READ bestPossible NOTIFY changed)
    Q_PROPERTY(bool solved READ solved NOTIFY changed)
    Q_PROPERTY(bool begun READ begun NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(bool showsList READ showsList NOTIFY changed)
    Q_PROPERTY(qreal progress READ progress NOTIFY changed)

public:
    /// What is said of a move list for as long as it is only looked through.
    struct Verdict {
        Message message;
        int blocker = 0; ///< The disk to ring at the list's end.
    };

    GameModel(Playback& playback, const QString& settingsFile);

    /// The player's own games, which never include a move list that is showing.
    [[nodiscard]] const Session& session() const { return m_session; }
    [[nodiscard]] const Game& game() const { return (m_list ? *m_list : m_session).game(); }
    [[nodiscard]] const Puzzle& puzzle() const override { return game().puzzle(); }
    [[nodiscard]] const std::optional<Verdict>& verdict() const { return m_verdict; }
    GameClock* clock() { return &m_clock; }
    RouteSearch* search() { return &m_search; }
    [[nodiscard]] const Solver& solver() const { return m_search.solver(); }
    PlaySettings& settings() { return m_settings; }

    /// The latest of the session's games that is wanted, or null.
    [[nodiscard]] const Game* latestGame(const std::function<bool(const Game&)>& wanted) const;

    /// Plays on in one of the session's games.
    void takeUp(const Game& kept) { resume(static_cast<int>(&kept - m_session.games().data())); }
    void restore(std::vector<Game> games);
    void start(Game game);
    void start(const Puzzle& puzzle) override { start(Game(puzzle)); }
    void propose(const Move& move) override;

    /// Makes moves of a route that the solver gave for the position.
    void follow(const Route& route, const Count& moves);
    void seek(const Count& moves);
    void noteHelp(bool HelpUsed::* kind);
    void noteHint(const Move& move);

    /// Starts a random puzzle with the same disks and rules.
    void scramble();

    /// A random puzzle like another, as far from its goal as the settings ask.
    [[nodiscard]] Puzzle scrambled(const Puzzle& like, GoalKind goal);

    /// Whether the game earns stars, as in the journey and the daily puzzle. To go, the map and the review then start
    /// hidden whatever the settings say, and showing them is help.
    [[nodiscard]] bool rated() const;
    [[nodiscard]] bool showsToGo() const { return rated() ? m_revealsToGo : m_settings.showToGo; }
    void showToGo(bool shown);
    [[nodiscard]] bool showsPanels() const { return rated() ? m_revealsPanels : m_settings.showPanels; }
    void showPanels(bool shown);

    /// Shows a move list, with its review, in front of the player's games. It is never stored.
    void showList(Game list, Verdict verdict);
    Q_INVOKABLE void closeList();

    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void restart();

    /// Goes to a share of the history, from 0 to 1.
    Q_INVOKABLE void scrub(qreal fraction);

    /// The other games that have moves, latest first: each one's `label`, and its `index` for resume().
    Q_INVOKABLE QVariantList otherGames() const;
    Q_INVOKABLE void resume(int index);

    [[nodiscard]] QString rulesName() const;
    [[nodiscard]] bool helped() const { return game().help().any(); }
    [[nodiscard]] bool solverMoved() const { return game().help().solver; }
    [[nodiscard]] QString time() const;
    [[nodiscard]] QString goal() const;
    [[nodiscard]] int goalRod() const; ///< -1 if the goal is not a tower.
    [[nodiscard]] QString moves() const;
    [[nodiscard]] QString toGo() const;
    [[nodiscard]] QString bestPossible() const;
    [[nodiscard]] bool solved() const { return game().solved(); }
    [[nodiscard]] bool begun() const { return !game().turns().empty(); }
    [[nodiscard]] bool canUndo() const { return m_list || m_session.canUndo(); }
    [[nodiscard]] bool canRedo() const { return (m_list ? *m_list : m_session).canRedo(); }
    [[nodiscard]] bool showsList() const { return m_list.has_value(); }
    [[nodiscard]] qreal progress() const;

signals:
    /// The game's time has changed.
    void ticked();

    /// Something that is saved has changed with no move, such as a refusal.
    void noted();

private:
    Session& shown() { return m_list ? *m_list : m_session; }

    /// Where help is noted. Looking through a finished game leaves its result alone until a move is made in it.
    HelpUsed& help();
    void apply(Event event, const std::function<void()>& edit);
    void replace(const std::function<void()>& edit);
    void advance(Mover by, const std::function<void(Game&)>& move);
    void addTime();
    [[nodiscard]] bool panelsHelp() const;

    Playback& m_playback;
    PlaySettings m_settings;
    Session m_session{Game(Puzzle::classic(3))};
    std::optional<Session> m_list;
    std::optional<Verdict> m_verdict;
    std::optional<HelpUsed> m_helpSinceTheEnd;
    bool m_revealsToGo = false;
    bool m_revealsPanels = false;
    GameClock m_clock;
    RouteSearch m_search;
    std::mt19937_64 m_random{std::random_device{}()};
};

} // namespace hanoi
