#include "core/programs/tower_function.h"

#include "core/position.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

namespace hanoi::programs {
namespace {

using Index = Recording::Index;

/// The words of a name, in lower case: "fromPeg_1" gives "from", "peg" and "1".
std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words(1);
    unsigned char last = 0;
    for (const char each : name) {
        const auto letter = static_cast<unsigned char>(each);
        if (letter == '_' || letter == ' ' || (std::isupper(letter) != 0 && std::islower(last) != 0))
            words.emplace_back();
        if (letter != '_' && letter != ' ')
            words.back() += static_cast<char>(std::tolower(letter));
        last = letter;
    }
    return words;
}

std::optional<Ends> namedEnds(const std::vector<Value>& arguments, std::string_view Value::* word) {
    std::map<Purpose, std::vector<std::size_t>> places;
    for (std::size_t place = 0; place < arguments.size(); ++place)
        places[purposeOf(arguments[place].*word)].push_back(place);
    if (places[Purpose::Source].size() != 1 || places[Purpose::Target].size() != 1)
        return std::nullopt;
    return Ends{places[Purpose::Source][0], places[Purpose::Target][0]};
}

/// How a function's arguments change when it calls itself.
struct Changes {
    explicit Changes(std::size_t arguments) : alwaysFalls(arguments, true), neverRises(arguments, true) {}

    void add(const std::vector<Value>& outer, const std::vector<Value>& inner) {
        ++selfCalls;
        for (std::size_t place = 0; place < std::min({outer.size(), inner.size(), neverRises.size()}); ++place) {
            const std::optional<int> before = outer[place].number();
            const std::optional<int> after = inner[place].number();
            alwaysFalls[place] = alwaysFalls[place] && before && after && after < before;
            neverRises[place] = neverRises[place] && before && after && after <= before;
        }
    }

    int selfCalls = 0;
    std::vector<bool> alwaysFalls;
    std::vector<bool> neverRises;
};

Changes changesUnder(const Recording& recording, Index root, std::size_t arguments) {
    constexpr int enough = 500;
    const std::vector<Recording::Call>& calls = recording.calls;
    Changes changes(arguments);
    for (Index call = root + 1; call < calls.size() && calls[call].firstStep <= calls[root].lastStep; ++call) {
        if (const auto outer = outerCall(recording, call); outer && calls[call].sameFunction(calls[root]))
            changes.add(valuesIn(calls[*outer].arguments), valuesIn(calls[call].arguments));
        if (changes.selfCalls == enough)
            break;
    }
    return changes;
}

/// The one number that falls from call to call. If none does, which is a common bug, the one that never rises.
std::optional<std::size_t> placeOfCount(const std::vector<Value>& arguments, const Changes& changes) {
    for (const std::vector<bool>& fits : {changes.alwaysFalls, changes.neverRises}) {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < arguments.size(); ++place) {
            if (const int number = arguments[place].number().value_or(0);
                fits[place] && number > 0 && number <= maxDisks)
                places.push_back(place);
        }
        if (places.size() > 1)
            std::erase_if(places,
                          [&](std::size_t place) { return purposeOf(arguments[place].name) != Purpose::Disks; });
        if (places.size() == 1)
            return places[0];
    }
    return std::nullopt;
}

std::optional<TowerFunction> asTowerFunction(const Recording& recording, Index root) {
    const std::vector<Value> arguments = valuesIn(recording.calls[root].arguments);
    const Changes changes = changesUnder(recording, root, arguments.size());
    // A helper that prints one move is also given a disk and two rods.
    const Index printed = recording.calls[root].printedAfter - recording.calls[root].printedBefore;
    if (changes.selfCalls == 0 && 2 * std::size_t{printed} <= recording.output.size())
        return std::nullopt;
    const std::optional<std::size_t> count = placeOfCount(arguments, changes);
    if (!count)
        return std::nullopt;
    std::optional<Ends> named = namedEnds(arguments, &Value::name);
    if (!named)
        named = namedEnds(arguments, &Value::label);
    std::set<std::string_view> rods;
    for (const Value& argument : arguments) {
        if (&argument != &arguments[*count] && !argument.label.empty())
            rods.insert(argument.label);
    }
    // A search or a count recurses too, but is given no rods.
    if (changes.selfCalls > 0 ? !named && rods.size() < 2 : !named || std::ssize(rods) < minRods)
        return std::nullopt;
    return TowerFunction{root, arguments, *count, arguments[*count].number().value_or(0), named, changes.selfCalls > 0};
}

} // namespace

Purpose purposeOf(std::string_view name) {
    constexpr std::array<std::pair<Purpose, std::string_view>, 4> vocabulary{{
        {Purpose::Source, " from frm fr source src start origin orig begin initial frompeg frompole fromrod "},
        {Purpose::Target, " to target tgt destination dest dst goal end final finish topeg topole torod "},
        {Purpose::Spare, " spare aux auxiliary helper help via temp tmp using with buffer other middle mid "},
        {Purpose::Disks, " n num number count disks discs disk disc height size "},
    }};
    for (const auto& [purpose, known] : vocabulary) {
        for (const std::string& word : wordsOf(name)) {
            if (known.find(' ' + word + ' ') != std::string_view::npos)
                return purpose;
        }
    }
    return Purpose::Unknown;
}

std::optional<Index> outerCall(const Recording& recording, Index call) {
    constexpr int mostHelpers = 4;
    Index outer = recording.calls[call].caller;
    for (int helpers = 0; outer != Recording::none && helpers <= mostHelpers; ++helpers) {
        if (recording.calls[outer].sameFunction(recording.calls[call]))
            return outer;
        outer = recording.calls[outer].caller;
    }
    return std::nullopt;
}

std::optional<TowerFunction> findTowerFunction(const Recording& recording) {
    const auto rank = [&recording](const TowerFunction& function) {
        const Recording::Call& root = recording.calls[function.root];
        return std::pair{root.printedAfter > root.printedBefore, function.recursive};
    };
    std::optional<TowerFunction> best;
    Index searchedTo = 0;
    for (Index call = 1; call < recording.calls.size(); ++call) {
        if (recording.calls[call].firstStep <= searchedTo || outerCall(recording, call))
            continue;
        const std::optional<TowerFunction> found = asTowerFunction(recording, call);
        if (found && found->recursive)
            searchedTo = recording.calls[call].lastStep;
        if (found && (!best || rank(*found) >= rank(*best)))
            best = found;
    }
    return best;
}

} // namespace hanoi::programs
