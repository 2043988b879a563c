#include "play/game_model.h"

#include "common/words.h"

namespace hanoi {

GameModel::GameModel() {
    m_board.show(game().position());
    connect(&m_board, &BoardModel::moveChosen, this, &GameModel::play);
}

template <typename Edit>
void GameModel::apply(Change change, Edit edit) {
    emit aboutToChange();
    const std::size_t current = m_session.current();
    edit();
    m_board.show(game().position());
    emit changed(change == Change::Seek && current != m_session.current() ? Change::OtherGame : change);
}

void GameModel::restore(std::vector<Game> games) {
    apply(Change::OtherGame, [&] { m_session = Session(std::move(games)); });
}

void GameModel::start(Game game) {
    apply(Change::OtherGame, [&] { m_session.start(std::move(game)); });
}

void GameModel::play(const Move& move) {
    apply(Change::PlayerMove, [&] {
        m_session.commit();
        m_session.game().play(move.from, move.to);
    });
}

void GameModel::solve(std::uint64_t moves) {
    apply(Change::SolverMove, [&] {
        m_session.commit();
        m_session.game().solve(moves);
    });
}

void GameModel::seek(const Count& moves) {
    apply(Change::Seek, [&] { m_session.game().seek(moves); });
}

void GameModel::noteHelp(bool HelpUsed::* kind) {
    if (!std::exchange(m_session.game().help().*kind, true))
        emit helpNoted();
}

void GameModel::undo() {
    apply(Change::Seek, [this] { m_session.undo(); });
}

void GameModel::redo() {
    apply(Change::Seek, [this] { m_session.redo(); });
}

void GameModel::restart() {
    if (begun())
        start(Game(game().puzzle()));
    else
        seek(0);
}

void GameModel::scrub(qreal fraction) {
    seek(shareOf(game().length(), fraction));
}

QVariantList GameModel::otherGames() const {
    constexpr std::size_t mostShown = 12;
    const std::span<const Game> games = m_session.games();
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < games.size(); ++index) {
        if (index != m_session.current() && !games[index].turns().empty())
            places.push_back(index);
    }
    // Games that wait for the player come first, so that no number of checked lists crowds them out.
    std::ranges::sort(places, std::greater(), [games](std::size_t index) {
        return std::pair{!games[index].finished() && !games[index].help().moveList, index};
    });
    places.resize(std::min(places.size(), mostShown));

    QVariantList rows;
    for (const std::size_t index : places) {
        const Game& other = games[index];
        const int disks = other.puzzle().disks();
        const QString label = other.finished() ? tr("%n disk(s), solved in %1", nullptr, disks)
                                               : tr("%n disk(s), unfinished after %1", nullptr, disks);
        const QString note = other.help().moveList ? tr("move list") : Words::clock(other.elapsed());
        rows << QVariantMap{{"label", QStringLiteral("%1 (%2)").arg(label.arg(Words::moves(other.length())), note)},
                            {"index", static_cast<int>(index)}};
    }
    return rows;
}

void GameModel::resume(int index) {
    if (index >= 0 && index < std::ssize(m_session.games()))
        apply(Change::OtherGame, [&] { m_session.resume(static_cast<std::size_t>(index)); });
}

QString GameModel::puzzle() const {
    return Words::text(game().puzzle());
}

QString GameModel::goal() const {
    return Words::text(game().puzzle().goal);
}

int GameModel::goalRod() const {
    const std::optional<Rod> rod = game().puzzle().goal.towerRod();
    return rod ? static_cast<int>(*rod) : -1;
}

QString GameModel::moves() const {
    return Words::number(game().cursor());
}

QString GameModel::toGo() const {
    return Words::number(game().toGo());
}

QString GameModel::bestPossible() const {
    return Words::number(game().bestPossible());
}

qreal GameModel::progress() const {
    return fractionOf(game().cursor(), game().length());
}

} // namespace hanoi
