#pragma once

#include "core/movelist/options.h"
#include "core/route.h"
#include "core/rules.h"

namespace hanoi::movelist {

enum class Verdict : std::uint8_t { Optimal, Solved, Unfinished, Illegal, Unreadable };

struct RodPair {
    Rod from;
    Rod to;
};

/// One way to read a list.
struct Style {
    RodNames rods;
    Columns columns;
    bool disksFromZero = false;

    std::vector<std::string> names{}; ///< Of all the rods, as the list spells them.
    bool goalAssumed = false;         ///< The names don't tell which rod is the goal.
    bool disksFromLargest = false;
    int smallestLabel = 1; ///< The list's number for the smallest disk.
    bool boards = false;   ///< The list shows the board after each move.

    [[nodiscard]] std::string nameOf(Rod rod) const {
        return indexOf(rod) < names.size() ? names[indexOf(rod)] : std::string{letterOf(rod)};
    }
    [[nodiscard]] int labelOf(int disk) const { return smallestLabel + (disksFromLargest ? 1 - disk : disk - 1); }

    /// The names as --rods takes them.
    [[nodiscard]] std::string rodList() const {
        std::string text = toText(rods);
        for (std::size_t rod = rods.size(); rod < names.size(); ++rod)
            text += ',' + names[rod];
        return text;
    }
};

/// The first thing wrong with a list.
struct Fault {
    enum class Kind : std::uint8_t {
        // With one move
        Refused,
        Incomplete,
        NotARod,
        NoSuchDisk,
        WrongDisk,
        // With the whole list
        NoMoves,
        UnknownRods,
        Ambiguous,
        NotText,
        TooDeep,
        StrayLine, ///< A line of another shape names two rods, and may or may not be a move.
        LaterList, ///< What follows a list may be another, or only a remark.
        NoSource,  ///< A table lacks that column.
        NoTarget,
        NotOneMove,   ///< With one move again: a board is not one move from the last.
        OtherPuzzle,  ///< A saved game is not of the puzzle that was given.
        TooLong,      ///< A saved game has more moves than a report can count.
        UnclearSlots, ///< Which of a line's numbers make the move.
        OutOfOrder,   ///< The moves are set in columns.
        Wrapped,      ///< Lines end in the middle of a move's words.
        LoneMove,     ///< With no puzzle given, one move may be one disk's solution, or part of a longer list.
        NamedDisks,   ///< Moves with no source name their disks, and no tower shows which is which.
        StrayBoard,   ///< Where a list of boards fails, text that was passed over may be one more.
        HeadOrMove,   ///< A first row such as "source,target" may name the columns or the rods.
    };

    explicit Fault(Kind what = Kind::NoMoves, std::uint64_t where = 0) : kind(what), line(where) {}

    Kind kind;
    std::uint64_t line; ///< From 1, or 0 if no line is at fault.
    std::string text;   ///< That line, shortened and printable.
    Refusal refusal;    ///< For Refused. For WrongDisk, the rod and its top disk.
    int namedDisk = 0;  ///< For WrongDisk. Like all disks here, it counts from 1.

    std::uint64_t end = 0;            ///< The offset in the input where the faulty move's text ends.
    std::optional<RodPair> attempt{}; ///< The move that was tried, if it names two rods.
};

struct Alternative {
    Style style;
    Verdict verdict;
};

/// The first few of some lines' numbers.
struct LineNumbers {
    std::vector<std::uint64_t> first;
    std::uint64_t count = 0;

    void add(std::uint64_t line) {
        if (!first.empty() && first.back() == line)
            return;
        if (++count <= 5)
            first.push_back(line);
    }
};

/// Disks 1 to `disks`, which the recursion carries from one rod to another in these moves.
struct SubTower {
    int disks = 1;
    Rod from = Rod::A;
    std::optional<Rod> to; ///< Unknown if the list has left the best route before.
    std::uint64_t firstMove = 1;
    std::uint64_t lastMove = 1;
};

/// What a list does, as data for the window and the command line to put into words.
struct Report {
    Verdict verdict = Verdict::Unreadable;
    std::optional<Fault> fault{};            ///< If illegal or unreadable.
    std::vector<Alternative> alternatives{}; ///< If the fault is Ambiguous.
    Style style{};
    std::uint64_t linesPassedOver = 0;

    std::optional<Puzzle> puzzle{}; ///< Missing only if none was given and the list is unreadable.
    bool puzzleAssumed = false;
    Position position{}; ///< After the legal moves.
    std::uint64_t moves = 0;
    std::uint64_t optimal = 0;
    std::uint64_t toGo = 0;
    std::vector<RodPair> kept{};                 ///< The first Options::movesToKeep legal moves.
    std::optional<std::uint64_t> firstMistake{}; ///< The number of the first of those that wastes any.

    Distance fewest{}; ///< `optimal` and `toGo` in full: those two stop at 2^64 - 1.
    Distance left{};
    std::vector<std::uint64_t> keptEnds{};  ///< The offset in the input where each kept move's text ends.
    std::optional<Move> expected{};         ///< A best move where the legal moves end, if that is proved.
    std::optional<Move> insteadOfMistake{}; ///< The same before the first mistake.
    std::optional<SubTower> failedTower{};  ///< The smallest that an illegal or unfinished list fails to move.

    std::uint64_t firstLine = 0; ///< Of the list that was judged, which is the last in the input.
    std::uint64_t lastLine = 0;
    std::uint64_t listsBefore = 0;
    std::uint64_t listed = 0;                  ///< Its moves, legal or not.
    LineNumbers rodLinesPassed{};              ///< Lines that name two rods, but are no moves.
    LineNumbers rewordedLines{};               ///< Moves in other words than the rest.
    std::optional<std::uint64_t> wrongTotal{}; ///< A printed total that differs from `listed`.
    std::uint64_t crashLine = 0;
    std::string crash{}; ///< The line that tells of a crash, if there is one.

    [[nodiscard]] bool proved() const { return fewest.proved && left.proved; }

    /// 0 unless proved().
    [[nodiscard]] Count wasted() const { return proved() ? Count{moves} + left.moves - fewest.moves : 0; }

    /// The rod on which an unfinished list left the whole tower, if it took it somewhere.
    [[nodiscard]] std::optional<Rod> strayTower() const {
        return verdict == Verdict::Unfinished && puzzle && position != puzzle->start ? position.towerRod()
                                                                                     : std::nullopt;
    }
};

} // namespace hanoi::movelist
