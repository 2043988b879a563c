#include "core/movelist/naming.h"

#include "core/movelist/decoder.h"

#include <map>

namespace hanoi::movelist {
namespace {

Naming namingOf(const std::vector<std::string>& names, const Values& seen) {
    Naming naming{{}, names};
    for (std::string& name : naming.names) {
        const auto spelt = std::ranges::find(seen, naming.keys.emplace_back(keyOf(name)), &Token::key);
        name = spelt == seen.end() || (*spelt)->kind == Kind::Number ? name : printable((*spelt)->text);
    }
    return naming;
}

/// Characters that follow one another in some alphabet.
std::vector<std::string> sequenceFrom(std::string name, std::size_t rods) {
    std::vector<std::string> names;
    for (; names.size() < rods; ++name.back())
        names.push_back(name);
    return names;
}

bool mayStand(Place place, std::size_t rod, std::size_t rods) {
    const Place later = rod + 1 < rods ? Place::Middle : Place::Last;
    return place == Place::Unknown || place == (rod == 0 ? Place::First : later);
}

/// Every order of a list's own names in which "left" and "goal" stand where they say. Play chooses among them.
void addOrders(Values seen, std::size_t rods, bool heedPlaces, std::vector<Naming>& namings) {
    seen.resize(rods);
    std::vector<std::size_t> order;
    while (order.size() < rods)
        order.push_back(order.size());
    constexpr int ordersOfFive = 120;
    for (int tried = 0; tried < ordersOfFive && (tried == 0 || std::ranges::next_permutation(order).found); ++tried) {
        Naming naming{{}, {}, true};
        for (const std::size_t index : order) {
            const Token* name = seen[index];
            const Place place = name && heedPlaces ? name->place : Place::Unknown;
            if (!mayStand(place, naming.keys.size(), rods))
                break;
            naming.guessed = naming.guessed && place != Place::Last;
            naming.names.push_back(name ? printable(name->text)
                                        : std::string{letterOf(static_cast<Rod>(naming.keys.size()))});
            naming.keys.push_back(name ? name->key : unnamedRod);
        }
        if (naming.keys.size() == rods)
            namings.push_back(naming);
    }
}

} // namespace

std::vector<Naming> namingsFor(const Values& mentions, const Options& options) {
    const auto rods = static_cast<std::size_t>(options.rulesInPlay().rodCount());
    if (std::vector<std::string> given = options.rodNames(); given.size() >= rods)
        return {namingOf({given.begin(), given.begin() + options.rulesInPlay().rodCount()}, mentions)};
    if (!mentions.empty() && mentions[0]->kind == Kind::Number)
        return {namingOf(sequenceFrom("1", rods), {}), namingOf(sequenceFrom("0", rods), {})};
    std::vector namings{namingOf(sequenceFrom("A", rods), mentions), namingOf(sequenceFrom("X", rods), mentions)};

    // In the order of first mention, but ending with the last. A name too many is a slip, and the rarest.
    Values seen;
    const auto uses = [&](const Token* name) { return std::ranges::count(mentions, name->key, &Token::key); };
    for (const Token* mention : mentions) {
        if (mention->kind != Kind::Missing && seen.size() < 2 * rods &&
            std::ranges::count(seen, mention->key, &Token::key) == 0)
            seen.push_back(mention);
    }
    while (seen.size() > rods)
        seen.erase(std::ranges::min_element(seen, {}, uses));
    if (const auto last = std::ranges::find(seen, seen.empty() ? 0 : mentions.back()->key, &Token::key);
        last != seen.begin() && last != seen.end())
        std::rotate(last, last + 1, seen.end());

    // With two of the usual letters, a third that is not is a mistake rather than a name.
    const auto isPlaced = [](const Token* name) { return name->place != Place::Unknown; };
    if (std::ranges::count_if(seen, [&](const Token* name) { return namings[0].rodOf(*name).has_value(); }) >= 2 ||
        seen.empty() || (std::ssize(seen) < minRods && !std::ranges::all_of(seen, isPlaced)))
        return namings;
    namings.push_back(namingOf(sequenceFrom(printable(seen[0]->text), rods), mentions));
    if (seen.size() > 1 &&
        std::ranges::all_of(seen, [&](const Token* name) { return namings.back().rodOf(*name).has_value(); }))
        return namings;
    namings.pop_back();
    // The R of R, G and B is no "right": a letter has a place only beside one that is first.
    const bool placed = std::ranges::any_of(
        seen, [](const Token* name) { return name->text.size() > 1 || name->place == Place::First; });
    for (const bool heedPlaces : {placed, false}) {
        if (namings.size() == 2)
            addOrders(seen, rods, heedPlaces, namings);
    }
    return namings;
}

std::vector<std::vector<Token>> wordsUsedAsNames(Tokens text) {
    using Uses = std::map<std::uint64_t, std::array<int, 2>>; // Of each word, on the left and on the right.
    std::map<std::uint64_t, Uses> byTextBetween;
    const auto isFree = [](const Token& token) {
        return token.kind == Kind::Name || (token.kind == Kind::Word && token.cue == Cue::None);
    };
    for (; !text.empty(); text = text.subspan(1)) {
        const Tokens ahead = firstLine(text.first(std::min<std::size_t>(text.size(), isFree(text[0]) ? 10 : 0)));
        std::uint64_t between = 0;
        for (std::size_t right = 1; right < ahead.size(); ++right) {
            // Two words side by side have no text between them to go by, so they must end their line.
            if (isFree(ahead[right]) && (right > 1 || ahead.size() == 2) && ahead[0].key != ahead[right].key) {
                ++byTextBetween[between][ahead[0].key][0];
                ++byTextBetween[between][ahead[right].key][1];
            }
            between = mixed(between, ahead[right].kind == Kind::Number ? 1 : ahead[right].key);
        }
    }
    std::vector<std::vector<Token>> names;
    for (auto& [between, uses] : byTextBetween) {
        const std::size_t rare = std::erase_if(uses, [](auto& word) { return word.second[0] + word.second[1] < 2; });
        const bool takeTurns =
            std::ranges::any_of(uses, [](auto& word) { return word.second[0] * word.second[1] > 0; });
        for (const auto& [key, sides] : uses) {
            if (takeTurns && rare <= 2 && std::ssize(uses) >= minRods && std::ssize(uses) <= maxRods &&
                names.size() < 64)
                names.push_back({Token{key}});
        }
    }
    return names;
}

} // namespace hanoi::movelist
