#include "play/coach.h"

#include "core/review.h"
#include "play/hint_words.h"
#include "play/play_words.h"

namespace hanoi {

using Kind = Event::Kind;

Coach::Coach(GameModel& game, AutoSolver& solver, Playback& playback, Outcome& outcome)
    : m_game(game), m_outcome(outcome), m_commentary(game, solver, playback, outcome) {
    connect(&game, &Activity::happened, this, &Coach::follow);
    connect(game.line(), &MessageLine::changed, this, &Coach::changed);
    const auto refresh = [this] {
        if (m_game.board()->held() == 0 && !m_hinted)
            describe();
    };
    connect(&playback, &Playback::changed, this, [this, refresh] {
        if (m_lastChange.by == Mover::Solver)
            refresh();
    });
    connect(game.search(), &RouteSearch::found, this, [this, refresh] {
        if (m_game.solved())
            refresh();
    });
    describe();
}

void Coach::advise(const std::function<void(const Hint&)>& give) {
    const bool waits = m_game.search()->whenReady([this, give] {
        if (const std::optional<Hint> best = m_game.solver().hint(m_game.game().position())) {
            m_game.noteHint(best->move());
            give(*best);
        }
    });
    if (waits)
        m_game.line()->show({MessageLine::Advice, tr("Thinking…"), tr("You can go on moving meanwhile.")});
}

MessageLine::Offer Coach::playIt() {
    return {tr("Play it"), [this] { hint(); }, true};
}

void Coach::showMove(const Hint& best) {
    m_hinted = best.move();
    m_explanation.end();
    const DiskSet reasons = best.chain.size() > 1 ? HintWords::namedIn(best, best.chain.size() - 2) : 0;
    m_game.board()->mark({.arrow = best.move(), .named = reasons | only(best.chain.front().disk)});
    Message message = HintWords::hint(best);
    message.offers = {playIt(), {tr("Why?"), [this] { why(); }}};
    m_game.line()->show(std::move(message));
}

std::optional<Move> Coach::shownMove() const {
    return m_hinted == m_game.board()->marks().arrow ? m_hinted : std::nullopt;
}

void Coach::hint() {
    if (const std::optional<Move> move = shownMove())
        m_game.propose(*move);
    else
        advise([this](const Hint& best) { showMove(best); });
}

void Coach::nudge() {
    advise([this](const Hint& best) {
        if (!m_nudges.deepen(best)) {
            showMove(best);
            return;
        }
        m_hinted.reset();
        m_reached.reset();
        m_explanation.end();
        describe();
    });
}

bool Coach::nudgedOut() const {
    const std::optional<Hint> best = shownMove() ? m_game.solver().hint(m_game.game().position()) : std::nullopt;
    return best && !Nudges(m_nudges).deepen(*best);
}

void Coach::why() {
    if (m_explanation.showing()) {
        m_explanation.next();
        return;
    }
    advise([this](const Hint& best) {
        m_hinted = best.move();
        m_explanation.begin(best, playIt());
    });
}

bool Coach::dismiss() {
    if (!m_game.search()->stopWaiting() && !m_hinted && m_nudges.current() == nullptr)
        return false;
    m_hinted.reset();
    m_reached.reset();
    m_explanation.end();
    m_nudges.clear();
    describe();
    return true;
}

void Coach::showBetter(int row) {
    m_game.seek(m_game.game().startOf(std::min<std::size_t>(std::max(row, 0), m_game.game().turns().size())));
    hint();
}

void Coach::backToFirstMistake() {
    if (const std::optional<Count> moves = firstMistake(m_game.game())) {
        m_game.seek(*moves);
        // With more rods, some of the earlier moves may not have been judged.
        const bool allBest = wasteIsKnown(m_game.game(), *moves) && wasteAfter(m_game.game(), *moves) == 0;
        m_game.line()->show({MessageLine::Advice,
                             allBest ? tr("Every move up to here was best. What else could you play?")
                                     : tr("Your next move was not the best. What else could you play?"),
                             tr("Your later moves can be redone until you make a different one.")});
    }
}

void Coach::follow(const Event& event) {
    if (event.changesPosition()) {
        m_lastChange = event;
        m_outcome.follow(event);
        if (event.kind == Kind::Replaced || event.by == Mover::Solver || m_game.solved())
            m_nudges.clear();
        m_reached = m_nudges.check(m_game.game().position());
    }
    if (event.changesPosition() || event.kind == Kind::Refused) {
        m_hinted.reset();
        m_explanation.end();
    }
    // Help stays up while the player picks up a disk to follow it.
    if (m_hinted || event.kind == Kind::Hinted)
        return;
    if (event.kind == Kind::Lifted) {
        if (m_nudges.current() == nullptr)
            m_game.line()->show(m_commentary.holding(event.disk));
    } else if (event.kind == Kind::Refused) {
        if (m_game.board()->marks().arrow)
            m_game.board()->mark({});
        m_game.line()->show(PlayWords::refusal(event.refusal, m_game.puzzle().rules));
    } else {
        describe();
    }
    if (event.kind == Kind::Won && event.by == Mover::Player)
        emit playerWon();
}

void Coach::describe() {
    const Game& game = m_game.game();
    Message message = m_commentary.message(m_lastChange);
    Marks marks = m_commentary.marks();
    if (const Nudges::SubGoal* goal = m_nudges.current()) {
        message = HintWords::nudge(*goal);
        marks = {
            .ghosts = smallest(goal->move.disk - 1), .ghostPlaces = goal->position, .named = only(goal->move.disk)};
    } else if (m_lastChange.kind == Kind::Moved && message.offers.empty() && m_commentary.goingInCircles()) {
        message.detail = tr("You have been here before. Would an idea help?");
        message.offers = {{tr("Nudge me"), [this] { nudge(); }}};
    }
    if (m_reached) {
        message = HintWords::reached(*m_reached);
        marks.ringed = m_reached->move.disk;
    }
    m_game.board()->mark(marks);
    if (m_game.verdict() && game.cursor() == game.length())
        m_game.board()->showBlocker(m_game.verdict()->blocker);
    m_game.line()->show(std::move(message));
}

} // namespace hanoi
