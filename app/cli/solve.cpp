#include "app/cli/solve.h"

#include "app/cli/console.h"
#include "app/cli/english.h"
#include "core/notation.h"
#include "core/solvers/solvers.h"

#include <algorithm>
#include <map>

namespace hanoi::cli {
namespace {

/// Nearly all of a long solution carries small towers from rod to rod, so the same lines come again and again.
/// They are kept, in blocks of up to this size.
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

/// Adds one to a decimal number of any length.
void increment(std::string& digits) {
    auto digit = digits.rbegin();
    for (; digit != digits.rend() && *digit == '9'; ++digit)
        *digit = '0';
    if (digit == digits.rend())
        digits.insert(0, "1");
    else
        ++*digit;
}

class SolutionPrinter {
public:
    SolutionPrinter(Route route, Format format, const Count& first, const Count& end)
        : m_route(std::move(route)), m_format(format), m_first(first), m_end(end), m_number(decimal(first)),
          m_lastNumber(decimal(end)) {
        if (numbered())
            m_text = format == Format::Csv ? "move,disk,from,to\n" : "[\n";
    }

    /// For a route that always takes the same way between the same two arrangements of the small disks.
    void printInBlocks() {
        const std::size_t mostMoves = blockBytes / lineOf({}, m_format).size();
        int bundle = largestOf(mostMoves);
        for (Count done = m_first; done < m_end;) {
            const Count stop = std::min(m_route.leapAfter(done, bundle), m_end);
            if (stop - done > mostMoves)
                --bundle;
            else
                add(block(std::exchange(done, stop), stop));
        }
        finish();
    }

    void printMoveByMove() {
        constexpr unsigned movesAtOnce = 1000;
        for (Count done = m_first; done < m_end; done += movesAtOnce)
            add(linesBetween(done, std::min<Count>(done + movesAtOnce, m_end)));
        finish();
    }

private:
    [[nodiscard]] bool numbered() const { return m_format == Format::Csv || m_format == Format::Json; }

    [[nodiscard]] std::string linesBetween(Count done, const Count& end) const {
        std::string lines;
        for (Position here = m_route.positionAfter(done); done < end;) {
            const Position next = m_route.positionAfter(++done);
            lines += lineOf(moveBetween(std::exchange(here, next), next), m_format);
        }
        return lines;
    }

    /// The same as linesBetween(), but put together from the blocks between the moves of the largest disk.
    const std::string& block(const Count& first, const Count& end) {
        const Position before = m_route.positionAfter(first);
        const Position after = m_route.positionAfter(end);
        const int largest = largestOf(before.differences(after));
        const auto still = static_cast<std::size_t>(before.disks() - largest);
        std::string& lines = m_blocks[toText(before).substr(still) + toText(after).substr(still)];
        if (!lines.empty())
            return lines;
        if (end - first == 1)
            lines = linesBetween(first, end);
        for (Count done = first; done < end && end - first > 1;) {
            const Count stop = std::min(m_route.leapAfter(done, largest - 1), end);
            lines += block(std::exchange(done, stop), stop);
        }
        return lines;
    }

    void add(std::string_view lines) {
        if (!numbered()) {
            print(lines);
            return;
        }
        const bool json = m_format == Format::Json;
        while (!lines.empty()) {
            const std::string_view line = lines.substr(0, lines.find('\n'));
            increment(m_number);
            m_text.append(json ? R"({"move": ")" : "").append(m_number).append(line);
            m_text += json && m_number != m_lastNumber ? ",\n" : "\n";
            lines.remove_prefix(line.size() + 1);
            if (m_text.size() >= writeBytes) {
                print(m_text);
                m_text.clear();
            }
        }
    }

    void finish() const { print(m_format == Format::Json ? m_text + "]\n" : m_text); }

    Route m_route;
    Format m_format;
    Count m_first;
    Count m_end;
    std::string m_number; ///< Of the last move that was printed.
    std::string m_lastNumber;
    std::string m_text;
    std::map<std::string, std::string> m_blocks; ///< By the rods of the disks that move, before and after.
};

} // namespace

Route bestRoute(const Puzzle& puzzle) {
    return solverFor(puzzle)->search(puzzle.start, {.oneQuestion = true});
}

void printSolution(const Puzzle& puzzle, Format format, const Count& skip, const Count& limit) {
    const Route route = bestRoute(puzzle);
    const Count first = std::min(skip, route.length());
    SolutionPrinter printer(route, format, first, first + std::min<Count>(limit, route.length() - first));
    // A formula that solves every position carries a tower in one way only. Searches choose among equal ways.
    if (solverFor(puzzle)->provesAll() && !route.searched())
        printer.printInBlocks();
    else
        printer.printMoveByMove();
}

} // namespace hanoi::cli
