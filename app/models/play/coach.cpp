#include "play/coach.h"

#include "core/review.h"
#include "play/play_words.h"

namespace hanoi {

using Kind = Event::Kind;

Coach::Coach(GameModel& game, AutoSolver& solver, Playback& playback, Outcome& outcome)
    : m_game(game), m_solver(solver), m_playback(playback), m_outcome(outcome), m_line(*game.line()) {
    const BoardModel* board = game.board();
    connect(&game, &Activity::happened, this, &Coach::follow);
    connect(&playback, &Playback::changed, this, [this, board] {
        if (m_lastChange.by == Mover::Solver && board->held() == 0 && !board->hint())
            describe();
    });
    describe();
}

void Coach::hint() {
    const BoardModel& board = *m_game.board();
    if (const std::optional<Move> shown = board.hint()) {
        m_game.propose(*shown);
    } else if (const std::optional<Hint> best = hintFor(board.position(), m_game.puzzle().goal)) {
        m_game.showHint(best->move());
        Message message = PlayWords::hint(*best);
        message.offers = {{tr("Play it"), [this] { hint(); }, true}};
        m_line.show(std::move(message));
    }
}

void Coach::showBetter(int row) {
    m_game.seek(m_game.game().startOf(std::min<std::size_t>(std::max(row, 0), m_game.game().turns().size())));
    hint();
}

void Coach::backToFirstMistake() {
    if (const std::optional<Count> moves = firstMistake(m_game.game())) {
        m_game.seek(*moves);
        m_line.show({MessageLine::Advice, tr("Every move up to here was best. What else could you play?"),
                     tr("Your later moves can be redone until you make a different one.")});
    }
}

void Coach::follow(const Event& event) {
    if (event.changesPosition()) {
        m_lastChange = event;
        m_outcome.follow(event);
    }
    if (event.kind == Kind::Refused)
        m_line.show(PlayWords::refusal(event.refusal));
    else if (m_game.board()->hint())
        return;
    else if (event.kind == Kind::Lifted)
        m_line.show({MessageLine::Plain, tr("Holding disk %1.").arg(event.disk), tr("Choose the rod to put it on.")});
    else
        describe();
    if (event.kind == Kind::Won)
        emit won();
}

void Coach::describe() {
    const Game& game = m_game.game();
    if (const std::optional<GameModel::Verdict>& verdict = m_game.verdict()) {
        m_line.show(verdict->message);
        if (game.cursor() == game.length())
            m_game.board()->showBlocker(verdict->blocker);
    } else if (game.solved()) {
        m_line.show(m_outcome.message());
    } else if (game.cursor() == 0) {
        m_line.show({MessageLine::Plain, PlayWords::goal(game.puzzle()), PlayWords::rules()});
    } else if (m_lastChange.kind == Kind::Replaced) {
        m_line.show({MessageLine::Plain, tr("Your game is as you left it."), PlayWords::goal(game.puzzle())});
    } else if (game.turns()[game.turnAfter(game.cursor() - 1)].by == Mover::Solver) {
        m_line.show(solverAtWork());
    } else {
        const QString last = PlayWords::moved(game.moveAfter(game.cursor() - 1));
        m_line.show(
            {MessageLine::Plain,
             m_lastChange.kind == Kind::Jumped ? tr("After move %1: %2").arg(Words::number(game.cursor()), last) : last,
             PlayWords::goal(game.puzzle())});
    }
}

Message Coach::solverAtWork() {
    const Game& game = m_game.game();
    const bool skipping = m_playback.skipping();
    return {MessageLine::Plain,
            skipping ? tr("Skipping ahead.") : PlayWords::moved(game.moveAfter(game.cursor() - 1)),
            skipping ? tr("The smallest disks travel as one.") : tr("The solver's move. Pick up a disk to take over."),
            {{tr("Back"), [this] { m_game.undo(); }},
             {tr("Step"), [this] { m_solver.step(); }},
             {tr("Skip to the end"), [this] { m_solver.skipToEnd(); }}}};
}

} // namespace hanoi
