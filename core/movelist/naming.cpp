#include "core/movelist/decoder.h"
#include "core/movelist/reading.h"

#include <map>
#include <numeric>

namespace hanoi::movelist {
namespace {

/// The list's own spelling is kept, for messages.
Naming namingOf(const std::vector<std::string>& names, const Values& mentions) {
    Naming naming{{}, names};
    for (std::string& name : naming.names) {
        const auto spelt = std::ranges::find(mentions, naming.keys.emplace_back(keyOf(name)), &Token::key);
        name = spelt == mentions.end() || (*spelt)->kind == Kind::Number ? name : printable((*spelt)->text);
    }
    return naming;
}

Place placeOf(std::size_t rod, std::size_t rods) {
    if (rod == 0)
        return Place::First;
    return rod + 1 < rods ? Place::Middle : Place::Last;
}

/// Some letters have a usual order: the Cyrillic ones that look like A, B and C, and initials such as those of
/// "origin, aux, destination". It is still a guess, so a tower that ends on the middle one gets no verdict.
std::optional<Naming> usualOrderOf(const Values& seen) {
    for (const std::string_view letters : {"\u0410 \u0412 \u0421", "O A D", "I A F", "S A T", "S M E"}) {
        const std::vector<Token> usual = tokensOf(letters);
        if (usual[0].key != seen[0]->key || !std::ranges::is_permutation(usual, seen, {}, &Token::key, &Token::key))
            continue;
        Naming naming = namingOf({printable(usual[0].text), printable(usual[1].text), printable(usual[2].text)}, seen);
        naming.guessed = true;
        return naming;
    }
    return std::nullopt;
}

/// Every order of a list's own names in which "left" and "goal" stand where they say. Play chooses among them.
std::vector<Naming> ordersOf(Values seen, const Options& options) {
    const auto rods = static_cast<std::size_t>(options.rulesInPlay().rodCount());
    // From the first rod to the last, with every move allowed, all orders of the spare rods play alike.
    const Puzzle puzzle = options.puzzle.value_or(Puzzle::towers(1, options.rules));
    const bool sparesAlike = puzzle == Puzzle::towers(puzzle.disks(), Rules(puzzle.rules.rodCount()));
    // The R of R, G and B is no "right": a letter has a place only beside one that is first.
    const bool placed =
        std::ranges::any_of(seen, [](auto* name) { return name->text.size() > 1 || name->place == Place::First; });
    seen.resize(rods);
    std::vector<std::size_t> order(rods);
    std::iota(order.begin(), order.end(), 0);
    std::map<int, std::vector<Naming>> byMisplaced;
    constexpr int ordersOfFive = 120;
    for (int tried = 0; tried < ordersOfFive && (tried == 0 || std::ranges::next_permutation(order).found); ++tried) {
        if (sparesAlike && !std::is_sorted(order.begin() + 1, order.end() - 1))
            continue;
        Naming naming;
        int misplaced = 0;
        for (std::size_t rod = 0; rod < rods; ++rod) {
            const Token* name = seen[order[rod]];
            const Place place = name && placed ? name->place : Place::Unknown;
            misplaced += place == placeOf(rod, rods) ? 0 : 1;
            // The last rod decides. If only it has no name, the places of the others leave nothing to guess.
            naming.guessed = place != Place::Last && (name != nullptr || misplaced > 1);
            naming.names.push_back(name ? printable(name->text) : std::string{letterOf(static_cast<Rod>(rod))});
            naming.keys.push_back(name ? name->key : unnamed);
        }
        byMisplaced[misplaced].push_back(naming);
    }
    return byMisplaced.begin()->second;
}

/// A number of two digits may be a mere label. A smaller one counts the rods or the disks.
bool mayBeOwnName(const Token* name) {
    return name->kind != Kind::Number || (name->key >= 10 && name->key <= 99);
}

bool isPlacedWord(const Token* name) {
    return name->symbol == 0 && name->place != Place::Unknown;
}

/// One of three rods may go by a word that says where it stands: "A, temp, B" or "start, B, C".
std::vector<Naming> namingsWithOneWord(const Values& seen) {
    const auto word = std::ranges::find_if(seen, isPlacedWord);
    if (word == seen.end())
        return {};
    std::vector<Naming> namings;
    for (const char* letters : {"AB", "AC", "BC"}) {
        std::vector<std::string> names{{letters[0]}, {letters[1]}};
        names.insert(names.begin() + static_cast<int>((*word)->place) - 1, printable((*word)->text));
        namings.push_back(namingOf(names, seen));
    }
    return namings;
}

} // namespace

std::vector<Naming> namingsFor(const Values& mentions, bool onlyTargets, const Options& options) {
    const auto rods = static_cast<std::size_t>(options.rulesInPlay().rodCount());
    if (std::vector<std::string> given = options.rodNames(); given.size() >= rods)
        return {namingOf({given.begin(), given.begin() + options.rulesInPlay().rodCount()}, mentions)};
    const auto sequenceFrom = [&](std::string name) {
        std::vector<std::string> names;
        for (; names.size() < rods; ++name.back())
            names.push_back(name);
        return namingOf(names, mentions);
    };
    if (!mentions.empty() && !mayBeOwnName(mentions[0]))
        return {sequenceFrom("1"), sequenceFrom("0")};
    std::vector namings{sequenceFrom("A"), sequenceFrom("X")};
    // Four rods may be W to Z, or X, Y, Z and W. Without sources, a W that is never named must be the start.
    if (const Naming toZ = sequenceFrom({static_cast<char>('Z' + 1 - rods)});
        onlyTargets && rods > minRods && std::ranges::count(mentions, toZ.keys[0], &Token::key) == 0)
        namings.push_back(toZ);

    Values seen;
    for (const Token* name : mentions) {
        if (seen.size() < 2 * rods && mayBeOwnName(name) && std::ranges::count(seen, name->key, &Token::key) == 0)
            seen.push_back(name);
    }
    // A name too many is a slip, and the rarest. So is a third letter beside two of the usual ones.
    const auto uses = [&](const Token* name) { return std::ranges::count(mentions, name->key, &Token::key); };
    while (seen.size() > rods)
        seen.erase(std::ranges::min_element(seen, {}, uses));
    const auto isUsual = [&](const Token* name) { return std::ranges::count(namings[0].keys, name->key) > 0; };
    if (rods == minRods)
        std::ranges::copy(namingsWithOneWord(seen), std::back_inserter(namings));
    // One or two unknown names are chance. But two disks have only two targets, of which "spare" may be the other.
    const bool ofWords = onlyTargets && std::ranges::any_of(seen, isPlacedWord) &&
                         std::ranges::count(seen, Kind::Number, &Token::kind) == 0;
    const bool unsure = !ofWords && std::ranges::count(seen, Place::Unknown, &Token::place) > 0;
    if (seen.empty() || std::ranges::count_if(seen, isUsual) >= 2 || (std::ssize(seen) < minRods && unsure))
        return namings;
    // Letters have an order wherever they begin, in Greek and Cyrillic too. Numbers such as 10 and 11 are only labels.
    if (seen[0]->kind != Kind::Number) {
        for (const std::string& first : std::array<std::string, 4>{printable(seen[0]->text), "P", "\u0391", "\u0410"})
            namings.push_back(sequenceFrom(first));
    }
    const std::optional<Naming> usual = rods == minRods ? usualOrderOf(seen) : std::nullopt;
    std::ranges::copy(usual ? std::vector{*usual} : ordersOf(seen, options), std::back_inserter(namings));
    return namings;
}

} // namespace hanoi::movelist
