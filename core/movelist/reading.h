#pragma once

#include "core/movelist/records.h"
#include "core/movelist/report.h"

namespace hanoi::movelist {

/// What one record says happened, in the list's own words.
struct Claim {
    const Token* from = nullptr; ///< Without it, the disk tells.
    const Token* to = nullptr;   ///< Without it, the move is incomplete.
    const Token* disk = nullptr;
    const Record* board = nullptr; ///< Stands for all the rest.

    [[nodiscard]] bool isLike(const Claim& other) const {
        const auto same = [](const Token* one, const Token* two) { return !one || !two || one->key == two->key; };
        return to != nullptr && other.to != nullptr && same(from, other.from) && same(to, other.to) &&
               same(disk, other.disk);
    }

    /// Whether it may misread a sentence: its source has a "to", describes a disk or is in the next sentence, or its
    /// disk goes by a word. A person may have two words for one disk, or one for two: "smallest" and "second-smallest".
    [[nodiscard]] bool mayMisread(Tokens line) const;
};

using Claims = std::vector<Claim>;

/// How well some claims play.
struct Trial {
    std::size_t claims = 0;
    int entries = 0;  ///< The claims, less any board that shows no move.
    int named = 0;    ///< Those that name only rods that exist.
    int credible = 0; ///< Those that name two different ones.
    int legal = 0;
    int repeats = 0;  ///< Boards on the way to the goal that show no move.
    int opening = 0;  ///< The legal moves before the first fault.
    int progress = 0; ///< Those of them that move another disk than the move before.
    Position end{};

    /// Whether the list prints its boards again as a habit. A single repeat is a move that did nothing.
    [[nodiscard]] bool repeatsAllAlong() const { return repeats > std::max(1, entries / 4); }
    [[nodiscard]] bool isLegal() const { return opening == entries && (repeats == 0 || repeatsAllAlong()); }

    /// One more move is chance, unless it leaves no fault.
    [[nodiscard]] bool beats(const Trial& other) const {
        return progress > other.progress + (opening == entries && (progress > 1 || entries == 1) ? 0 : 1);
    }
};

/// The key of a rod that a list never mentions.
inline constexpr std::uint64_t unnamed = mixed(0, 0);

/// Which rod each of a list's names stands for.
struct Naming {
    std::vector<std::uint64_t> keys;
    std::vector<std::string> names;
    bool guessed = false; ///< The names themselves don't tell which rod is the goal.
};

/// The namings that may suit these mentions of rods, the more usual first. There is always one.
std::vector<Naming> namingsFor(const Values& mentions, bool onlyTargets, const Options& options);

/// Parts the names in a word from a move's small words, as in "Ato" and "fromredtoblue", and from an ending that other
/// rods have too: "Adan", "Bdan", "Cdan".
std::vector<Token> withNamesParted(std::vector<Token> text, Names names = {});

/// Words that name rods or disks, by taking turns in the same text. Their own text does not last.
std::vector<std::vector<Token>> wordsUsedAsNames(Tokens text);

/// What a list calls the rods and the disks, and where it starts.
struct Reading {
    const Options* options = nullptr;
    Naming naming{};
    int smallestLabel = 1;
    bool fromLargest = false;
    bool turns = false; ///< A target is "left" or "right" of where the disk is, round the ends.
    bool sized = true;  ///< Whether the number of disks is known. If not, the start has as many as there can be.
    Position start{};

    /// Disks that go by names, such as "a" or "one", in the order in which they leave a tower.
    std::vector<std::uint64_t> diskNames{};

    /// The reading in which some claims play best.
    static Reading of(const Claims& claims, const Options& options);

    /// A large disk may first move after the claims that chose this reading.
    void learnDiskName(const Claim& claim);

    [[nodiscard]] std::optional<Rod> rodOf(const Token* name) const {
        const auto found = name ? std::ranges::find(naming.keys, name->key) : naming.keys.end();
        return found == naming.keys.end() ? std::nullopt : std::optional{static_cast<Rod>(found - naming.keys.begin())};
    }
    [[nodiscard]] bool namesARod(const Claim& claim) const;
    [[nodiscard]] bool namesRods(const Claim& claim) const;
    [[nodiscard]] Position positionOf(const Record& board) const;

    /// The move that a claim makes, or what is wrong with it.
    [[nodiscard]] std::variant<Move, Fault> play(const Position& position, const Claim& claim) const;
    [[nodiscard]] Trial trial(const Claims& claims, const Position& position) const;

    [[nodiscard]] int disksGiven(int largestMoved) const { return std::max(sized ? start.disks() : 0, largestMoved); }

    /// With no puzzle given, whether the disks that have moved form a tower on another rod.
    [[nodiscard]] bool solves(const Position& position) const;
};

} // namespace hanoi::movelist
