#include "core/notation.h"

#include <algorithm>
#include <charconv>

namespace hanoi {
namespace {

using Kind = NotationError::Kind;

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

    std::optional<Rod> takeRod() {
        for (const Rod rod : allRods) {
            if (take(letterOf(rod)) || take(static_cast<char>(letterOf(rod) - 'A' + 'a')))
                return rod;
        }
        return std::nullopt;
    }

    /// A positive number; one too large to hold reads as maxDisks + 1.
    std::optional<int> takeDisk() {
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

Parsed<Position> parseLetters(Scanner& scanner) {
    std::array<Rod, maxDisks> rods{};
    std::size_t count = 0;
    while (!scanner.atEnd()) {
        const std::size_t offset = scanner.offset();
        const std::optional<Rod> rod = scanner.takeRod();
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
        const std::optional<int> disk = scanner.takeDisk();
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

Parsed<Position> parseStacks(Scanner& scanner) {
    Position position;
    DiskSet seen = 0;
    for (const Rod rod : allRods) {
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

} // namespace

std::string toText(const Position& position) {
    std::string text;
    for (int disk = position.disks(); disk > 0; --disk)
        text += letterOf(position.rodOf(disk));
    return text;
}

std::string toText(const Puzzle& puzzle) {
    return toText(puzzle.start) + " to " + toText(puzzle.goal);
}

Parsed<Position> parsePosition(std::string_view text) {
    Scanner scanner(text);
    if (scanner.atEnd())
        return NotationError{Kind::Empty};
    return scanner.take('[') ? parseStacks(scanner) : parseLetters(scanner);
}

Parsed<Position> parseGoal(std::string_view text, int disks) {
    const Parsed<Position> parsed = parsePosition(text);
    const Position* goal = std::get_if<Position>(&parsed);
    if (goal == nullptr || goal->disks() == disks)
        return parsed;
    if (goal->disks() == 1 && text.find('[') == std::string_view::npos)
        return Position::tower(disks, goal->rodOf(1));
    return NotationError{Kind::SizesDiffer, 0, disks, goal->disks()};
}

Parsed<Puzzle> parsePuzzle(std::string_view text) {
    const std::size_t split = text.find_first_of("tT");
    if (split == std::string_view::npos || text.find_first_of("oO", split) != split + 1)
        return NotationError{Kind::NotAPuzzle};
    const Parsed<Position> start = parsePosition(text.substr(0, split));
    if (const auto* error = std::get_if<NotationError>(&start))
        return *error;
    Parsed<Position> goal = parseGoal(text.substr(split + 2), std::get<Position>(start).disks());
    if (auto* error = std::get_if<NotationError>(&goal)) {
        error->offset += split + 2;
        return *error;
    }
    return Puzzle{std::get<Position>(start), std::get<Position>(goal)};
}

} // namespace hanoi
