#include "play/game_model.h"

#include "app/storage/autosave.h"
#include "common/words.h"

namespace hanoi {

using Kind = Event::Kind;

GameModel::GameModel(Playback& playback, const QString& settingsFile)
    : Activity(QStringLiteral("play")), m_playback(playback), m_settings(settingsFile) {
    board()->show(game().position());
    connect(&m_settings, &PlaySettings::showPanelsChanged, this, &GameModel::changed);
    connect(&m_settings, &PlaySettings::showToGoChanged, this, &GameModel::changed);
    connect(&m_search, &RouteSearch::found, this, &GameModel::changed);
    connect(board(), &BoardModel::handled, this, [this](const Event& event) {
        if (event.kind == Event::Kind::Refused && event.disk != 0) {
            addTime();
            shown().game().noteRefusal(event.refusal);
            emit noted();
        }
    });
    connect(&m_clock, &GameClock::due, this, [this] {
        addTime();
        m_clock.runFor(game());
        emit ticked();
    });
}

void GameModel::addTime() {
    shown().game().setElapsed(game().elapsed() + m_clock.lap());
}

HelpUsed& GameModel::help() {
    if (!game().finished())
        return shown().game().help();
    return m_helpSinceTheEnd ? *m_helpSinceTheEnd : m_helpSinceTheEnd.emplace(game().help());
}

void GameModel::apply(Event event, const std::function<void()>& edit) {
    m_playback.interrupt();
    addTime();
    const std::size_t current = m_session.current();
    edit();
    if (event.kind == Kind::Jumped && current != m_session.current())
        event.kind = Kind::Replaced;
    if (event.kind == Kind::Replaced) {
        m_revealsToGo = m_revealsPanels = false;
        m_helpSinceTheEnd.reset();
    }
    if (event.kind == Kind::Moved) {
        event.disk = game().moveAfter(game().cursor() - 1).disk;
        event.kind = solved() ? Kind::Won : Kind::Moved;
    }
    help().panels |= panelsHelp();
    m_clock.runFor(game());
    m_search.lookAt(game());
    board()->show(game().position(), puzzle().rules);
    report(event);
    emit ticked();
}

void GameModel::replace(const std::function<void()>& edit) {
    // The review of a win or a list closes with it. Left open, it would count as help in the next game.
    if (m_list || (begun() && game().finished()))
        showPanels(false);
    apply({Kind::Replaced}, [&] {
        m_list.reset();
        m_verdict.reset();
        edit();
    });
}

void GameModel::advance(Mover by, const std::function<void(Game&)>& move) {
    apply({.kind = Kind::Moved, .by = by}, [&] {
        m_verdict.reset();
        shown().commit();
        HelpUsed& used = shown().game().help();
        used = std::exchange(m_helpSinceTheEnd, {}).value_or(used);
        used.panels |= showsPanels() && by == Mover::Player;
        used.toGo |= m_revealsToGo;
        move(shown().game());
    });
}

bool GameModel::panelsHelp() const {
    return showsPanels() && (begun() || rated()) && !solved();
}

void GameModel::noteHelp(bool HelpUsed::* kind) {
    if (!std::exchange(help().*kind, true))
        emit changed();
}

const Game* GameModel::latestGame(const std::function<bool(const Game&)>& wanted) const {
    const std::span<const Game> games = m_session.games();
    const auto found = std::ranges::find_if(games.rbegin(), games.rend(), wanted);
    return found == games.rend() ? nullptr : &*found;
}

void GameModel::restore(std::vector<Game> games) {
    replace([&] { m_session = Session(std::move(games)); });
}

void GameModel::start(Game game) {
    replace([&] { m_session.start(std::move(game)); });
}

void GameModel::resume(int index) {
    if (index >= 0 && index < std::ssize(m_session.games()))
        replace([&] { m_session.resume(static_cast<std::size_t>(index)); });
}

void GameModel::showList(Game list, Verdict verdict) {
    apply({Kind::Replaced}, [&] {
        m_list.emplace(std::move(list));
        m_verdict = std::move(verdict);
    });
    showPanels(true);
    bringForward();
}

void GameModel::closeList() {
    if (m_list)
        replace([] {});
}

void GameModel::propose(const Move& move) {
    advance(Mover::Player, [&](Game& game) { game.play(move.from, move.to); });
}

void GameModel::follow(const Route& route, const Count& moves) {
    advance(Mover::Solver, [&](Game& game) { game.follow(route, moves); });
}

void GameModel::noteHint(const Move& move) {
    m_playback.pause();
    noteHelp(&HelpUsed::hint);
    board()->pull(0);
    report({Kind::Hinted, move.disk});
}

Puzzle GameModel::scrambled(const Puzzle& like, GoalKind goal) {
    return hanoi::scramble(like.disks(), goal, choice(m_settings.scrambleReach, Reach::Far), m_random, like.rules);
}

void GameModel::scramble() {
    Game next(scrambled(puzzle(), choice(m_settings.scrambleGoal, GoalKind::AnyPosition)));
    next.setOrigin("scramble");
    start(std::move(next));
}

bool GameModel::rated() const {
    return game().origin().starts_with("journey/") || game().origin().starts_with("daily/");
}

void GameModel::showToGo(bool shown) {
    if (!rated()) {
        m_settings.set(&PlaySettings::showToGo, shown);
        return;
    }
    m_revealsToGo = shown;
    if (shown && !solved())
        noteHelp(&HelpUsed::toGo);
    emit changed();
}

void GameModel::showPanels(bool shown) {
    if (rated())
        m_revealsPanels = shown;
    else
        m_settings.set(&PlaySettings::showPanels, shown);
    if (panelsHelp())
        noteHelp(&HelpUsed::panels);
    emit changed();
}

void GameModel::seek(const Count& moves) {
    apply({Kind::Jumped}, [&] { shown().game().seek(moves); });
}

void GameModel::undo() {
    if (m_list && !m_list->canUndo())
        closeList();
    else
        apply({Kind::Jumped}, [this] { shown().undo(); });
}

void GameModel::redo() {
    apply({Kind::Jumped}, [this] { shown().redo(); });
}

void GameModel::restart() {
    Game again(puzzle());
    again.setOrigin(game().origin());
    if (begun() || helped())
        start(std::move(again));
    else
        seek(0);
}

void GameModel::scrub(qreal fraction) {
    seek(shareOf(game().length(), fraction));
}

QVariantList GameModel::otherGames() const {
    const std::span<const Game> games = m_session.games();
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < games.size(); ++index) {
        if ((m_list || index != m_session.current()) && !games[index].turns().empty())
            places.push_back(index);
    }
    // Unfinished games come first, as they do when the autosave chooses which to keep.
    std::ranges::sort(places, std::greater(),
                      [games](std::size_t index) { return std::pair{!games[index].finished(), index}; });
    places.resize(std::min(places.size(), storage::Autosave::maxOtherGames));

    QVariantList rows;
    for (const std::size_t index : places) {
        const Game& other = games[index];
        const int disks = other.puzzle().disks();
        const QString label = other.finished() ? tr("%n disk(s), solved in %1", nullptr, disks)
                                               : tr("%n disk(s), unfinished after %1", nullptr, disks);
        QStringList notes{Words::rules(other.puzzle().rules),
                          other.help().moveList ? tr("move list") : Words::clock(other.elapsed())};
        notes.removeAll(QString());
        const QString note = notes.join(u", ");
        rows << QVariantMap{{"label", QStringLiteral("%1 (%2)").arg(label.arg(Words::moves(other.length())), note)},
                            {"index", static_cast<int>(index)}};
    }
    return rows;
}

QString GameModel::rulesName() const {
    const QString name = Words::rules(puzzle().rules);
    return name.left(1).toUpper() + name.mid(1);
}

QString GameModel::time() const {
    return Words::clock(game().elapsed());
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
    return Words::distance(game().movesLeft());
}

QString GameModel::bestPossible() const {
    return Words::distance(game().fewestMoves());
}

qreal GameModel::progress() const {
    return fractionOf(game().cursor(), game().length());
}

} // namespace hanoi
