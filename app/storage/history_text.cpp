#include "app/storage/history_text.h"

#include "app/storage/document.h"

#include <charconv>

namespace hanoi::storage {
namespace {

class History {
    Q_DECLARE_TR_FUNCTIONS(History)
};

template <typename Number>
std::optional<Number> numberIn(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

std::optional<Rod> rodNamed(char letter) {
    return letter >= 'A' && letter <= 'C' ? std::optional{static_cast<Rod>(letter - 'A')} : std::nullopt;
}

[[noreturn]] void failAtNextMove(const Game& game, const QString& sentence) {
    throw FileError(sentence.arg(toJson(game.length() + 1)));
}

void replayMove(Game& game, Rod from, Rod to) {
    const std::variant<Move, Refusal> result = game.play(from, to);
    const auto* refusal = std::get_if<Refusal>(&result);
    if (!refusal)
        return;
    switch (refusal->kind) {
    case Refusal::Kind::EmptyRod:
        failAtNextMove(game, History::tr("Move %2 is illegal: rod %1 is empty.").arg(letterOf(from)));
    case Refusal::Kind::SameRod:
        failAtNextMove(game, History::tr("Move %2 is illegal: it starts and ends on rod %1.").arg(letterOf(from)));
    case Refusal::Kind::LargerOnSmaller:
        failAtNextMove(
            game,
            History::tr("Move %3 is illegal: disk %1 can't go on disk %2.").arg(refusal->disk).arg(refusal->blocker));
    }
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

    if (const auto run = numberIn<std::uint64_t>(turn.substr(0, colon)); run && *run > 0) {
        if (*run > game.toGo())
            failAtNextMove(game, History::tr("The solver's run from move %1 is longer than the solution."));
        game.solve(*run);
        return true;
    }
    const std::optional<Rod> from = rodNamed(turn[0]);
    const std::optional<Rod> to = rodNamed(turn[1]);
    if (colon != 2 || !from || !to)
        return false;
    replayMove(game, *from, *to);
    return true;
}

} // namespace

std::string historyText(const Game& game) {
    std::string text;
    Milliseconds clock{0};
    for (std::size_t index = 0; const Turn& turn : game.turns()) {
        if (index > 0)
            text += ' ';
        if (turn.by == Mover::Player) {
            const Move move = moveBetween(game.positionBefore(index), turn.after);
            text += letterOf(move.from);
            text += letterOf(move.to);
        } else {
            text += std::to_string(static_cast<std::uint64_t>(turn.end - game.startOf(index)));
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
        const std::string_view turn = text.substr(0, text.find(' '));
        if (!replayTurn(game, turn))
            failAtNextMove(game, History::tr("Its history can't be read from move %1 on."));
        text.remove_prefix(std::min(turn.size() + 1, text.size()));
    }
    return game;
}

} // namespace hanoi::storage
