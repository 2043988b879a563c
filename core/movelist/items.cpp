// Finds runs of items that are not lines: many on a line, as in JSON, or each on several, as in YAML.
#include "core/movelist/records.h"

#include <map>
#include <ranges>
#include <set>

namespace hanoi::movelist {
namespace {

/// A value, and the text between it and the one before.
struct Gap {
    const Token* value;
    const Token* begin;  ///< Of that text, or of its last line.
    std::uint64_t exact; ///< A hash in which a line end counts only if it is all there is.
    std::uint64_t loose; ///< One in which it may also stand in for a comma, as in wrapped text.
    bool wraps;
    bool bare; ///< Only a line end stands between the two values, and no word tells what either is.

    [[nodiscard]] bool fits(const Gap& model) const {
        return wraps || model.wraps ? loose == model.loose : exact == model.exact;
    }
};

using Gaps = std::span<const Gap>;

std::vector<Gap> gapsIn(Tokens text) {
    std::vector<Gap> gaps;
    gaps.reserve(text.size());
    for (const Token *after = text.data(), *begin = after; const Token& token : text) {
        begin = token.kind == Kind::LineEnd ? &token + 1 : begin;
        if (!token.isValue())
            continue;
        // Of a long gap only the last word counts, so that "Next, move disk" is like "Then move disk".
        const Tokens between(after, &token);
        const auto word = std::ranges::find_if(between | std::views::reverse, [](auto& one) {
                              return one.kind != Kind::LineEnd;
                          }).base();
        const bool worded = word > between.begin() && word[-1].kind == Kind::Word && between[0].isOneOf(".,;");
        const Tokens part = worded ? Tokens(word - 1, word) : between;
        const bool touches = between.empty() && &token > text.data() && areTouching((&token)[-1], token);
        // Where no text tells the values apart, their kinds do.
        const bool spaced = std::ranges::all_of(between, [](auto& one) { return one.isOneOf("\n,;."); });
        const std::uint64_t kind = (spaced && token.kind == Kind::Name ? 1 : 2) + (touches ? 2 : 0);
        const bool bare = !gaps.empty() && between.size() == 1 && begin > after && token.cue == Cue::None &&
                          std::max(after - 1, text.data() + 1)[-1].cue != Cue::Disk;
        // Quotes don't count, since a null stands without them among strings.
        gaps.push_back({&token, begin, outlineOf(part, part.size() > 1 ? "\n\"'" : "\"'") + kind,
                        outlineOf(part, "\n,;.\"'") + kind, begin > after, bare});
        after = begin = &token + 1;
    }
    return gaps;
}

/// A run begins with an item just like the model, up to the next one's first value. It then goes on more loosely.
std::vector<Record> itemsLike(Gaps model, Gaps gaps, bool resumed) {
    const std::size_t size = model.size();
    std::vector<Record> items;
    for (std::size_t at = 0, reach = resumed ? 1 : 0; at + size <= gaps.size();) {
        const Gaps next = gaps.subspan(at + 1) | std::views::take(size);
        const bool goesOn = at < reach && (at == 0 || gaps[at].fits(model.back())) &&
                            std::ranges::equal(next.first(size - 1), model.first(size - 1), &Gap::fits);
        if (!goesOn && !std::ranges::equal(next, model, {}, &Gap::exact, &Gap::exact)) {
            ++at;
            continue;
        }
        Record& item = items.emplace_back(Record{{gaps[at].begin, gaps[at + size - 1].value + 1}});
        while (item.values.size() < size)
            item.values.push_back(gaps[at++].value);
        reach = at + size; // The next item may lack a value.
    }
    return items;
}

/// Whether the next values make an item that is then repeated, and no part of which is.
bool repeats(Gaps next, std::size_t size) {
    const auto repeatsAfter = [&](std::size_t period, std::size_t count) {
        return count <= next.size() &&
               std::ranges::equal(next.subspan(1, count - period - 1), next.first(count).subspan(period + 1), {},
                                  &Gap::exact, &Gap::exact);
    };
    // Values with nothing but a line end between them are read by their lines.
    if (!repeatsAfter(size, 2 * size) || std::ranges::any_of(next.subspan(1, size), &Gap::bare))
        return false;
    // With the same text between all values, a short row of numbers is one move, and a long one has pairs or threes.
    if (repeatsAfter(1, 2 * size))
        return size <= 3 && (next[0].value->kind == Kind::Name || repeatsAfter(1, 6));
    for (std::size_t period = 1; period < size; ++period) {
        if (repeatsAfter(period, 2 * size))
            return false;
    }
    return true;
}

bool skipsAValue(const Record& item, const Record& next) {
    return std::any_of(endOf(item.text), next.values[0], std::mem_fn(&Token::isValue));
}

/// Whether some items are a better account than the lines are. They are not if each has a line, or if most break at
/// the same place without beginning one, or if they leave many values out.
bool areARun(Records items) {
    std::multiset<unsigned> layouts; // A bit for each value that begins a line, the first highest.
    std::size_t breaks = 0;
    for (std::size_t i = 1; i < items.size(); ++i) {
        const bool newLine = !shareALine(endOf(items[i - 1].text), items[i].values[0]);
        breaks += newLine && skipsAValue(items[i - 1], items[i]) ? 1 : 0;
        unsigned layout = 0;
        for (const Token* last = items[i - 1].values.back(); const Token* value : items[i].values)
            layout = (2 * layout) + (shareALine(std::exchange(last, value), value) ? 0 : 1);
        layouts.insert(layout);
    }
    const Token* end = endOf(items[0].text);
    const bool terms = items.size() > 1 && end[0].isOneOf(")]}") && end[1].isOneOf(",;");
    const unsigned line = 1U << (items[0].values.size() - 1);
    const bool oneIsWhole = layouts.contains(0) || layouts.contains(line);
    const auto breaksMost = [&](unsigned layout) {
        return layout < line && 2 * layouts.count(layout) > layouts.size();
    };
    return 4 * breaks < items.size() &&
           (terms || (oneIsWhole ? layouts.count(line) < layouts.size()
                                 : !layouts.empty() && std::ranges::none_of(layouts, breaksMost)));
}

/// How many items there are, less those that begin a run across a line end. They may have a value of its heading.
std::size_t sureCountOf(Records items) {
    return static_cast<std::size_t>(std::ranges::count_if(items, [&](const Record& item) {
        const bool goesOn = &item > items.data() && !skipsAValue(*(&item - 1), item);
        return goesOn || shareALine(item.values[0], item.values.back());
    }));
}

} // namespace

std::vector<Shape> itemShapesIn(Tokens text) {
    constexpr std::size_t mostValues = 12;
    const std::vector<Gap> gaps = gapsIn(text);
    std::vector<Shape> shapes;
    for (std::size_t size = 2; size <= mostValues; ++size) {
        std::map<std::uint64_t, std::vector<std::size_t>> places;
        for (std::size_t at = 0; at + (2 * size) <= gaps.size(); ++at) {
            std::uint64_t hash = 0;
            for (const Gap& gap : Gaps(gaps).subspan(at + 1, repeats(Gaps(gaps).subspan(at), size) ? size : 0))
                hash = mixed(hash, gap.exact);
            if (hash != 0)
                places[hash].push_back(at);
        }
        std::vector models(std::views::values(places).begin(), std::views::values(places).end());
        std::ranges::sort(models, {}, [](const auto& uses) { return std::pair{-std::ssize(uses), uses[0]}; });
        // A model that begins in the middle of an item finds one item fewer.
        std::vector<Shape> found;
        std::size_t most = 0;
        for (const std::vector<std::size_t>& uses : models | std::views::take(size)) {
            const Gaps model = Gaps(gaps).subspan(uses[0] + 1, size);
            const Matcher matcher = [kept = std::vector(model.begin(), model.end())](Tokens part, bool resumed) {
                return itemsLike(kept, gapsIn(part), resumed);
            };
            found.push_back({itemsLike(model, gaps, false), matcher});
            most = std::max(most, sureCountOf(found.back().records));
        }
        std::ranges::copy_if(found, std::back_inserter(shapes),
                             [&](auto& one) { return sureCountOf(one.records) == most && areARun(one.records); });
    }
    return shapes;
}

} // namespace hanoi::movelist
