#include "app/cli/solve.h"

#include "app/cli/console.h"
#include "app/cli/english.h"
#include "core/solver.h"

#include <algorithm>
#include <bit>
#include <map>
#include <tuple>

namespace hanoi::cli {
namespace {

/// Nearly all of a solution carries small towers from rod to rod. Their lines are kept, in blocks of up to this size.
constexpr std::size_t blockBytes = std::size_t{1} << 20U;
constexpr std::size_t writeBytes = std::size_t{32} << 10U;

/// A move's line, or where lines are numbered, what follows the number.
std::string lineOf(const Move& move, Format format) {
    const std::string disk = std::to_string(move.disk);
    const char from = letterOf(move.from);
    const char to = letterOf(move.to);
    switch (format) {
    case Format::Text: return describe(move) + '\n';
    case Format::Csv: return ',' + disk + ',' + from + ',' + to + '\n';
    case Format::Json: return R"(", "disk": )" + disk + R"(, "from": ")" + from + R"(", "to": ")" + to + "\"}\n";
    case Format::Pairs: break;
    }
    return std::to_string(indexOf(move.from) + 1) + ' ' + std::to_string(indexOf(move.to) + 1) + '\n';
}

class SolutionPrinter {
public:
    SolutionPrinter(Format format, std::uint64_t first, std::uint64_t end)
        : m_format(format), m_done(first), m_end(end) {}

    void run(const Solution& solution) {
        if (numbered())
            m_text = m_format == Format::Csv ? "move,disk,from,to\n" : "[\n";
        while (m_done < m_end) {
            const Move next = solution.moveAfter(m_done);
            if (next.disk == 1) {
                const Move tower = towerAhead(solution, next);
                add(block(tower.disk, tower.from, tower.to), towerMoves(tower.disk));
            } else {
                add(lineOf(next, m_format), 1);
            }
        }
        print(m_format == Format::Json ? m_text + "]\n" : m_text);
    }

private:
    [[nodiscard]] bool numbered() const { return m_format == Format::Csv || m_format == Format::Json; }

    /// The largest tower that the next moves carry whole and that fits a block, as a move of its bottom disk.
    [[nodiscard]] Move towerAhead(const Solution& solution, const Move& next) const {
        const Position here = solution.positionAfter(m_done);
        const std::uint64_t room = std::min<std::uint64_t>(m_end - m_done, blockBytes / lineOf(next, m_format).size());
        for (int disks = std::min(std::countr_one(here.disksOn(next.from)), largestOf(room + 1) - 1); disks > 1;
             --disks) {
            const Position there = solution.positionAfter(m_done + towerMoves(disks));
            if (there == here.withTower(disks, there.rodOf(1)))
                return {disks, next.from, there.rodOf(1)};
        }
        return next;
    }

    const std::string& block(int disks, Rod from, Rod to) {
        std::string& lines = m_blocks[{disks, from, to}];
        if (lines.empty() && disks > 0) {
            const Rod spare = thirdRod(from, to);
            lines = block(disks - 1, from, spare) + lineOf({disks, from, to}, m_format) + block(disks - 1, spare, to);
        }
        return lines;
    }

    void add(std::string_view lines, std::uint64_t moves) {
        if (numbered()) {
            addNumbered(lines);
        } else {
            print(lines);
            m_done += moves;
        }
    }

    void addNumbered(std::string_view lines) {
        const bool json = m_format == Format::Json;
        while (!lines.empty()) {
            const std::string_view line = lines.substr(0, lines.find('\n'));
            m_text.append(json ? R"({"move": ")" : "").append(std::to_string(++m_done)).append(line);
            m_text += json && m_done < m_end ? ",\n" : "\n";
            lines.remove_prefix(line.size() + 1);
            if (m_text.size() >= writeBytes) {
                print(m_text);
                m_text.clear();
            }
        }
    }

    Format m_format;
    std::uint64_t m_done;
    std::uint64_t m_end;
    std::string m_text;
    std::map<std::tuple<int, Rod, Rod>, std::string> m_blocks;
};

} // namespace

void printSolution(const Puzzle& puzzle, Format format, std::uint64_t skip, std::uint64_t limit) {
    const Solution solution(puzzle);
    const std::uint64_t first = std::min(skip, solution.length());
    SolutionPrinter(format, first, first + std::min(limit, solution.length() - first)).run(solution);
}

} // namespace hanoi::cli
