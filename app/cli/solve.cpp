#include "app/cli/solve.h"

#include "app/cli/console.h"
#include "app/cli/english.h"
#include "core/solver.h"

#include <algorithm>
#include <map>

namespace hanoi::cli {
namespace {

/// Nearly all of a long solution carries the tower of this many disks from rod to rod, in one of six ways.
constexpr int blockDisks = 12;
constexpr std::uint64_t blockMoves = towerMoves(blockDisks);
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
        if (m_format == Format::Csv || m_format == Format::Json)
            m_text = m_format == Format::Csv ? "move,disk,from,to\n" : "[\n";
        while (m_done < m_end) {
            const Position here = solution.positionAfter(m_done);
            const Position there = solution.positionAfter(m_done + std::min(blockMoves, m_end - m_done));
            const Rod from = here.rodOf(1);
            const Rod to = there.rodOf(1);
            if (from != to && here == here.withTower(blockDisks, from) && there == here.withTower(blockDisks, to))
                add(block(from, to), blockMoves);
            else
                add(lineOf(solution.moveAfter(m_done), m_format), 1);
        }
        print(m_format == Format::Json ? m_text + "]\n" : m_text);
    }

private:
    const std::string& block(Rod from, Rod to) {
        std::string& lines = m_blocks[{from, to}];
        if (lines.empty()) {
            const Solution tower(Position::tower(blockDisks, from), Position::tower(blockDisks, to));
            for (std::uint64_t move = 0; move < blockMoves; ++move)
                lines += lineOf(tower.moveAfter(move), m_format);
        }
        return lines;
    }

    void add(std::string_view lines, std::uint64_t moves) {
        if (m_format == Format::Csv || m_format == Format::Json) {
            addNumbered(lines);
        } else {
            m_text += lines;
            m_done += moves;
        }
        if (m_text.size() >= writeBytes) {
            print(m_text);
            m_text.clear();
        }
    }

    void addNumbered(std::string_view lines) {
        const bool json = m_format == Format::Json;
        while (!lines.empty()) {
            const std::string_view line = lines.substr(0, lines.find('\n'));
            m_text.append(json ? R"({"move": ")" : "").append(std::to_string(++m_done)).append(line);
            m_text += json && m_done < m_end ? ",\n" : "\n";
            lines.remove_prefix(line.size() + 1);
        }
    }

    Format m_format;
    std::uint64_t m_done;
    std::uint64_t m_end;
    std::string m_text;
    std::map<std::pair<Rod, Rod>, std::string> m_blocks;
};

} // namespace

void printSolution(const Puzzle& puzzle, Format format, std::uint64_t skip, std::uint64_t limit) {
    const Solution solution(puzzle);
    const std::uint64_t first = std::min(skip, solution.length());
    SolutionPrinter(format, first, first + std::min(limit, solution.length() - first)).run(solution);
}

} // namespace hanoi::cli
