#include "lists/list_checker.h"

#include "common/words.h"
#include "lists/list_words.h"

#include <QFileInfo>
#include <QFontMetrics>

namespace hanoi {
namespace {

using storage::LoadedList;

/// A very long name would bury the verdict that follows it.
QString shortNameOf(const ListChecker::Request& request) {
    constexpr int mostLetters = 40;
    const QFontMetrics metrics{QFont()};
    const QString name = request.fromTable() ? request.row : QFileInfo(request.source.path).fileName();
    return metrics.elidedText(name, Qt::ElideMiddle, mostLetters * metrics.averageCharWidth());
}

/// A list is for the puzzle on the board if that could not be inferred from it, and the list fits it.
LoadedList load(const ListChecker::Request& request, const Puzzle& onBoard,
                const std::function<void(double)>& progress) {
    movelist::Options options = request.options;
    if (request.fromTable())
        return storage::loadOneOfMany(request.source, options, progress);
    if (options.puzzle || onBoard.isOfClassicTowers())
        return storage::loadMoveList(request.source, options, progress);
    options.puzzle = onBoard;
    LoadedList fitted = storage::loadMoveList(request.source, options, progress);
    if (fitted.game && fitted.game->solved())
        return fitted;
    LoadedList inferred = storage::loadMoveList(request.source, request.options, progress);
    const auto merit = [](const LoadedList& list) {
        return list.game ? std::pair{list.game->length(), list.game->solved()} : std::pair{Count{0}, false};
    };
    return std::move(merit(inferred) > merit(fitted) ? inferred : fitted);
}

/// Some lists must be printed anew, whatever the reader is told about them.
bool patternMayHelp(const LoadedList& list) {
    using enum movelist::Fault::Kind;
    constexpr std::array beyondHelp{NotText, TooDeep,    OtherPuzzle, TooLong,   OutOfOrder,
                                    Wrapped, NamedDisks, StrayBoard,  HeadOrMove};
    return !list.tooLong && std::ranges::count(beyondHelp, list.report.fault.value_or(movelist::Fault()).kind) == 0;
}

} // namespace

void ListChecker::check(const Request& request) {
    std::exchange(m_stop, {}).request_stop();
    Request stoppable = request;
    stoppable.options.stop = m_stop.get_token();
    m_reader.start([this, stoppable, onBoard = m_game.puzzle()] {
        const auto post = [&](const std::function<void()>& action) {
            QMetaObject::invokeMethod(this, [action, stop = stoppable.options.stop] {
                if (!stop.stop_requested())
                    action();
            });
        };
        int shown = 0;
        const auto list = std::make_shared<LoadedList>(load(stoppable, onBoard, [&](double fraction) {
            // A short list reports 0% and 50% in no time at all.
            if (const int percent = static_cast<int>(fraction * 100);
                percent != 50 && std::exchange(shown, percent) != percent && percent > 0)
                post([this, percent, name = QFileInfo(stoppable.source.path).fileName()] {
                    showProgress(percent, name);
                });
        }));
        post([this, list, stoppable] { finish(std::move(*list), stoppable); });
    });
}

void ListChecker::showProgress(int percent, const QString& name) {
    const auto cancel = [this] {
        m_stop.request_stop();
        m_notice.clear();
    };
    m_notice.show({MessageLine::Advice, tr("Reading the move list… %1%").arg(percent), name, {{tr("Cancel"), cancel}}});
}

QString ListChecker::doubtAbout(const Puzzle& inferred, const Puzzle& onBoard) {
    if (inferred == onBoard || inferred.disks() > onBoard.disks())
        return {};
    if (!onBoard.isOfClassicTowers())
        return tr("But it does not fit the puzzle that was on the board.");
    // The user has chosen more rods than the board has, so the list was not meant for it.
    if (inferred.rules != onBoard.rules)
        return {};
    if (inferred.disks() < onBoard.disks())
        return tr("But the board had %n disk(s).", nullptr, onBoard.disks());
    if (inferred.start != onBoard.start)
        return {};
    return tr("But the board's goal was rod %1.").arg(Words::rod(onBoard.goal.rodOf(1)));
}

void ListChecker::finish(LoadedList list, const Request& request) {
    const movelist::Report& report = list.report;
    m_notice.clear();
    if (!list.game) // Another list on the board could be taken for this one.
        m_game.closeList();
    Message verdict{ListWords::isSound(report) ? MessageLine::Success : MessageLine::Trouble, ListWords::headline(list),
                    ListWords::detail(list)};
    if (!list.fileError.isEmpty()) {
        m_notice.show({MessageLine::Trouble, list.fileError});
        return;
    }
    if (!request.source.path.isEmpty())
        verdict.headline = tr("%1: %2").arg(shortNameOf(request), verdict.headline);
    const auto offer = [&](const QString& label, const Request& other) {
        verdict.offers.push_back({label, [this, other] { check(other); }});
    };
    const auto toTable = [this, request] {
        m_notice.clear();
        emit tableWanted(request);
    };
    if (!list.game) {
        for (Request other = request; const movelist::Alternative& reading : report.alternatives) {
            other.options.setRodNames(reading.style.rodList());
            other.options.rules = Rules(static_cast<int>(reading.style.names.size()));
            other.options.columns = reading.style.columns;
            offer(ListWords::describe(reading.style), other);
        }
        if (patternMayHelp(list) && !request.fromTable())
            verdict.offers.push_back({tr("Pattern and rod names…"), toTable});
        m_notice.show(std::move(verdict));
        return;
    }

    const Count moves = list.game->cursor();
    if (moves > 0)
        verdict.offers.push_back({tr("Replay"), [this] { m_solver.replay(0); }});
    if (request.fromTable()) {
        verdict.offers.push_back({tr("All verdicts"), toTable});
    } else if (const QString doubt =
                   report.puzzleAssumed ? doubtAbout(list.game->puzzle(), m_game.puzzle()) : QString();
               !doubt.isEmpty()) {
        verdict.headline += u' ' + doubt;
        verdict.tone = MessageLine::Trouble;
        Request other = request;
        other.options.puzzle = m_game.puzzle();
        offer(tr("Use the board's puzzle"), other);
    }
    const movelist::Fault fault = report.fault.value_or(movelist::Fault());
    const int blocker = fault.kind == movelist::Fault::Kind::WrongDisk ? fault.refusal.disk : fault.refusal.blocker;
    m_game.showList(std::move(*list.game), {std::move(verdict), blocker});
    emit shown();

    // The last few moves are played quickly, so the board is seen to stop where the list does.
    constexpr unsigned movesShown = 7;
    constexpr int brisk = 4;
    if (moves > 0)
        m_solver.replay(moves - std::min<Count>(moves, movesShown), brisk);
}

} // namespace hanoi
