#include "journey/journey.h"

#include "core/journey/stars.h"
#include "journey/days.h"
#include "play/play_words.h"

#include <QLocale>

namespace hanoi {
namespace {

Game newGame(const Puzzle& puzzle, const QString& origin) {
    Game game(puzzle);
    game.setOrigin(origin.toStdString());
    return game;
}

bool earnsStars(const Game& game) {
    return stopOf(game) != nullptr || days::dayOf(game);
}

QString titleOfGame(const Game& game) {
    if (const JourneyStop* stop = stopOf(game))
        return stop->name;
    const std::optional<QDate> day = days::dayOf(game);
    return day ? QLocale().toString(*day) : QString();
}

/// Help taken before any move, such as a look at Learn, should not cost the stars of a later visit.
bool worthResuming(const Game& game) {
    return game.turns().empty() ? !game.help().any() : !game.finished();
}

} // namespace

Journey::Journey(const Places& places, GameModel& game, GameKeeper& keeper, Desk& desk)
    : m_game(game), m_desk(desk), m_players(places.dataFolder) {
    connect(&m_records, &RecordBook::failed, &desk, &Desk::complain);
    connect(&m_players, &Players::switched, this, [this, &keeper] {
        // This comes first, so that any trouble with the player's files is what stays on show.
        m_desk.notice()->show({MessageLine::Success, tr("Playing as %1.").arg(m_players.name())});
        m_records.open(m_players.folder());
        keeper.changeFolder(m_players.folder());
        welcome();
    });
    m_records.open(m_players.folder());
    if (m_players.folder() != places.dataFolder)
        keeper.changeFolder(m_players.folder());
}

QString Journey::title() const {
    return titleOfGame(m_game.game());
}

QString Journey::titleOf(int index) const {
    const std::span<const Game> games = m_game.session().games();
    return index >= 0 && index < std::ssize(games) ? titleOfGame(games[static_cast<std::size_t>(index)]) : QString();
}

QString Journey::chapter() const {
    if (const JourneyStop* stop = stopOf(m_game.game()))
        return itinerary().chapters[stop->chapter].name;
    return days::dayOf(m_game.game()) ? tr("Daily puzzle") : QString();
}

QString Journey::introduction() const {
    const JourneyStop* stop = stopOf(m_game.game());
    return stop == nullptr ? QString() : itinerary().chapters[stop->chapter].idea;
}

void Journey::welcome() {
    const Puzzle& first = itinerary().stops.front().puzzle;
    if (isNewcomer() && !m_game.canUndo() && m_game.game() == Game(first))
        m_game.restore({newGame(first, storage::journeyOrigin(first))});
}

void Journey::startStop(int index) {
    const Puzzle& puzzle = itinerary().stops.at(static_cast<std::size_t>(index)).puzzle;
    start(puzzle, storage::journeyOrigin(puzzle));
}

void Journey::startDaily(QDate day) {
    start(days::puzzle(day), days::origin(day));
}

void Journey::openCurrent() {
    if (m_game.rated() && !m_game.begun() && m_game.helped())
        m_game.restart();
    m_game.bringForward();
}

void Journey::openToday() {
    const QDate today = QDate::currentDate();
    if (!resume([today](const Game& game) { return days::dayOf(game) == today; }))
        startDaily(today);
}

void Journey::openFreePlay() {
    constexpr int firstTower = 4;
    if (!resume([](const Game& game) { return !earnsStars(game); }))
        start(Puzzle::classic(firstTower), {});
}

void Journey::start(const Puzzle& puzzle, const QString& origin) {
    // Only the latest try counts: one that was given up for a restart should not come back after a win.
    const Game* found = m_game.latestGame(
        [&](const Game& game) { return game.puzzle() == puzzle && game.origin() == origin.toStdString(); });
    if (found != nullptr && worthResuming(*found))
        m_game.takeUp(*found);
    else
        m_game.start(newGame(puzzle, origin));
    m_game.bringForward();
}

bool Journey::resume(const std::function<bool(const Game&)>& wanted) {
    const Game* found = m_game.latestGame(wanted);
    if (found != nullptr) {
        m_game.takeUp(*found);
        m_game.bringForward();
    }
    return found != nullptr;
}

bool Journey::takesText(const QString& line) {
    const std::optional<QDate> day = days::dayInResult(line);
    if (day)
        startDaily(*day);
    return day.has_value();
}

void Journey::follow(const Event& event) {
    m_recordNews.clear();
    if (event.kind == Event::Kind::Won && wonByPlayer(m_game.game()))
        m_recordNews = m_records.addWin(m_game.game(), stars());
    if (event.kind == Event::Kind::Replaced)
        emit gameChanged();
}

int Journey::stars() const {
    return earnsStars(m_game.game()) ? starsFor(m_game.game(), m_game.game().fewestMoves()) : 0;
}

Message Journey::message() {
    const Game& game = m_game.game();
    Message message = PlayWords::win(game);
    if (game.cursor() == 0)
        return message;
    message.stars = stars();
    message.detail = message.stars > 0 ? aboutStars() : (message.detail + u' ' + m_recordNews).trimmed();

    const auto restart = [this] { m_game.restart(); };
    const Count fewest = game.fewestMoves().moves;
    message.offers = onward();
    if (!wonByPlayer(game))
        message.offers.insert(message.offers.begin(), {tr("Now you try"), restart});
    else if (game.cursor() > fewest)
        message.offers.insert(message.offers.begin(), {tr("Try for %1").arg(Words::number(fewest)), restart});
    else if (message.stars > 0 && message.stars < mostStars)
        message.offers.insert(message.offers.begin() + 1, {tr("Try for three stars"), restart});
    message.offers.resize(std::min<std::size_t>(message.offers.size(), 2));
    message.offers.front().leads = true;
    return message;
}

QString Journey::aboutStars() const {
    const Count fewest = m_game.game().fewestMoves().moves;
    if (stars() == 1)
        return PlayWords::helpUsed(m_game.game().help()) + u' ' + tr("Do it on your own for a second star.");
    if (stars() == mostStars)
        return tr("The best possible, with no help and no undo!");
    if (m_game.game().cursor() == fewest)
        return tr("The best possible! Do it with no undo for a third star.");
    return tr("All on your own! Do it in %1 for a third star.").arg(Words::moves(fewest));
}

/// The ways on from a win, other than the same puzzle again. There is always one.
std::vector<Journey::Offer> Journey::onward() {
    const Game& game = m_game.game();
    const Puzzle puzzle = game.puzzle();
    if (stopOf(game) != nullptr)
        return {onwardInJourney()};
    if (const std::optional<QDate> day = days::dayOf(game); day && wonByPlayer(game)) {
        const QString line = days::resultLine(*day, game, stars());
        return {{tr("Copy the result"), [this, line] { m_desk.copy(line, tr("Copied: %1").arg(line)); }},
                onwardInJourney()};
    }
    const std::optional<Rod> from = puzzle.start.towerRod();
    const std::optional<Rod> to = puzzle.goal.towerRod();
    if (const int more = puzzle.disks() + 1; from && to && more <= maxDisks && game.origin().empty()) {
        const Puzzle larger{Position::tower(more, *from), Position::tower(more, *to), puzzle.rules};
        return {{tr("One more disk"), [this, larger] { m_game.start(larger); }}};
    }
    return {{game.origin() == "scramble" ? tr("Another scramble") : tr("Scramble"), [this] { m_game.scramble(); }}};
}

Journey::Offer Journey::onwardInJourney() {
    const std::vector<JourneyStop>& stops = itinerary().stops;
    const JourneyStop* here = stopOf(m_game.game());
    const JourneyStop* next = here != nullptr && here != &stops.back() ? here + 1 : m_home.firstOpenStop();
    if (next == nullptr || next == here) {
        if (here != nullptr)
            return {tr("Daily puzzle"), [this] { openToday(); }};
        return {tr("Free play"), [this] { openFreePlay(); }};
    }
    const auto take = [this, index = static_cast<int>(next - stops.data())] { startStop(index); };
    if (here == nullptr)
        return {tr("On with the journey"), take};
    return {next->chapter == here->chapter + 1 ? tr("Next chapter") : tr("Next puzzle"), take};
}

} // namespace hanoi
