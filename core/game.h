#pragma once

#include "core/count.h"
#include "core/route.h"
#include "core/rules.h"
#include "core/shared_list.h"

#include <chrono>
#include <span>
#include <string>
#include <vector>

namespace hanoi {

using Milliseconds = std::chrono::milliseconds;

enum class Mover : std::uint8_t { Player, Solver };

/// One move, or a run of any length along the solver's fixed route.
struct Turn {
    Count end;         ///< The moves made when it ends.
    Position after;    ///< The position then.
    Milliseconds time; ///< The game's clock then.
    Mover by;
    bool searched = false; ///< One move of a route that the solver searched for, and so not a run.

    bool operator==(const Turn&) const = default;
};

/// A move that the player tried and the rules refused.
struct RefusedMove {
    Milliseconds time; ///< The game's clock then.
    Count moves;       ///< The moves made before it.
    Refusal refusal;

    bool operator==(const RefusedMove&) const = default;
};

/// What keeps a win from counting as a record.
struct HelpUsed {
    bool hint = false;
    bool solver = false;
    bool panels = false;   ///< The map or the review.
    bool moveList = false; ///< The moves were read, not played.
    bool toGo = false;     ///< "To go" was shown in a puzzle that starts with it hidden.
    bool lesson = false;   ///< Learn was opened on this game.

    [[nodiscard]] bool any() const { return hint || solver || panels || moveList || toGo || lesson; }
    bool operator==(const HelpUsed&) const = default;
};

/// A puzzle, the moves made in it, and a cursor among them. The moves after the cursor can be redone.
class Game {
public:
    explicit Game(const Puzzle& puzzle) : m_puzzle(puzzle), m_position(puzzle.start) {}

    [[nodiscard]] const Puzzle& puzzle() const { return m_puzzle; }
    [[nodiscard]] const Position& position() const { return m_position; }
    [[nodiscard]] bool solved() const { return m_position == m_puzzle.goal; }

    /// Whether the history ends at the goal, wherever the cursor is.
    [[nodiscard]] bool finished() const { return positionBefore(m_turns.size()) == m_puzzle.goal; }

    /// From the start, and from the cursor, as far as the solver knows now. Neither searches.
    [[nodiscard]] Distance fewestMoves() const;
    [[nodiscard]] Distance movesLeft() const;

    /// The same two as plain numbers, which is enough for the classic puzzle. They stop at 2^64 - 1.
    [[nodiscard]] std::uint64_t bestPossible() const;
    [[nodiscard]] std::uint64_t toGo() const;

    [[nodiscard]] const Count& cursor() const { return m_cursor; }
    [[nodiscard]] Count length() const { return startOf(m_turns.size()); }
    [[nodiscard]] std::span<const Turn> turns() const { return m_turns.items(); }

    /// The moves made, and the position, before a turn; turns().size() stands for the end.
    [[nodiscard]] Count startOf(std::size_t turn) const { return turn == 0 ? Count{0} : m_turns[turn - 1].end; }
    [[nodiscard]] const Position& positionBefore(std::size_t turn) const {
        return turn == 0 ? m_puzzle.start : m_turns[turn - 1].after;
    }

    /// The turn that holds the move after `moves` moves; turns().size() at the end.
    [[nodiscard]] std::size_t turnAfter(const Count& moves) const;
    [[nodiscard]] Position positionAfter(const Count& moves) const;
    [[nodiscard]] Move moveAfter(const Count& moves) const;

    /// Makes the player's move. The later moves stay if it is the next of them, and go if it is not.
    std::variant<Move, Refusal> play(Rod from, Rod to);

    /// Makes up to `moves` moves of a route that this puzzle's solver gave for position(). The later moves go.
    /// It takes constant memory unless the route was searched for.
    void follow(const Route& route, const Count& moves);

    /// Follows the best route that the solver knows now.
    void solve(std::uint64_t moves);

    /// Puts the cursor after `moves` moves, or at the end.
    void seek(const Count& moves);

    /// The core has no clock: its owner tells it the time played, which new turns are stamped with.
    [[nodiscard]] Milliseconds elapsed() const { return m_elapsed; }
    void setElapsed(Milliseconds elapsed) { m_elapsed = elapsed; }

    [[nodiscard]] const HelpUsed& help() const { return m_help; }
    HelpUsed& help() { return m_help; }

    /// Whether the cursor ever went back before the game was finished, or moves were dropped.
    [[nodiscard]] bool tookBack() const { return m_tookBack; }
    void noteTookBack() { m_tookBack = true; }

    /// The log of refused moves, oldest first. play() adds nothing to it: whoever refuses the player does.
    [[nodiscard]] std::span<const RefusedMove> refusedMoves() const { return m_refusedMoves; }
    void noteRefusal(const Refusal& refusal) { addRefusedMove({m_elapsed, m_cursor, refusal}); }
    void addRefusedMove(const RefusedMove& refused) { m_refusedMoves.push_back(refused); }

    /// Where the puzzle came from, such as a day's date, in a short text that only the window interprets.
    [[nodiscard]] const std::string& origin() const { return m_origin; }
    void setOrigin(std::string origin) { m_origin = std::move(origin); }

    bool operator==(const Game&) const = default;

private:
    [[nodiscard]] Route routeOfRun(std::size_t turn) const;
    [[nodiscard]] bool continuesLastRun(const Route& route, const Count& moves) const;
    void dropLaterMoves();

    Puzzle m_puzzle;
    SharedList<Turn> m_turns;
    Count m_cursor;
    Position m_position;
    Milliseconds m_elapsed{0};
    HelpUsed m_help;
    bool m_tookBack = false;
    std::vector<RefusedMove> m_refusedMoves;
    std::string m_origin;
};

} // namespace hanoi
