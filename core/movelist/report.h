#pragma once

#include "core/count.h"
#include "core/movelist/options.h"
#include "core/rules.h"

namespace hanoi::movelist {

enum class Verdict : std::uint8_t { Optimal, Solved, Unfinished, Illegal, Unreadable };

/// One way to read a list.
struct Style {
    RodNames rods;
    Columns columns;
    bool disksFromZero = false;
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
    };

    explicit Fault(Kind what = Kind::NoMoves, std::uint64_t where = 0) : kind(what), line(where) {}

    Kind kind;
    std::uint64_t line; ///< From 1, or 0 if no line is at fault.
    std::string text;   ///< That line, shortened and printable.
    Refusal refusal;    ///< For Refused. For WrongDisk, the rod and its top disk.
    int namedDisk = 0;  ///< For WrongDisk. Like all disks here, it counts from 1.
};

struct Alternative {
    Style style;
    Verdict verdict;
};

struct RodPair {
    Rod from;
    Rod to;
};

/// What a list does, as data for the window and the command line to put into words.
struct Report {
    Verdict verdict = Verdict::Unreadable;
    std::optional<Fault> fault;            ///< If illegal or unreadable.
    std::vector<Alternative> alternatives; ///< If the fault is Ambiguous.
    Style style;
    std::uint64_t linesPassedOver = 0;

    std::optional<Puzzle> puzzle; ///< Missing only if none was given and the list is unreadable.
    bool puzzleAssumed = false;
    Position position; ///< After the legal moves.
    std::uint64_t moves = 0;
    std::uint64_t optimal = 0;
    std::uint64_t toGo = 0;
    std::vector<RodPair> kept;                 ///< The first Options::movesToKeep legal moves.
    std::optional<std::uint64_t> firstMistake; ///< The number of the first of those that wastes any.

    [[nodiscard]] Count wasted() const { return Count{moves} + toGo - optimal; }

    /// The rod on which an unfinished list left the whole tower, if it took it somewhere.
    [[nodiscard]] std::optional<Rod> strayTower() const {
        return verdict == Verdict::Unfinished && puzzle && position != puzzle->start ? position.towerRod()
                                                                                     : std::nullopt;
    }
};

} // namespace hanoi::movelist
