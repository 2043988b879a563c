#include "core/solvers/solvers.h"

#include "core/solver.h"
#include "core/solvers/disk_by_disk.h"
#include "core/solvers/frame_stewart.h"
#include "core/solvers/searching_solver.h"

#include <algorithm>
#include <mutex>

namespace hanoi {
namespace {

class ClassicSolver final : public Solver {
public:
    explicit ClassicSolver(const Position& goal) : m_goal(goal) {}

    Route fixedRoute(const Position& from) const override {
        const Solution solution(from, m_goal);
        return {{solution.length()},
                [solution](const Count& moves) { return solution.positionAfter(static_cast<std::uint64_t>(moves)); }};
    }

    Distance distance(const Position& from) const override { return {hanoi::distance(from, m_goal)}; }
    std::optional<Hint> hint(const Position& from) const override { return hintFor(from, m_goal); }
    bool provesAll() const override { return true; }

private:
    Position m_goal;
};

std::shared_ptr<const Solver> makeSolver(const Position& goal, const Rules& rules) {
    if (rules.rodCount() == minRods)
        return std::make_shared<DiskByDisk>(goal, rules);
    if (rules.kind() == Rules::Kind::Classic)
        return std::make_shared<SearchingSolver>(goal, rules, std::make_shared<FrameStewart>(goal, rules));
    return std::make_shared<SearchingSolver>(goal, rules, std::make_shared<DiskByDisk>(goal, rules));
}

/// Lets the game, its review and a search on another thread share one solver without handing it round.
class SharedSolvers {
public:
    std::shared_ptr<const Solver> get(const Position& goal, const Rules& rules) {
        const std::scoped_lock lock(m_mutex);
        std::shared_ptr<const Solver> solver;
        for (const Entry& entry : m_entries) {
            if (!solver && entry.goal == goal && entry.rules == rules)
                solver = entry.solver.lock();
        }
        if (!solver) {
            std::erase_if(m_entries, [](const Entry& entry) { return entry.solver.expired(); });
            solver = makeSolver(goal, rules);
            m_entries.push_back({goal, rules, solver});
        }
        if (solver != m_latest[0])
            m_latest = {solver, m_latest[0]};
        return solver;
    }

private:
    struct Entry {
        Position goal;
        Rules rules;
        std::weak_ptr<const Solver> solver;
    };

    std::mutex m_mutex;
    std::vector<Entry> m_entries;
    std::array<std::shared_ptr<const Solver>, 2> m_latest; ///< Only two are kept alive, as each may hold a large table.
};

} // namespace

std::shared_ptr<const Solver> solverFor(const Puzzle& puzzle) {
    if (puzzle.rules.isClassic())
        return std::make_shared<ClassicSolver>(puzzle.goal);
    static SharedSolvers shared;
    return shared.get(puzzle.goal, puzzle.rules);
}

} // namespace hanoi
