#pragma once

#include "core/movelist/format.h"

#include <unordered_map>
#include <unordered_set>

namespace hanoi::movelist {

/// A stretch of the input. The reader's memory is bounded because this is.
struct Stretch {
    std::string_view text;
    std::uint64_t offset = 0; ///< In the input.
    std::uint64_t line = 1;
};

/// Follows the lists in the input: which records are moves, and where a new list begins. It plays the latest.
class Follower {
public:
    explicit Follower(const Options& options) : m_options(options) {}

    /// Takes the records before `limit`. Those after it only show what is coming.
    void read(const Stretch& stretch, Records records, std::size_t limit);

    /// The fast path: takes moves from the front of a stretch for as long as their bytes are like the last one's.
    void skim(Stretch& stretch);

    [[nodiscard]] bool begun() const { return m_format.has_value(); }
    [[nodiscard]] std::uint64_t listed() const { return m_list.report.listed; }
    [[nodiscard]] Report report() const;

private:
    /// What the lines around a list say.
    struct Said {
        std::optional<std::uint64_t> total;
        std::optional<Fault> crash;
    };

    /// One list, as far as it has been played.
    struct List {
        Report report;
        int largestMoved = 1;
        std::uint64_t lines = 0;
        std::uint64_t opener = 0;      ///< The key of the rod that its first move leaves.
        std::optional<Fault> stray;    ///< Since the last move. It stops the verdict if the list goes on.
        std::optional<Fault> doubt;    ///< Why there can be no verdict.
        std::optional<Fault> unplayed; ///< The first line that reads as a move of its own, but was passed over.
        std::uint64_t unplayedShape = 0;
        bool onlyHeading = false; ///< That line is the only one, stands above the list, and is no missing move.
        bool atBreak = false;     ///< Since the last move came a line that seldom stands between moves.

        void take(const Reading& reading, const Claim& claim, std::uint64_t end);
    };

    void begin(Format format);
    void restart();
    void classify(std::size_t from);
    void findStart(std::size_t from);
    std::size_t follow(std::size_t from, std::size_t limit);
    void restartIfNew(std::size_t index);
    bool isMove(std::size_t index);
    bool getsFurther(std::size_t index, bool inside);
    [[nodiscard]] Trial trialFrom(std::size_t index, bool withItsShape) const;
    [[nodiscard]] bool repeats(const Record& record) const;
    [[nodiscard]] bool isEcho(std::size_t index) const;
    void pass(std::size_t index);
    void weighRodsIn(std::size_t index);
    void play(std::size_t index);
    void take(const Claim& claim, const Record& record);
    [[nodiscard]] std::optional<Fault> doubtAbout(const Report& judged) const;
    void learnStencil(std::size_t index);
    [[nodiscard]] Fault faultAt(Fault fault, const Record& record) const;
    [[nodiscard]] const Reading& reading() const { return m_format->casting.reading; }

    const Options& m_options;
    std::optional<Format> m_format;
    List m_list;
    std::unordered_map<std::uint64_t, bool> m_isMoveShape; ///< For the other shapes that repeat.
    std::vector<std::string> m_stencil;                    ///< A move's bytes before each value, and after the last.
    std::uint64_t m_listsBefore = 0;
    std::uint64_t m_linesPassed = 0;
    std::uint64_t m_lastLine = 0;
    int m_largestPassed = 0; ///< The largest disk of a move that was passed over, or of a list that went wrong.
    LineNumbers m_rodLines;
    Said m_before; ///< The first move.
    Said m_since;  ///< The latest.

    // The stretch in hand.
    Stretch m_stretch;
    Records m_records;
    std::vector<Entry> m_entries;
    std::unordered_map<std::uint64_t, std::size_t> m_uses; ///< Of each shape.
    std::unordered_set<std::uint64_t> m_traceShapes;       ///< Those with a line that echoes a move.
    std::size_t m_moves = 0;
    std::size_t m_movesEnd = 0; ///< After the list's last move.
};

} // namespace hanoi::movelist
