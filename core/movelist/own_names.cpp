// Finds the words that a list uses as the names of its rods and disks.
#include "core/movelist/reading.h"

#include <map>
#include <ranges>
#include <set>

namespace hanoi::movelist {
namespace {

using Phrases = std::map<std::uint64_t, std::vector<Token>>;

bool isFree(const Token& token) {
    const bool tellsLittle =
        token.cue == Cue::None || token.cue == Cue::Task || token.cue == Cue::Filler || token.cue == Cue::Via;
    return token.kind == Kind::Name || (token.kind == Kind::Word && tellsLittle);
}

/// Whether two tokens are parts of one identifier, as in "from_rod", "toPole" and "aux2".
bool areGlued(const Token& one, const Token& next) {
    const bool spare = one.place == Place::Middle && next.kind == Kind::Number;
    return areTouching(one, next) &&
           (one.isOneOf("_") ? next.kind == Kind::Word
                             : one.symbol == 0 && (spare || next.cue == Cue::Filler || next.isOneOf("_")));
}

/// Makes one token of words that never stand apart, as in "New York" and "中央". `phrases` gets the words of each.
std::vector<Token> withPhrases(Tokens text, Phrases& phrases) {
    std::map<std::uint64_t, std::set<std::uint64_t>> followers;
    std::map<std::uint64_t, std::set<std::uint64_t>> leaders;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!isFree(text[i]))
            continue;
        followers[text[i].key].insert(i + 1 < text.size() ? text[i + 1].key : 0);
        leaders[text[i].key].insert(i > 0 ? text[i - 1].key : 0);
    }
    const auto cling = [&](const Token& one, const Token& next) {
        return areGlued(one, next) ||
               (isFree(one) && isFree(next) && followers[one.key].size() == 1 && leaders[next.key].size() == 1);
    };
    std::vector<Token> joined;
    for (std::size_t size = 1; !text.empty(); text = text.subspan(std::exchange(size, 1))) {
        while (size < text.size() && cling(text[size - 1], text[size]))
            ++size;
        if (isFree(joined.emplace_back(size == 1 ? text[0] : nameOf(text.first(size)))))
            phrases.try_emplace(joined.back().key, text.data(), text.data() + size);
    }
    return joined;
}

/// How some words pair up around the same text.
struct Pairing {
    std::map<std::uint64_t, int> uses;
    std::set<std::pair<std::uint64_t, std::uint64_t>> pairs;
    bool amongNumbers = false; ///< A number follows each of the two words.
};

/// Forgets the words that come only once, and says how many of them suggest prose. A head's "source" doesn't.
std::size_t dropRareWords(Pairing& pairing, const Phrases& phrases) {
    const auto isRare = [](const auto& word) { return word.second < 2; };
    std::erase_if(pairing.uses, [&](const auto& word) {
        const Tokens phrase = phrases.at(word.first);
        return isRare(word) && (has(phrase, Cue::From) || has(phrase, Cue::To));
    });
    return std::erase_if(pairing.uses, isRare);
}

/// Whether the first word of a text and a later one may be the rods of one move. A key such as "to:" links them
/// across lines too, as in JSON and YAML.
bool areLinked(Tokens text, std::size_t later) {
    constexpr std::size_t near = 10;
    const Tokens gap = text.subspan(1, later - 1);
    if (gap.empty()) // With no text to go by, they must end their line.
        return firstLine(text).size() == 2;
    const bool keyed = gap.back().isOneOf(":=>\"'") && (has(gap, Cue::To) || has(gap, Cue::From));
    return keyed || (later < near && !has(gap, Kind::LineEnd));
}

std::map<std::uint64_t, Pairing> pairingsIn(Tokens text) {
    constexpr std::size_t reach = 16;
    std::map<std::uint64_t, Pairing> byTextBetween;
    for (; !text.empty(); text = text.subspan(1)) {
        const Tokens ahead = text.first(std::min(text.size(), isFree(text[0]) ? reach : 0));
        for (std::uint64_t between = 0, right = 1; right < ahead.size(); ++right) {
            if (isFree(ahead[right]) && ahead[0].key != ahead[right].key && areLinked(ahead, right)) {
                auto& [uses, pairs, amongNumbers] = byTextBetween[between];
                amongNumbers =
                    has(ahead.first(right), Kind::Number) && has(firstLine(ahead.subspan(right)), Kind::Number);
                ++uses[ahead[0].key];
                ++uses[ahead[right].key];
                pairs.emplace(ahead[0].key, ahead[right].key);
            }
            between = mixed(between, ahead[right].kind == Kind::Number ? 1 : ahead[right].key);
        }
    }
    return byTextBetween;
}

/// The words that stand beside "disk", by the text around them: "the red disk from", "le disque rouge de".
std::map<std::uint64_t, std::set<std::uint64_t>> diskWordsIn(Tokens text) {
    std::map<std::uint64_t, std::set<std::uint64_t>> byTextAround;
    for (; text.size() > 3; text = text.subspan(1)) {
        if (isFree(text[1]) && (text[0].cue == Cue::Disk || (text[2].cue == Cue::Disk && text[3].kind != Kind::Number)))
            byTextAround[mixed(text[0].key, text[2].key)].insert(text[1].key);
    }
    return byTextAround;
}

/// One place in lines that are otherwise of one shape.
struct Blank {
    std::set<std::uint64_t> words;
    std::set<std::uint64_t> namesBeside; ///< For each line, a hash of its other names.
    std::vector<std::uint64_t> turns;    ///< The word of each line.
    bool recurs = false; ///< A word came again. In a long line it must do so at once, as fixed words seldom do.
    bool hasKnownName = false;
    bool amongValues = false; ///< Its whole line has two values or more, as a move has rods.
    bool followsDisk = false; ///< It follows a number, in a line that has at most a step besides.

    void add(Tokens line, const Token& word, bool wholeLine) {
        std::uint64_t others = 0;
        for (const Token& token : line)
            others = &token != &word && token.kind == Kind::Name ? mixed(others, token.key) : others;
        const bool seen = !words.insert(word.key).second;
        namesBeside.insert(others);
        recurs = (seen && (wholeLine || turns.back() == word.key)) || recurs;
        turns.push_back(word.key);
        amongValues = wholeLine && std::ranges::count_if(line, &Token::isValue) >= 2;
        hasKnownName = hasKnownName || (amongValues && word.isValue() && word.place != Place::Unknown);
        followsDisk =
            has({line.data(), &word}, Kind::Number) && std::ranges::count(line, Kind::Number, &Token::kind) <= 2;
    }

    /// Its words are names if a known one is among them, as "middle" is beside "bottom", or if they recur and no
    /// other name varies, so that the disk has nowhere else to go.
    [[nodiscard]] bool holdsRods() const {
        const bool isTarget = followsDisk && namesBeside.size() == 1 && recurs;
        return words.size() > 1 && words.size() <= maxRods && (hasKnownName || isTarget);
    }

    /// Beside rods that vary, the word for the smallest disk is in about every other line.
    [[nodiscard]] bool holdsDisks() const {
        const auto isOfSmallest = [&](std::uint64_t word) {
            return std::abs((2 * std::ranges::count(turns, word)) - std::ssize(turns)) <= 2;
        };
        const bool rodsAreNumbers = namesBeside.size() == 1 && namesBeside.contains(0);
        return amongValues && (namesBeside.size() > 2 || rodsAreNumbers) && words.size() > 2 &&
               words.size() <= maxDisks && std::ranges::any_of(words, isOfSmallest);
    }
};

std::map<std::uint64_t, Blank> blanksIn(Tokens text) {
    constexpr std::size_t longest = 32;
    std::map<std::uint64_t, Blank> byTextAround;
    const auto addBlanksIn = [&](Tokens line, bool whole) {
        for (std::size_t at = 0; at < line.size() && line.size() <= longest; ++at) {
            if (!isFree(line[at]) || line[at].symbol != 0)
                continue;
            const std::uint64_t around = mixed(mixed(at, outlineOf(line.first(at))), outlineOf(line.subspan(at + 1)));
            byTextAround[around].add(line, line[at], whole);
        }
    };
    for (const Record& line : recordsIn(text)) {
        if (line.text.size() <= longest) {
            addBlanksIn(line.text, true);
            continue;
        }
        // A long line may hold many moves. The text from one of its numbers to the next then stands for a line.
        auto numbers = line.values | std::views::filter([](auto* value) { return value->kind == Kind::Number; });
        for (const Token* last = nullptr; const Token* number : numbers) {
            if (last)
                addBlanksIn({last, number}, false);
            last = number;
        }
    }
    return byTextAround;
}

} // namespace

std::vector<std::vector<Token>> wordsUsedAsNames(Tokens text) {
    constexpr std::size_t most = 64;
    Phrases phrases;
    std::vector<std::vector<Token>> names = directionsIn(text);
    const std::vector<Token> joined = withPhrases(text, phrases);
    const auto add = [&](const std::set<std::uint64_t>& words) {
        for (const std::uint64_t key : words | std::views::take(names.size() < most ? maxDisks : 0))
            names.push_back(phrases[key]);
    };
    for (const auto& [around, words] : diskWordsIn(joined)) {
        if (words.size() >= 3)
            add(words);
    }
    for (const auto& [around, blank] : blanksIn(joined)) {
        if (blank.holdsRods() || blank.holdsDisks())
            add(blank.words);
    }
    for (auto& [between, pairing] : pairingsIn(joined)) {
        auto& [uses, pairs, amongNumbers] = pairing;
        const std::size_t rare = dropRareWords(pairing, phrases);
        const auto endsOnASource = [&](auto& pair) {
            return std::ranges::count(std::views::keys(pairs), pair.second) > 0;
        };
        // On one line the words around a move's numbers pair up too, but each with only the next.
        const bool inTurn =
            amongNumbers && std::ranges::adjacent_find(pairs, {}, [](auto& pair) { return pair.first; }) == pairs.end();
        if (inTurn || rare > 2 || std::ssize(uses) < minRods || std::ssize(uses) > maxRods ||
            pairs.size() < uses.size() + rare || names.size() >= most || std::ranges::none_of(pairs, endsOnASource))
            continue;
        // Beside enough names, a word on only one side is part of the sentence: "A to C", "B over to C".
        const auto isName = [&](std::uint64_t key) { return phrases[key].back().kind == Kind::Name; };
        const bool enough = std::ranges::count_if(std::views::keys(uses), isName) >= minRods;
        for (const std::uint64_t key : std::views::keys(uses)) {
            if (!enough || (std::ranges::count(std::views::keys(pairs), key) > 0 &&
                            std::ranges::count(std::views::values(pairs), key) > 0))
                names.push_back(phrases[key]);
        }
    }
    return names;
}

} // namespace hanoi::movelist
