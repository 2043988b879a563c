#include "core/notation.h"

#include <algorithm>
#include <charconv>

namespace hanoi {
namespace {

using Kind = NotationError::Kind;

constexpr std::array<std::pair<Rules::Kind, std::string_view>, 4> ruleNames{{{Rules::Kind::Classic, "classic"},
                                                                             {Rules::Kind::Adjacent, "adjacent"},
                                                                             {Rules::Kind::Cyclic, "cyclic"},
                                                                             {Rules::Kind::Star, "star"}}};

char lowered(char symbol) {
    return symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
}

/// Gives an error its place in a longer text, and the number of rods that its message may need.
template <typename Value>
Parsed<Value> located(Parsed<Value> parsed, std::size_t offset, int rodCount) {
    if (auto* error = std::get_if<NotationError>(&parsed)) {
        error->offset += offset;
        error->rods = rodCount;
    }
    return parsed;
}

/// Reads text a symbol at a time, passing over spaces.
class Scanner {
public:
    explicit Scanner(std::string_view text) : m_text(text) { skipSpaces(); }

    [[nodiscard]] bool atEnd() const { return m_offset == m_text.size(); }
    [[nodiscard]] std::size_t offset() const { return m_offset; }

    bool take(char symbol) {
        if (atEnd() || m_text[m_offset] != symbol)
            return false;
        ++m_offset;
        skipSpaces();
        return true;
    }

    /// `word` is in lower case; the text may be in either.
    bool take(std::string_view word) {
        if (!std::ranges::equal(m_text.substr(m_offset, word.size()), word, {}, lowered))
            return false;
        m_offset += word.size();
        skipSpaces();
        return true;
    }

    std::optional<Rod> takeRod(const Rules& rules) {
        for (const Rod rod : rules.rods()) {
            if (take(letterOf(rod)) || take(lowered(letterOf(rod))))
                return rod;
        }
        return std::nullopt;
    }

    /// A positive number; one too large to hold reads as maxDisks + 1.
    std::optional<int> takeNumber() {
        unsigned number = maxDisks + 1;
        const char* first = m_text.data() + m_offset;
        const char* last = std::from_chars(first, m_text.data() + m_text.size(), number).ptr;
        if (last == first || number == 0)
            return std::nullopt;
        m_offset += static_cast<std::size_t>(last - first);
        skipSpaces();
        return static_cast<int>(std::min<unsigned>(number, maxDisks + 1));
    }

private:
    void skipSpaces() {
        // The no-break space and the byte-order mark come along with text copied from slides and files.
        constexpr std::array<std::string_view, 6> spaces{" ", "\t", "\r", "\n", "\xC2\xA0", "\xEF\xBB\xBF"};
        const auto isNext = [this](std::string_view space) { return m_text.substr(m_offset).starts_with(space); };
        for (auto space = std::ranges::find_if(spaces, isNext); space != spaces.end();
             space = std::ranges::find_if(spaces, isNext))
            m_offset += space->size();
    }

    std::string_view m_text;
    std::size_t m_offset = 0;
};

Parsed<Position> parseLetters(Scanner& scanner, const Rules& rules) {
    std::array<Rod, maxDisks> rods{};
    std::size_t count = 0;
    while (!scanner.atEnd()) {
        const std::size_t offset = scanner.offset();
        const std::optional<Rod> rod = scanner.takeRod(rules);
        if (!rod)
            return NotationError{Kind::NotARod, offset};
        if (count == rods.size())
            return NotationError{Kind::TooManyDisks, offset};
        rods[count++] = *rod;
    }
    Position position;
    for (std::size_t letter = 0; letter < count; ++letter)
        position = position.with(static_cast<int>(count - letter), rods[letter]);
    return position;
}

/// Adds the disks of one "[3,2,1]" to `position`.
std::optional<NotationError> parseStack(Scanner& scanner, Rod rod, Position& position, DiskSet& seen) {
    if (!scanner.take('['))
        return NotationError{Kind::NotThreeLists, scanner.offset()};
    while (!scanner.take(']')) {
        const std::size_t offset = scanner.offset();
        const std::optional<int> disk = scanner.takeNumber();
        if (!disk)
            return NotationError{Kind::NotThreeLists, offset};
        if (*disk > maxDisks)
            return NotationError{Kind::TooManyDisks, offset};
        if ((seen & only(*disk)) != 0)
            return NotationError{Kind::DiskRepeated, offset, *disk};
        if (const std::optional<int> below = position.top(rod); below && *below < *disk)
            return NotationError{Kind::DiskOnSmaller, offset, *disk, *below};
        seen |= only(*disk);
        position = position.with(*disk, rod);
        scanner.take(',');
    }
    return std::nullopt;
}

Parsed<Position> parseStacks(Scanner& scanner, const Rules& rules) {
    Position position;
    DiskSet seen = 0;
    for (const Rod rod : rules.rods()) {
        if (const std::optional<NotationError> error = parseStack(scanner, rod, position, seen))
            return *error;
        scanner.take(',');
    }
    if (!scanner.take(']') || !scanner.atEnd())
        return NotationError{Kind::NotThreeLists, scanner.offset()};
    if (seen == 0)
        return NotationError{Kind::Empty};
    if (seen != smallest(largestOf(seen)))
        return NotationError{Kind::DiskMissing, 0, std::countr_one(seen) + 1};
    return position;
}

Parsed<Rules> parseMoveList(Scanner& scanner, int rodCount) {
    Rules rules(rodCount, Rules::Kind::Listed);
    for (bool more = true; more; more = scanner.take(',') || !scanner.atEnd()) {
        std::array<Rod, 2> ends{};
        for (Rod& end : ends) {
            const std::size_t offset = scanner.offset();
            const std::optional<Rod> rod = scanner.takeRod(Rules(maxRods, Rules::Kind::Listed));
            if (!rod || !rules.has(*rod))
                return NotationError{rod ? Kind::NotARod : Kind::NotRules, offset};
            end = *rod;
        }
        if (ends[0] == ends[1])
            return NotationError{Kind::NotRules, scanner.offset() - 1};
        rules = rules.with(ends[0], ends[1]);
    }
    if (const std::optional<RodStep> gap = rules.stranded())
        return NotationError{Kind::RodStranded, 0, static_cast<int>(gap->from), static_cast<int>(gap->to)};
    return rules;
}

/// What follows a puzzle's opening bracket: "4 rods)", "cyclic)" or "4 rods, cyclic)".
Parsed<Rules> parseBracket(std::string_view text) {
    const std::size_t close = text.find(')');
    if (close == std::string_view::npos || !Scanner(text.substr(close + 1)).atEnd())
        return NotationError{Kind::NotRules, std::min(close, text.size())};
    Scanner scanner(text.substr(0, close));
    const std::optional<int> rodCount = scanner.takeNumber();
    if (rodCount && (*rodCount < minRods || *rodCount > maxRods || !scanner.take("rods")))
        return NotationError{Kind::NotARodCount};
    if (rodCount && scanner.atEnd())
        return Rules(*rodCount);
    scanner.take(',');
    const std::string_view moves = text.substr(scanner.offset(), close - scanner.offset());
    return located(parseRules(moves, rodCount.value_or(minRods)), scanner.offset(), rodCount.value_or(minRods));
}

} // namespace

std::string toText(const Position& position) {
    std::string text;
    for (int disk = position.disks(); disk > 0; --disk)
        text += letterOf(position.rodOf(disk));
    return text;
}

std::string toText(const Rules& rules) {
    const Rules::Kind kind = rules.kind();
    for (const auto& [named, name] : ruleNames) {
        if (kind == named)
            return std::string(name);
    }
    std::string text;
    for (const auto [from, to] : rules.steps())
        text += std::string(text.empty() ? "" : ",") + letterOf(from) + letterOf(to);
    return text;
}

std::string toText(const Puzzle& puzzle) {
    std::string text = toText(puzzle.start) + " to " + toText(puzzle.goal);
    const Rules& rules = puzzle.rules;
    if (rules.isClassic())
        return text;
    const std::string rods = rules.rodCount() == minRods ? "" : std::to_string(rules.rodCount()) + " rods";
    const std::string moves = rules.kind() == Rules::Kind::Classic ? "" : toText(rules);
    return text + " (" + rods + (rods.empty() || moves.empty() ? "" : ", ") + moves + ')';
}

Parsed<Position> parsePosition(std::string_view text, const Rules& rules) {
    Scanner scanner(text);
    if (scanner.atEnd())
        return NotationError{Kind::Empty};
    return located(scanner.take('[') ? parseStacks(scanner, rules) : parseLetters(scanner, rules), 0, rules.rodCount());
}

Parsed<Position> parsePosition(std::string_view text) {
    return parsePosition(text, Rules());
}

Parsed<Position> parseGoal(std::string_view text, int disks, const Rules& rules) {
    const Parsed<Position> parsed = parsePosition(text, rules);
    const Position* goal = std::get_if<Position>(&parsed);
    if (goal == nullptr || goal->disks() == disks)
        return parsed;
    if (goal->disks() == 1 && text.find('[') == std::string_view::npos)
        return Position::tower(disks, goal->rodOf(1));
    return NotationError{Kind::SizesDiffer, 0, disks, goal->disks()};
}

Parsed<Position> parseGoal(std::string_view text, int disks) {
    return parseGoal(text, disks, Rules());
}

Parsed<Rules> parseRules(std::string_view text, int rodCount) {
    for (const auto& [kind, name] : ruleNames) {
        if (Scanner scanner(text); scanner.take(name) && scanner.atEnd())
            return Rules(rodCount, kind);
    }
    Scanner scanner(text);
    // A misspelt name such as "adjcent" is no list of moves, though it starts with the letters of two rods.
    if (const std::size_t stray = text.find_first_of("ijklmnopqrstuvwxyz"); stray != std::string_view::npos)
        return NotationError{Kind::NotRules, stray};
    return located(parseMoveList(scanner, rodCount), 0, rodCount);
}

Parsed<Puzzle> parsePuzzle(std::string_view text) {
    const std::size_t split = text.find_first_of("tT");
    if (split == std::string_view::npos || text.find_first_of("oO", split) != split + 1)
        return NotationError{Kind::NotAPuzzle};
    const std::size_t bracket = text.find('(', split);
    Rules rules;
    if (bracket != std::string_view::npos) {
        Parsed<Rules> parsed = parseBracket(text.substr(bracket + 1));
        if (auto* error = std::get_if<NotationError>(&parsed)) {
            error->offset += bracket + 1;
            return *error;
        }
        rules = std::get<Rules>(parsed);
    }
    const Parsed<Position> start = parsePosition(text.substr(0, split), rules);
    if (const auto* error = std::get_if<NotationError>(&start))
        return *error;
    const std::string_view goalText = text.substr(0, bracket).substr(split + 2);
    const Parsed<Position> goal =
        located(parseGoal(goalText, std::get<Position>(start).disks(), rules), split + 2, rules.rodCount());
    if (const auto* error = std::get_if<NotationError>(&goal))
        return *error;
    return Puzzle{std::get<Position>(start), std::get<Position>(goal), rules};
}

} // namespace hanoi
