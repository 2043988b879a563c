#pragma once

#include "core/count.h"
#include "core/rules.h"

#include <chrono>
#include <span>
#include <vector>

namespace hanoi {

using Milliseconds = std::chrono::milliseconds;

enum class Mover : std::uint8_t { Player, Solver };

/// One move of the player's, or a run of the solver of any length.
struct Turn {
    Count end;         ///< The moves made when it ends.
    Position after;    ///< The position then.
    Milliseconds time; ///< The game's clock then.
    Mover by;

    bool operator==(const Turn&) const = default;
};

/// What keeps a win from counting as a record.
struct HelpUsed {
    bool hint = false;
    bool solver = false;
    bool panels = false;   ///< The map or the review.
    bool moveList = false; ///< The moves were read, not played.

    [[nodiscard]] bool any() const { return hint || solver || panels || moveList; }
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
    [[nodiscard]] std::uint64_t bestPossible() const;
    [[nodiscard]] std::uint64_t toGo() const;

    [[nodiscard]] const Count& cursor() const { return m_cursor; }
    [[nodiscard]] Count length() const { return startOf(m_turns.size()); }
    [[nodiscard]] std::span<const Turn> turns() const { return m_turns; }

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

    /// Makes up to `moves` best moves from the cursor, in constant memory. The later moves go.
    void solve(std::uint64_t moves);

    /// Puts the cursor after `moves` moves, or at the end.
    void seek(const Count& moves);

    /// The core has no clock: its owner tells it the time played, which new turns are stamped with.
    [[nodiscard]] Milliseconds elapsed() const { return m_elapsed; }
    void setElapsed(Milliseconds elapsed) { m_elapsed = elapsed; }

    [[nodiscard]] const HelpUsed& help() const { return m_help; }
    HelpUsed& help() { return m_help; }

    bool operator==(const Game&) const = default;

private:
    void dropLaterMoves();

    Puzzle m_puzzle;
    std::vector<Turn> m_turns;
    Count m_cursor;
    Position m_position;
    Milliseconds m_elapsed{0};
    HelpUsed m_help;
};

} // namespace hanoi
