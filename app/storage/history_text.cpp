#include "app/storage/history_text.h"

#include "app/storage/document.h"
#include "core/solvers/solvers.h"

#include <algorithm>
#include <charconv>

namespace hanoi::storage {
namespace {

class History {
    Q_DECLARE_TR_FUNCTIONS(History)
};

/// In the order of Refusal::Kind.
constexpr std::array<std::string_view, 4> refusalNames{"empty", "same", "larger", "forbidden"};

/// Cuts the text up to the next `separator` off the front of `text`.
std::string_view takeUpTo(char separator, std::string_view& text) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

template <typename Number>
std::optional<Number> numberIn(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

std::optional<RodStep> stepIn(std::string_view letters, const Rules& rules) {
    const auto isRod = [&](char letter) { return letter >= 'A' && letter <= letterOf(rules.lastRod()); };
    if (letters.size() != 2 || !std::ranges::all_of(letters, isRod))
        return std::nullopt;
    return RodStep{static_cast<Rod>(letters[0] - 'A'), static_cast<Rod>(letters[1] - 'A')};
}

[[noreturn]] void failAtNextMove(const Game& game, const QString& sentence) {
    throw FileError(sentence.arg(toJson(game.length() + 1)));
}

[[noreturn]] void failAsIllegal(const Game& game, const Refusal& refusal) {
    const char from = letterOf(refusal.from);
    switch (refusal.kind) {
    case Refusal::Kind::EmptyRod: failAtNextMove(game, History::tr("Move %2 is illegal: rod %1 is empty.").arg(from));
    case Refusal::Kind::SameRod:
        failAtNextMove(game, History::tr("Move %2 is illegal: it starts and ends on rod %1.").arg(from));
    case Refusal::Kind::Forbidden:
        failAtNextMove(game, History::tr("Move %3 is illegal: the rules allow no move from %1 to %2.")
                                 .arg(from)
                                 .arg(letterOf(refusal.to)));
    case Refusal::Kind::LargerOnSmaller: break;
    }
    failAtNextMove(
        game, History::tr("Move %3 is illegal: disk %1 can't go on disk %2.").arg(refusal.disk).arg(refusal.blocker));
}

void replayMove(Game& game, RodStep step, Mover by) {
    const std::variant<Move, Refusal> result = tryMove(game.position(), step.from, step.to, game.puzzle().rules);
    if (const auto* refusal = std::get_if<Refusal>(&result))
        failAsIllegal(game, *refusal);
    if (by == Mover::Player)
        game.play(step.from, step.to);
    else
        game.follow(Route({game.position(), game.position().after(std::get<Move>(result))}), 1);
}

/// Returns false if `turn` is not written as one.
bool replayTurn(Game& game, std::string_view turn) {
    const std::size_t colon = turn.find(':');
    if (colon == std::string_view::npos)
        return false;
    const auto pause = numberIn<Milliseconds::rep>(turn.substr(colon + 1));
    if (!pause || *pause < -game.elapsed().count() || *pause > (maxTime - game.elapsed()).count())
        return false;
    game.setElapsed(game.elapsed() + Milliseconds{*pause});

    std::string_view moves = turn.substr(0, colon);
    // A classic solution fits 64 bits, and so does a run in a file of version 1.
    const bool fits = !game.puzzle().rules.isClassic() || numberIn<std::uint64_t>(moves);
    if (const std::optional<Count> run = parseCount(moves); run && *run > 0 && fits) {
        const Route route = solverFor(game.puzzle())->fixedRoute(game.position());
        if (*run > route.length())
            failAtNextMove(game, History::tr("The solver's run from move %1 is longer than the solution."));
        game.follow(route, *run);
        return true;
    }
    const Mover by = moves.starts_with('*') ? Mover::Solver : Mover::Player;
    moves.remove_prefix(by == Mover::Solver ? 1 : 0);
    const std::optional<RodStep> step = stepIn(moves, game.puzzle().rules);
    if (step)
        replayMove(game, *step, by);
    return step.has_value();
}

std::optional<RefusedMove> refusedMoveIn(std::string_view entry, const Rules& rules) {
    const std::optional<RodStep> step = stepIn(takeUpTo(':', entry), rules);
    const auto name = std::ranges::find(refusalNames, takeUpTo(':', entry));
    const auto disk = numberIn<std::uint8_t>(takeUpTo(':', entry));
    const auto blocker = numberIn<std::uint8_t>(takeUpTo(':', entry));
    const std::optional<Count> moves = parseCount(takeUpTo(':', entry));
    const auto time = numberIn<Milliseconds::rep>(entry);
    if (!step || name == refusalNames.end() || !disk || !blocker || !moves || !time || *time < 0 ||
        *time > maxTime.count())
        return std::nullopt;
    const auto kind = static_cast<Refusal::Kind>(name - refusalNames.begin());
    return RefusedMove{Milliseconds{*time}, *moves, {kind, step->from, step->to, *disk, *blocker}};
}

} // namespace

std::string historyText(const Game& game) {
    std::string text;
    Milliseconds clock{0};
    for (std::size_t index = 0; const Turn& turn : game.turns()) {
        if (index > 0)
            text += ' ';
        if (turn.by == Mover::Player || turn.searched) {
            const Move move = moveBetween(game.positionBefore(index), turn.after);
            text += turn.searched ? "*" : "";
            text += letterOf(move.from);
            text += letterOf(move.to);
        } else {
            text += decimal(turn.end - game.startOf(index));
        }
        text += ':';
        text += std::to_string((turn.time - clock).count());
        clock = turn.time;
        ++index;
    }
    return text;
}

Game replayHistory(const Puzzle& puzzle, std::string_view text) {
    Game game(puzzle);
    while (!text.empty()) {
        if (!replayTurn(game, takeUpTo(' ', text)))
            failAtNextMove(game, History::tr("Its history can't be read from move %1 on."));
    }
    return game;
}

std::string_view refusalName(Refusal::Kind kind) {
    return refusalNames[static_cast<std::size_t>(kind)];
}

std::string refusalsText(const Game& game) {
    std::string text;
    for (const auto& [time, moves, refusal] : game.refusedMoves()) {
        text += std::string(text.empty() ? "" : " ") + letterOf(refusal.from) + letterOf(refusal.to);
        for (const std::string& part : {std::string(refusalName(refusal.kind)), std::to_string(refusal.disk),
                                        std::to_string(refusal.blocker), decimal(moves), std::to_string(time.count())})
            text += ':' + part;
    }
    return text;
}

void addRefusals(Game& game, std::string_view text) {
    while (!text.empty()) {
        const std::optional<RefusedMove> refused = refusedMoveIn(takeUpTo(' ', text), game.puzzle().rules);
        if (!refused)
            throw badField("refused");
        game.addRefusedMove(*refused);
    }
}

} // namespace hanoi::storage
