#include "core/solvers/searches.h"

#include "core/rules.h"
#include "core/solvers/flood.h"

#include <algorithm>

namespace hanoi {
namespace {

/// Checked between steps, so it leaves room below 512 MiB for one more step and for the rest of the program.
constexpr std::size_t mostBytes = std::size_t{384} << 20U;

struct Midpoint {
    Position position;
    std::uint64_t movesBefore = 0;
    std::uint64_t movesAfter = 0;
};

/// Spreads from two different positions until the floods meet, or until `goOn` refuses a number of moves.
std::optional<Midpoint> meet(Flood& flood, const Position& start, const Position& goal,
                             const std::function<bool(std::uint64_t)>& goOn) {
    flood.clear();
    flood.begin(Flood::Forward, start);
    flood.begin(Flood::Backward, goal);
    std::array<std::uint64_t, 2> moves{};
    while (goOn(moves[0] + moves[1] + 1)) {
        // Each side makes one move first, so that the midpoint of a longer route is at neither end.
        const bool forward =
            moves[0] == 0 || (moves[1] > 0 && flood.frontSize(Flood::Forward) <= flood.frontSize(Flood::Backward));
        const Flood::Side side = forward ? Flood::Forward : Flood::Backward;
        flood.spread(side);
        ++moves[side];
        if (const std::optional<Position> met = flood.meeting(side)) {
            Position position = goal; // It has the larger disks, which the flood leaves out.
            for (int disk = met->disks(); disk > 0; --disk)
                position = position.with(disk, met->rodOf(disk));
            return Midpoint{position, moves[0], moves[1]};
        }
    }
    return std::nullopt;
}

/// Extends `route` to a goal that is `moves` away. A flood keeps no trail, so the way is found by halving it.
/// That adds little, as a flood of half the width is many times smaller.
bool extend(std::vector<Position>& route, const Position& goal, std::uint64_t moves, Flood& flood,
            const std::stop_token& stop) {
    if (moves <= 1) {
        route.insert(route.end(), moves, goal);
        return true;
    }
    const auto middle = meet(flood, route.back(), goal, [&](std::uint64_t) { return !stop.stop_requested(); });
    return middle && extend(route, middle->position, middle->movesBefore, flood, stop) &&
           extend(route, goal, middle->movesAfter, flood, stop);
}

void report(const SearchOptions& options, std::uint64_t done, std::uint64_t whole) {
    if (options.progress)
        options.progress(std::min(1.0, static_cast<double>(done) / static_cast<double>(whole)));
}

} // namespace

std::optional<std::vector<Position>> shortestRoute(const Puzzle& puzzle, std::uint64_t longest, std::uint64_t expected,
                                                   const SearchOptions& options) {
    std::vector route{puzzle.start};
    if (puzzle.start == puzzle.goal)
        return route;
    Flood flood(puzzle.rules, largestOf(puzzle.start.differences(puzzle.goal)));
    const std::optional<Midpoint> middle = meet(flood, puzzle.start, puzzle.goal, [&](std::uint64_t moves) {
        report(options, moves, expected);
        return moves <= longest && flood.bytes() <= mostBytes && !options.stop.stop_requested();
    });
    if (middle && extend(route, middle->position, middle->movesBefore, flood, options.stop) &&
        extend(route, puzzle.goal, middle->movesAfter, flood, options.stop))
        return route;
    return std::nullopt;
}

int DistanceTable::mostDisks(int rodCount) {
    return firstWhere(1, maxDisks, [&](int disks) {
        return disks > 24 || power(static_cast<unsigned>(rodCount), disks + 1) > power(2, 24);
    });
}

DistanceTable::DistanceTable(const Rules& rules, int disks)
    : m_rules(rules), m_disks(disks),
      m_distances(static_cast<std::size_t>(power(static_cast<unsigned>(rules.rodCount()), disks))) {}

std::optional<DistanceTable> DistanceTable::build(const Position& goal, const Rules& rules, int disks,
                                                  const SearchOptions& options) {
    DistanceTable table(rules, disks);
    Flood flood(rules, disks);
    flood.begin(Flood::Backward, goal);
    std::size_t marked = 0;
    for (std::uint16_t moves = 0; flood.frontSize(Flood::Backward) > 0; ++moves) {
        if (options.stop.stop_requested() || moves == std::numeric_limits<std::uint16_t>::max())
            return std::nullopt;
        marked += flood.mark(Flood::Backward, table.m_distances, moves);
        report(options, marked, table.m_distances.size());
        flood.spread(Flood::Backward);
    }
    return table;
}

std::uint16_t DistanceTable::distanceFrom(const Position& position) const {
    return m_distances[numberOf(position, 1, m_disks, m_rules.rodCount())];
}

std::vector<Position> DistanceTable::routeFrom(const Position& position) const {
    const std::vector<RodStep> steps = m_rules.steps();
    std::vector route{position};
    for (int left = distanceFrom(position); left > 0; --left) {
        // Where moves tie, the largest disk goes first: that is the move that a person sees the point of.
        Move best{0};
        for (const auto [from, to] : steps) {
            const std::variant<Move, Refusal> tried = tryMove(route.back(), from, to, m_rules);
            const Move* move = std::get_if<Move>(&tried);
            if (move != nullptr && move->disk > best.disk && distanceFrom(route.back().after(*move)) < left)
                best = *move;
        }
        route.push_back(route.back().after(best));
    }
    return route;
}

} // namespace hanoi
