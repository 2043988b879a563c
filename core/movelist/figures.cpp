// Finds the figures that a program prints beside each move: "A -> C  [3, 2] [1]". Their shape changes from line to
// line, so they must be set aside before the move's shape repeats.
#include "core/movelist/records.h"

#include <map>
#include <ranges>

namespace hanoi::movelist {
namespace {

/// One way to part a line into a move and the rest.
struct Cut {
    std::uint64_t shape; ///< A hash of the move less its values, and of the words in the rest.
    std::size_t size;    ///< The move's tokens.
    Tokens rest;

    [[nodiscard]] bool leavesFigures() const { return has(rest, Kind::Number) && !has(rest, Kind::Name); }
};

/// The move has two values or more, and closes its brackets.
std::vector<Cut> cutsOf(Tokens line, bool moveFirst) {
    constexpr std::size_t longest = 32;
    std::vector<Cut> cuts;
    std::uint64_t hash = 0;
    int depth = 0;
    for (std::size_t size = 1, values = 0; size < std::min(line.size(), longest); ++size) {
        const Token& token = line[moveFirst ? size - 1 : line.size() - size];
        const Tokens rest = moveFirst ? line.subspan(size) : line.first(line.size() - size);
        hash = mixed(hash, token.isValue() ? static_cast<std::uint64_t>(token.kind) : token.key);
        values += token.isValue() ? 1 : 0;
        depth += (token.isOneOf("([{") ? 1 : 0) - (token.isOneOf(")]}") ? 1 : 0);
        if (values > 1 && depth == 0 && (!token.isMark() || token.isOneOf("([{}])")))
            cuts.push_back({mixed(hash, wordingOf(rest)), size, rest});
    }
    return cuts;
}

/// The shape of the cut that most lines allow. Of several, it is the one with the longest move.
std::optional<std::uint64_t> usualCutOf(Records lines, bool moveFirst) {
    constexpr std::size_t enough = 256;
    std::map<std::uint64_t, std::vector<Cut>> byShape;
    for (const Record& line : lines | std::views::take(enough)) {
        for (const Cut& cut : cutsOf(line.text, moveFirst))
            byShape[cut.shape].push_back(cut);
    }
    const auto best = std::ranges::max_element(
        byShape, {}, [](const auto& each) { return std::pair{each.second.size(), each.second[0].size}; });
    const bool found = best != byShape.end() && std::ranges::all_of(best->second, &Cut::leavesFigures);
    return found ? std::optional{best->first} : std::nullopt;
}

std::vector<Record> figuresOn(Records lines, bool moveFirst, std::uint64_t shape) {
    std::vector<Record> figures;
    for (const Record& line : lines) {
        for (const Cut& cut : cutsOf(line.text, moveFirst)) {
            if (cut.shape == shape && cut.leavesFigures())
                figures.push_back({cut.rest});
        }
    }
    return figures;
}

} // namespace

std::vector<Shape> shapesBesideFiguresIn(Tokens text, std::size_t rivals) {
    std::vector<Shape> shapes;
    const std::vector<Record> lines = recordsIn(text);
    for (const bool moveFirst : {true, false}) {
        const std::optional<std::uint64_t> usual = usualCutOf(lines, moveFirst);
        if (!usual)
            continue;
        const Matcher matcher = [moveFirst, shape = *usual](Tokens part, bool /*resumed*/) {
            return figuresOn(recordsIn(part), moveFirst, shape);
        };
        // Lines with no figures must not make up the number, or the closing count "A->B: 1" would join the moves.
        if (std::vector<Record> figures = figuresOn(lines, moveFirst, *usual); figures.size() > rivals + 1)
            std::ranges::copy(lineShapesIn(recordsIn(text, std::move(figures)), matcher) | std::views::take(1),
                              std::back_inserter(shapes));
    }
    return shapes;
}

} // namespace hanoi::movelist
