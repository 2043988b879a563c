#pragma once

#include "core/hint.h"
#include "core/route.h"

#include <memory>
#include <stop_token>

namespace hanoi {

/// How to run a search.
struct SearchOptions {
    std::stop_token stop{};
    std::function<void(double)> progress{}; ///< From 0 to 1. It is called on the thread that asked for the search.
    bool oneQuestion = false;               ///< No other position will be asked about, so no table is worth building.
};

/// Answers every question about distances and routes to one goal under one set of rules. Threads may share it.
/// Only search() takes long, and the other functions never wait for it.
class Solver : public std::enable_shared_from_this<Solver> {
public:
    Solver() = default;
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    virtual ~Solver() = default;

    /// The route that needs no search. Saved games hold runs of it, so it must be the same in every release.
    [[nodiscard]] virtual Route fixedRoute(const Position& from) const = 0;

    /// The best route known so far. Its first move always leads to a position with a shorter one.
    [[nodiscard]] virtual Route route(const Position& from) const { return fixedRoute(from); }
    [[nodiscard]] virtual Distance distance(const Position& from) const { return route(from).distance(); }

    /// The first move of route(), with its reasons. Nothing at the goal.
    [[nodiscard]] virtual std::optional<Hint> hint(const Position& from) const { return hintFor(route(from)); }

    /// Whether distance() is by now proved for every position.
    [[nodiscard]] virtual bool provesAll() const = 0;

    /// Whether search() has work to do for this position.
    [[nodiscard]] virtual bool searchWouldHelp(const Position& /*from*/) const { return false; }

    /// Searches if that would help, and returns route(). What it finds is remembered, for all along the route too.
    /// The result stays unproved if the search is stopped or the puzzle is too large.
    // NOLINTNEXTLINE(modernize-use-nodiscard): some callers only want the solver to know.
    Route search(const Position& from, const SearchOptions& options = {}) const {
        if (searchWouldHelp(from))
            runSearch(from, options);
        return route(from);
    }

private:
    virtual void runSearch(const Position& /*from*/, const SearchOptions& /*options*/) const {}
};

/// The solver for a puzzle's goal and rules; the start makes no difference. While anyone holds it, and for the last
/// few puzzles besides, every caller gets the same one, with all that its searches have found.
std::shared_ptr<const Solver> solverFor(const Puzzle& puzzle);

} // namespace hanoi
