#include "play/coach.h"

#include "play/play_words.h"

namespace hanoi {

using Change = GameModel::Change;

Coach::Coach(GameModel& game, AutoSolver& solver, Playback& playback, RecordBook& records)
    : m_game(game), m_solver(solver), m_playback(playback), m_records(records) {
    const BoardModel* board = game.board();
    connect(&game, &GameModel::changed, this, &Coach::follow);
    connect(board, &BoardModel::refused, this, [this](const Refusal& why) { m_line.show(PlayWords::refusal(why)); });
    connect(board, &BoardModel::returned, this, [this, board] {
        if (!board->hint())
            describe();
    });
    connect(board, &BoardModel::pickedUp, this, [this, board](int disk) {
        if (!board->hint())
            m_line.show({MessageLine::Plain, tr("Holding disk %1.").arg(disk), tr("Choose the rod to put it on.")});
    });
    connect(&playback, &Playback::changed, this, [this, board] {
        if (m_lastChange == Change::SolverMove && board->held() == 0 && !board->hint())
            describe();
    });
    describe();
}

void Coach::hint() {
    BoardModel& board = *m_game.board();
    if (const std::optional<Move> shown = board.hint()) {
        m_game.play(*shown);
    } else if (const std::optional<Hint> best = hintFor(board.position(), m_game.game().puzzle().goal)) {
        m_playback.pause();
        m_game.noteHelp(&HelpUsed::hint);
        board.putBack();
        board.showHint(best->move());
        Message message = PlayWords::hint(*best);
        message.offers = {{tr("Play it"), [this] { hint(); }}};
        m_line.show(std::move(message));
    }
}

void Coach::inviteRetry() {
    m_line.show({MessageLine::Advice, tr("Every move up to here was best. What else could you play?"),
                 tr("Your later moves can be redone until you make a different one.")});
}

void Coach::pin(Message message, int blocker) {
    m_pinned = std::move(message);
    m_pinnedBlocker = blocker;
    describe();
}

void Coach::follow(Change change) {
    m_lastChange = change;
    m_recordNews.clear();
    if (change != Change::Seek)
        m_pinned.reset();
    const bool isWin = m_game.solved() && (change == Change::PlayerMove || change == Change::SolverMove);
    if (isWin)
        m_recordNews = m_records.addWin(m_game.game());
    describe();
    if (isWin)
        emit won();
}

void Coach::describe() {
    const Game& game = m_game.game();
    if (m_pinned) {
        m_line.show(*m_pinned);
        if (game.cursor() == game.length())
            m_game.board()->showBlocker(m_pinnedBlocker);
    } else if (game.solved()) {
        m_line.show(win());
    } else if (game.cursor() == 0) {
        m_line.show({MessageLine::Plain, PlayWords::goal(game.puzzle()), PlayWords::rules()});
    } else if (m_lastChange == Change::OtherGame) {
        m_line.show({MessageLine::Plain, tr("Your game is as you left it."), PlayWords::goal(game.puzzle())});
    } else if (game.turns()[game.turnAfter(game.cursor() - 1)].by == Mover::Solver) {
        m_line.show(solverAtWork());
    } else {
        const QString last = PlayWords::moved(game.moveAfter(game.cursor() - 1));
        m_line.show(
            {MessageLine::Plain,
             m_lastChange == Change::Seek ? tr("After move %1: %2").arg(Words::number(game.cursor()), last) : last,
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

Message Coach::win() {
    Message message = PlayWords::win(m_game.game());
    if (!m_recordNews.isEmpty())
        message.detail += u' ' + m_recordNews;
    if (const int disks = m_game.disks(); m_game.begun() && disks < maxDisks)
        message.offers = {{tr("One more disk"), [this, disks] { m_game.start(Game(Puzzle::classic(disks + 1))); }}};
    return message;
}

} // namespace hanoi
