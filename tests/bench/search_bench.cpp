// Times the solver for four rods. Usage: hanoi_search_bench pairs|hints|reach

#include "core/solvers/searches.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <random>
#include <sys/resource.h>
#include <unordered_set>
#include <utility>

using namespace hanoi;

namespace {

/// Two bits a disk, with the smallest lowest.
using Packed = std::uint64_t;

Packed packed(const Position& position) {
    Packed bits = 0;
    for (int disk = position.disks(); disk > 0; --disk)
        bits = (bits << 2U) | indexOf(position.rodOf(disk));
    return bits;
}

/// The baseline: a plain breadth-first search from both ends, which grows the smaller front. It finds only the
/// distance.
class PlainSearch {
public:
    explicit PlainSearch(const Puzzle& puzzle)
        : m_disks(puzzle.disks()), m_seen{{{packed(puzzle.start)}, {packed(puzzle.goal)}}},
          m_fronts{{{packed(puzzle.start)}, {packed(puzzle.goal)}}} {}

    unsigned distance() {
        unsigned moves = 1;
        while (!grow(m_fronts[0].size() <= m_fronts[1].size() ? 0 : 1))
            ++moves;
        return moves;
    }

private:
    /// Returns whether the fronts met.
    bool grow(std::size_t side) {
        for (const Packed here : std::exchange(m_fronts[side], {})) {
            std::array<int, 4> tops{m_disks, m_disks, m_disks, m_disks};
            for (int disk = m_disks - 1; disk >= 0; --disk)
                tops[(here >> (2 * disk)) & 3U] = disk;
            for (Packed pair = 0; pair < 16; ++pair) {
                const Packed from = pair / 4;
                const Packed to = pair % 4;
                if (tops[from] >= tops[to])
                    continue;
                const Packed there = here ^ ((from ^ to) << (2 * tops[from]));
                if (!m_seen[side].insert(there).second)
                    continue;
                if (m_seen[1 - side].contains(there))
                    return true;
                m_fronts[side].push_back(there);
            }
        }
        return false;
    }

    int m_disks;
    std::array<std::unordered_set<Packed>, 2> m_seen;
    std::array<std::vector<Packed>, 2> m_fronts;
};

/// The largest disks differ, so that all the disks count.
Puzzle randomPair(int disks, const Rules& rules, std::mt19937_64& random) {
    Puzzle puzzle = Puzzle::towers(disks, rules);
    for (int disk = 1; disk < disks; ++disk) {
        puzzle.start = puzzle.start.with(disk, rules.rods()[random() % rules.rods().size()]);
        puzzle.goal = puzzle.goal.with(disk, rules.rods()[random() % rules.rods().size()]);
    }
    return puzzle;
}

double millisecondsFor(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Each pair has a goal of its own, so the solver starts from nothing each time. It finds the whole route.
int timePairs() {
    for (const auto& [disks, pairs] : {std::pair{12, 20}, {14, 6}}) {
        std::mt19937_64 random(1907);
        std::vector<Puzzle> puzzles;
        std::generate_n(std::back_inserter(puzzles), pairs,
                        [&, size = disks] { return randomPair(size, Rules(4), random); });
        std::vector<Count> found;
        std::vector<Count> expected;
        const double measured = millisecondsFor([&] {
            for (const Puzzle& puzzle : puzzles)
                found.push_back(solverFor(puzzle)->search(puzzle.start, {.oneQuestion = true}).length());
        });
        const double baseline = millisecondsFor([&] {
            for (const Puzzle& puzzle : puzzles)
                expected.emplace_back(PlainSearch(puzzle).distance());
        });
        if (found != expected)
            return 1;
        std::printf("%d\t%f\t%f\n", disks, measured / pairs, baseline / pairs);
    }
    return 0;
}

/// The first hint of a game with 12 disks, and the slowest of 100 later ones.
int timeHints() {
    std::mt19937_64 random(1907);
    for (const auto& [name, kind] : {std::pair{"classic", Rules::Kind::Classic}, {"cyclic", Rules::Kind::Cyclic}}) {
        const Puzzle puzzle = randomPair(12, Rules(4, kind), random);
        const std::shared_ptr<const Solver> solver = solverFor(puzzle);
        const double first = millisecondsFor([&] { solver->search(puzzle.start); });
        double slowest = 0;
        bool proved = true;
        for (int round = 0; round < 100; ++round) {
            const Position position = randomPair(12, puzzle.rules, random).start;
            slowest = std::max(slowest, millisecondsFor([&] { proved &= solver->hint(position).value().proved; }));
        }
        if (!proved)
            return 1;
        std::printf("%s\t%f\t%f\n", name, first, slowest);
    }
    return 0;
}

double peakMebibytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

/// Adds disks until none of five pairs is solved. The search itself gives up before it needs 512 MiB.
int timeReach() {
    constexpr int pairs = 5;
    std::mt19937_64 random(1907);
    for (int disks = 15, solved = pairs; solved > 0; ++disks) {
        solved = 0;
        double slowest = 0;
        for (int pair = 0; pair < pairs; ++pair) {
            const Puzzle puzzle = randomPair(disks, Rules(4), random);
            bool found = false;
            const double time = millisecondsFor([&] { found = shortestRoute(puzzle, 1000, 1000, {}).has_value(); });
            if (found && time < 60'000) {
                ++solved;
                slowest = std::max(slowest, time);
            }
        }
        std::printf("%d\t%d\t%d\t%f\t%f\n", disks, solved, pairs, slowest, peakMebibytes());
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view mode = argc == 2 ? argv[1] : "";
    if (mode == "pairs")
        return timePairs();
    if (mode == "hints")
        return timeHints();
    return mode == "reach" ? timeReach() : 2;
}
