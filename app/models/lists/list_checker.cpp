#include "lists/list_checker.h"

#include "common/words.h"

#include <QPromise>

namespace hanoi {
namespace {

using storage::ListRequest;
using storage::LoadedList;

/// A list is for the puzzle on the board if that is no tower puzzle, which could be inferred, and the list fits it.
LoadedList load(const QByteArray& bytes, const ListRequest& request, const Puzzle& onBoard,
                const std::function<bool(double)>& keepGoing) {
    if (request.puzzle || (onBoard.start.towerRod() && onBoard.goal.towerRod()))
        return storage::loadMoveList(bytes, request, keepGoing);
    LoadedList fitted = storage::loadMoveList(bytes, {onBoard, request.rods, request.columns}, keepGoing);
    if (fitted.cancelled || (fitted.game && fitted.game->solved()))
        return fitted;
    LoadedList inferred = storage::loadMoveList(bytes, request, keepGoing);
    const auto merit = [](const LoadedList& list) {
        return list.game ? std::pair{list.game->length(), list.game->solved()} : std::pair{Count{0}, false};
    };
    return std::move(merit(inferred) > merit(fitted) ? inferred : fitted);
}

} // namespace

ListChecker::ListChecker(GameModel& game, AutoSolver& solver, MessageLine& notice)
    : m_game(game), m_solver(solver), m_notice(notice) {
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &ListChecker::finish);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, [this](int percent) {
        if (percent > 0 && percent < 100 && !m_watcher.isCanceled())
            m_notice.show({MessageLine::Advice,
                           tr("Reading the move list… %1%").arg(percent),
                           m_name,
                           {{tr("Cancel"), [this] { m_watcher.cancel(); }}}});
    });
}

ListChecker::~ListChecker() {
    m_watcher.cancel();
}

void ListChecker::check(const QByteArray& bytes, const QString& name, const ListRequest& request) {
    m_watcher.cancel();
    m_bytes = bytes;
    m_name = name;
    m_puzzleGiven = request.puzzle.has_value();
    const auto promise = std::make_shared<QPromise<LoadedList>>();
    promise->setProgressRange(0, 100);
    promise->start();
    m_watcher.setFuture(promise->future());
    m_reader.start([promise, bytes, request, onBoard = m_game.game().puzzle()] {
        promise->addResult(load(bytes, request, onBoard, [&promise](double fraction) {
            promise->setProgressValue(static_cast<int>(fraction * 100));
            return !promise->isCanceled();
        }));
        promise->finish();
    });
}

void ListChecker::finish() {
    const QByteArray bytes = std::exchange(m_bytes, {});
    m_notice.clear();
    if (m_watcher.isCanceled())
        return;
    LoadedList list = m_watcher.future().takeResult();
    if (!m_name.isEmpty())
        list.headline = tr("%1: %2").arg(m_name, list.headline);
    if (list.game) {
        play(std::move(list), bytes);
        return;
    }
    Message problem{MessageLine::Trouble, list.headline, list.detail};
    for (const storage::ListChoice& reading : list.choices)
        problem.offers.push_back(
            {reading.label, [this, bytes, request = reading.request] { check(bytes, m_name, request); }});
    m_notice.show(std::move(problem));
}

QString ListChecker::doubtAbout(const Puzzle& inferred, const Puzzle& onBoard) {
    if (inferred == onBoard || inferred.disks() > onBoard.disks())
        return {};
    if (!onBoard.start.towerRod() || !onBoard.goal.towerRod())
        return tr("But it does not fit the puzzle that was on the board.");
    if (inferred.disks() < onBoard.disks())
        return tr("But the board had %n disk(s).", nullptr, onBoard.disks());
    if (inferred.start != onBoard.start)
        return {};
    return tr("But the board's goal was rod %1.").arg(Words::rod(onBoard.goal.rodOf(1)));
}

void ListChecker::play(LoadedList list, const QByteArray& bytes) {
    // The last few moves are played quickly, so the board is seen to stop where the list does.
    constexpr unsigned movesShown = 7;
    constexpr int brisk = 4;
    const Puzzle before = m_game.game().puzzle();
    Game& game = list.game.value();
    const Count moves = game.length();
    Message verdict{game.solved() && !list.illegal ? MessageLine::Success : MessageLine::Trouble, list.headline,
                    list.detail};
    if (moves > 0)
        verdict.offers = {{tr("Replay"), [this] { m_solver.replay(0); }}};
    if (const QString doubt = m_puzzleGiven ? QString() : doubtAbout(game.puzzle(), before);
        !doubt.isEmpty()) {
        verdict.headline += u' ' + doubt;
        verdict.tone = MessageLine::Trouble;
        verdict.offers.push_back(
            {tr("Use the board's puzzle"), [this, bytes, before] { check(bytes, m_name, {before, {}, {}}); }});
    }
    m_game.showList(std::move(game), {std::move(verdict), list.blocker});
    if (moves > 0)
        m_solver.replay(moves - std::min<Count>(moves, movesShown), brisk);
}

} // namespace hanoi
