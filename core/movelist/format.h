#pragma once

#include "core/movelist/reading.h"

namespace hanoi::movelist {

/// Every choice is tried on at most this many moves.
inline constexpr std::size_t sampleSize = 64;

/// Which of a shape's slots hold the move, and how well that plays.
struct Casting {
    std::optional<std::size_t> from{};
    std::size_t to = 0;
    std::optional<std::size_t> disk{};
    int words = 0; ///< 2 if words label the rods so, 1 if they say that the disk goes this way, and 0 if they don't.
    std::vector<std::size_t> columns{}; ///< The slots that --columns counts.
    Reading reading{};
    Trial trial{};

    [[nodiscard]] Claim claimOf(const Record& record, std::size_t shift = 0) const {
        const auto at = [&](std::optional<std::size_t> slot) { return slot ? record.values[*slot + shift] : nullptr; };
        if (record.isBoard())
            return {.board = &record};
        return {at(from) == record.disk ? nullptr : at(from), at(to), disk ? at(disk) : record.disk};
    }
    [[nodiscard]] Claims claimsOf(Records moves) const;

    /// With its reading and trial filled in.
    [[nodiscard]] Casting tried(Records sample, const Options& options) const;
    [[nodiscard]] bool solves() const { return trial.opening == trial.entries && reading.solves(trial.end); }
    /// Whether it solves the puzzle, or plays as the start of a solution does.
    [[nodiscard]] bool isFaultless() const {
        return solves() || (trial.progress == trial.entries && trial.progress >= 3);
    }
    /// Whether it solves the puzzle, or has no fault in a sample that is only the list's start.
    [[nodiscard]] bool playsThrough() const { return trial.isLegal() && (solves() || trial.claims == sampleSize); }
    [[nodiscard]] Style style() const;

    /// The verdict that some records would get if they were read this way.
    [[nodiscard]] Alternative alternativeFor(Records moves) const;
};

/// The likeliest casting, if there is any, and then those that may be meant as well. `headed` has what a table's head
/// calls each value.
std::vector<Casting> castingsOf(Records sample, const Columns& headed, const Options& options);

/// What a record is to the list that it stands in.
struct Entry {
    enum class Type : std::uint8_t {
        Text,
        Remark,   ///< It names two rods but can't be a move: a comment, a heading, a word on the whole tower.
        Stray,    ///< It may be a move, but is not played.
        Doubtful, ///< It has another shape and reads as a move, but may be a heading.
        Likely,   ///< It says all that a move does, after a prompt or other words.
        Reworded, ///< It begins as a move does, too.
        Move,
    };

    Type type = Type::Text;
    Claim claim{};

    [[nodiscard]] bool isOnlyARod() const {
        return type == Type::Doubtful && claim.from == nullptr && claim.disk == nullptr;
    }
    [[nodiscard]] bool isLikely() const { return type >= Type::Likely; }
};

/// How the records of one shape are moves. The records themselves don't last.
struct Format : Casting, Shape {
    std::uint64_t shape = 0;
    std::vector<Token> example{};         ///< A move's tokens, without their text.
    bool headed = false;                  ///< A table's head names the columns.
    std::string headRow{};                ///< That head, if it has the shape of a move.
    std::optional<Fault::Kind> problem{}; ///< What keeps it from any verdict.
    std::vector<Alternative> alternatives{};

    /// The format of a shape among some lines, if its records could be moves.
    static std::optional<Format> of(Shape shape, Records lines, const Options& options);

    /// The format of the first list in a text. One that would be judged in place of another must be surer.
    static std::optional<Format> firstIn(Tokens text, const Options& options, bool later);

    [[nodiscard]] Entry entryOf(const Record& record) const;
    /// What the example has in a slot.
    [[nodiscard]] const Token& exampleIn(std::size_t slot) const {
        return *std::ranges::find_if(example, [&](const Token& token) { return token.isValue() && slot-- == 0; });
    }
    /// Whether one record alone shows that it is a move: by the user's pattern, by its words, or by having no others.
    [[nodiscard]] bool isPlain() const;
    /// Whether its records are anything but lines.
    [[nodiscard]] bool isOfItems() const { return shape == matched; }
    /// Whether its boards gain disks and mostly play. A test driver's first tower is too low for the puzzle.
    [[nodiscard]] bool showsATallerTower() const {
        const Record& last = records[std::min(records.size(), sampleSize) - 1];
        return last.board.disks() > records[0].board.disks() && 2 * trial.legal > trial.entries;
    }
    /// Whether its problem suggests that its records are no moves at all.
    [[nodiscard]] bool isSpoilt() const {
        return problem && problem != Fault::Kind::Ambiguous && problem != Fault::Kind::OutOfOrder &&
               problem != Fault::Kind::HeadOrMove;
    }
    [[nodiscard]] bool isReworded(const Record& move) const {
        return prose ? wordingOf(move.text) != wordingOf(example) : move.shape != shape && !headed;
    }
};

/// Play shows most lists for what they are. A `later` one would be judged in place of another, so it must be surer.
bool isList(const Format& format, Records lines, bool later);

/// Whether a line would be a move but for junk in one rod's place: "from A to ?" or "(null) -> C".
bool isSpoiltMove(const Format& format, Tokens line);

/// Whether each move has its disk on the line before or after its rods: "Disk 1", then "A -> C".
bool namesItsDiskApart(const Format& format);

} // namespace hanoi::movelist
