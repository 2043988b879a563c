#include "files/game_keeper.h"

namespace hanoi {

using namespace std::chrono_literals;

GameKeeper::GameKeeper(const QString& folder, GameModel& game)
    : m_game(game), m_autosave(std::make_unique<storage::Autosave>(folder)) {
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(400ms);
    connect(&m_timer, &QTimer::timeout, this, &GameKeeper::save);
    connect(&game, &GameModel::changed, this, &GameKeeper::saveSoon);
    connect(&game, &GameModel::noted, this, &GameKeeper::saveSoon);
    connect(&game, &GameModel::ticked, this, [this] {
        // For the clock alone, long histories are not worth writing every second.
        const std::span<const Game> games = m_game.session().games();
        m_unsaved = true;
        if (std::ranges::all_of(games, [](const Game& kept) { return kept.turns().size() < 10'000; }) ||
            m_game.game().elapsed() % 30s < 1s)
            saveSoon();
    });
}

GameKeeper::~GameKeeper() {
    finishSaving();
}

void GameKeeper::resume() {
    m_resumed = true;
    restoreGames();
}

void GameKeeper::changeFolder(const QString& folder) {
    finishSaving();
    m_autosave = std::make_unique<storage::Autosave>(folder);
    if (m_resumed && !restoreGames())
        m_game.restore({Game(Puzzle::classic(3))});
}

bool GameKeeper::restoreGames() {
    storage::Autosave::Resumed resumed = m_autosave->resume();
    const bool found = !resumed.games.empty();
    if (found)
        m_game.restore(std::move(resumed.games));
    if (!resumed.problems.isEmpty())
        emit failed(resumed.problems.join(u'\n'));
    return found;
}

void GameKeeper::finishSaving() {
    // Earlier games count too: the last save may have failed, or another computer may have taken its file.
    const auto hasMoves = [](const Game& kept) { return !kept.turns().empty(); };
    if (m_unsaved || std::ranges::any_of(m_game.session().games(), hasMoves))
        save();
    m_writer.waitForDone();
}

void GameKeeper::saveSoon() {
    m_unsaved = true;
    if (!m_timer.isActive())
        m_timer.start();
}

void GameKeeper::save() {
    m_unsaved = false;
    m_writer.clear();
    // The copy is cheap, since it shares each game's turns.
    m_writer.start([this, session = m_game.session()] {
        try {
            m_autosave->save(session);
            m_lastProblem.clear();
        } catch (const storage::FileError& error) {
            if (std::exchange(m_lastProblem, error.message()) != error.message())
                emit failed(error.message());
        }
    });
}

} // namespace hanoi
