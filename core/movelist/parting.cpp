// Parts a name from the word that it touches, where a format string lacks a space.
#include "core/movelist/reading.h"

#include <map>
#include <ranges>
#include <set>
#include <unordered_map>

namespace hanoi::movelist {
namespace {

using Words = std::vector<std::string_view>;

/// What follows each of the usual letters for rods within a word.
std::set<std::string_view> endingsIn(Tokens text) {
    constexpr auto rods = std::to_array<std::string_view>({"AB", "ab", "PQ", "XY", "LMR", "DST"});
    std::unordered_map<std::string_view, std::string> initials;
    for (const Token& token : text) {
        if (token.kind == Kind::Word && token.text.size() > 2 && token.text[0] >= 'A' && token.text[0] <= 'b')
            initials[token.text.substr(1)] += token.text[0];
    }
    std::set<std::string_view> endings;
    for (const auto& [ending, letters] : initials) {
        if (std::ranges::any_of(rods, [&](auto some) { return some.find_first_not_of(letters) == some.npos; }))
            endings.insert(ending);
    }
    if (endings.empty())
        return endings;
    // Such a list may have another ending on fewer rods: two disks never go to the first.
    for (const auto& [ending, letters] : initials) {
        if (letters.size() > 2 && letters.find_first_not_of(letters[0]) < letters.size())
            endings.insert(ending);
    }
    return endings;
}

/// Every way to cut a word into stems with a link between each and the next. The links keep their order,
/// and an empty one ends them.
std::vector<Words> partingsOf(std::string_view word, std::span<const std::string_view> links) {
    std::vector<Words> all;
    for (; !links.empty() && !links[0].empty(); links = links.subspan(1)) {
        for (std::size_t at = 0; (at = word.find(links[0], at)) != std::string_view::npos; ++at) {
            const std::string_view rest = word.substr(at + links[0].size());
            all.push_back({word.substr(0, at), links[0], rest});
            for (Words& parts : partingsOf(rest, links.subspan(1))) {
                parts.insert(parts.begin(), {word.substr(0, at), links[0]});
                all.push_back(std::move(parts));
            }
        }
    }
    return all;
}

/// The longest of the endings that a word has, if any.
std::string_view endingOf(std::string_view word, const std::set<std::string_view>& endings) {
    for (std::size_t at = 1; at < word.size() && !endings.empty(); ++at) {
        if (endings.contains(word.substr(at)))
            return word.substr(at);
    }
    return "";
}

/// By the key of a part, the keys of the words that it is found in or makes alone.
using Uses = std::unordered_map<std::uint64_t, std::set<std::uint64_t>>;

/// Whether a word's stems are names: known ones, or ones that two different words have.
bool holdsNames(const Words& parts, const Uses& uses, Names names) {
    for (std::size_t at = 0; at < parts.size(); at += 2) {
        const std::string_view stem = parts[at];
        const std::vector<Token> tokens = tokensOf(stem, 1, names);
        // A letter after a link must be a usual one, or "stop" would part.
        const bool known =
            tokens.size() == 1 && tokens[0].kind == Kind::Name && (at == 0 || stem.size() > 1 || stem[0] <= 'c');
        if (!stem.empty() && !known && (stem.size() < 3 || uses.at(keyOf(stem)).size() < 2))
            return false;
    }
    return !parts[0].empty() || !parts[2].empty();
}

/// The words of a text that hold names, each with its parts.
std::map<std::string_view, Words> gluedWordsIn(Tokens text, Names names) {
    constexpr std::size_t longest = 32;
    const std::set<std::string_view> endings = endingsIn(text);
    std::map<std::string_view, std::vector<Words>> partings;
    Uses uses;
    for (const Token& token : text) {
        if (token.kind != Kind::Word || token.cue != Cue::None || token.text.size() > longest)
            continue;
        const std::array<std::string_view, 4> links{"move", "from", "to", endingOf(token.text, endings)};
        const std::vector<Words> ways = partingsOf(token.text, links);
        if (ways.empty() || !partings.try_emplace(token.text, ways).second)
            continue;
        for (const std::string_view part : ways | std::views::join)
            uses[keyOf(part)].insert(token.key);
    }
    if (partings.empty())
        return {};
    for (const Token& token : text) {
        if (const auto part = uses.find(token.key); part != uses.end())
            part->second.insert(token.key);
    }
    std::map<std::string_view, Words> glued;
    std::set<std::string_view> stems;
    for (const auto& [word, ways] : partings) {
        const auto way = std::ranges::find_if(ways, [&](auto& parts) { return holdsNames(parts, uses, names); });
        if (way == ways.end())
            continue;
        glued[word] = *way;
        stems.insert({way->front(), (*way)[2], way->back()});
    }
    // A format string glues every name alike. One longer stem alone is chance, as in "kyoto" and "tokyo".
    stems.erase("");
    if (stems.size() == 1 && stems.begin()->size() > 1)
        glued.clear();
    return glued;
}

} // namespace

std::vector<Token> withNamesParted(std::vector<Token> text, Names names) {
    const auto glued = gluedWordsIn(text, names);
    if (glued.empty())
        return text;
    std::vector<Token> cut;
    for (const Token& token : text) {
        const auto word = glued.find(token.text);
        if (word == glued.end()) {
            cut.push_back(token);
            continue;
        }
        for (std::string_view rest = token.text; const std::string_view part : word->second) {
            std::ranges::copy(tokensOf(rest.substr(0, part.size()), token.line, names), std::back_inserter(cut));
            rest.remove_prefix(part.size());
        }
    }
    return cut;
}

} // namespace hanoi::movelist
