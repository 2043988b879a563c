#pragma once

#include "core/movelist/naming.h"
#include "core/movelist/report.h"

namespace hanoi::movelist {

/// What one record says happened.
struct Claim {
    std::optional<Rod> from{}; ///< Without it, the disk tells.
    std::optional<Rod> to{};   ///< Without it, the turn tells.
    int turn = 0;              ///< -1 for the next rod on the left, and 1 on the right, round the ends.
    int disk = 0;              ///< From 1, the smallest. 0 if it names none, and -1 if there is no such disk.
    std::optional<Fault::Kind> flaw{};
    const Record* board = nullptr; ///< Stands for all the rest.
};

/// How well some claims play.
struct Trial {
    int entries = 0;
    int named = 0;    ///< Those that name only rods that exist.
    int credible = 0; ///< Those that name two different ones.
    int legal = 0;
    int opening = 0;  ///< The legal moves before the first fault.
    int progress = 0; ///< Those of them that move another disk than the move before.
    int repeats = 0;  ///< Boards that are printed again, which are no entries.
    Position end{};

    [[nodiscard]] bool flawless() const { return opening == entries; }
};

/// One way to read a list: what each slot stands for, and what the rods and disks are called.
struct Reading {
    const Options* options;
    std::optional<std::size_t> from{};
    std::size_t to = 0;
    std::optional<std::size_t> disk{};
    bool turns = false; ///< `to` holds "left" or "right" of where the disk is.
    Naming naming{};
    int smallestLabel = 1;
    bool fromLargest = false;
    Position start{}; ///< With no puzzle given and its size unknown, a tower as tall as there can be.

    [[nodiscard]] int diskOf(const Token& label) const;
    [[nodiscard]] Claim claimOf(const Values& values) const;
    [[nodiscard]] Claim claimOf(const Record& record) const {
        return record.board ? Claim{.board = &record} : claimOf(record.values);
    }
    [[nodiscard]] std::vector<Claim> claimsOf(Sample sample) const;
    [[nodiscard]] Position positionOf(const Record& board) const;

    /// The move that a claim makes, or what is wrong with it.
    [[nodiscard]] std::variant<Move, Fault> play(const Position& position, const Claim& claim) const;
    [[nodiscard]] Trial trial(std::span<const Claim> claims, const Position& position) const;
    [[nodiscard]] Trial trial(Sample sample) const { return trial(claimsOf(sample), start); }

    /// With no puzzle given, whether the disks that have moved form a tower on another rod.
    [[nodiscard]] bool solves(const Position& position) const;

    /// This reading with the names, the numbering and the start that suit a sample best.
    [[nodiscard]] Reading fitted(Sample sample) const;
};

} // namespace hanoi::movelist
