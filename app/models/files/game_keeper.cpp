#include "files/game_keeper.h"

namespace hanoi {

using namespace std::chrono_literals;

GameKeeper::GameKeeper(const QString& folder, GameModel& game)
    : m_game(game), m_autosave(folder) {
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
    if (m_unsaved || m_game.begun())
        save();
    m_writer.waitForDone();
}

void GameKeeper::resume() {
    storage::Autosave::Resumed resumed = m_autosave.resume();
    if (!resumed.games.empty())
        m_game.restore(std::move(resumed.games));
    if (!resumed.problems.isEmpty())
        emit failed(resumed.problems.join(u'\n'));
}

void GameKeeper::saveSoon() {
    m_unsaved = true;
    if (!m_timer.isActive())
        m_timer.start();
}

void GameKeeper::save() {
    m_unsaved = false;
    m_writer.clear();
    m_writer.start([this, session = m_game.session()] {
        try {
            m_autosave.save(session);
            m_lastProblem.clear();
        } catch (const storage::FileError& error) {
            if (std::exchange(m_lastProblem, error.message()) != error.message())
                emit failed(error.message());
        }
    });
}

} // namespace hanoi
