// Decides what each slot of a shape stands for: words rule choices out, custom ranks the rest, and play checks that.
#include "core/movelist/format.h"
#include "core/movelist/judge.h"
#include "core/movelist/slots.h"
#include "core/movelist/words.h"

#include <ranges>

namespace hanoi::movelist {
namespace {

/// Lists the castings that words allow.
struct Caster {
    Records sample;
    const std::vector<Slot>& slots;
    const Options& options;
    Tokens line = sample[0].text;
    std::vector<Casting> castings{};

    /// As Casting::words, or -1 if they speak against it.
    [[nodiscard]] int wordsFor(const Slot& from, const Slot& to) const {
        const bool alike = from.label == Role::To && to.label == Role::To; // "On C (it was on A)".
        const int direction = alike ? 0 : directionOf(std::min(&from, &to)->wording, from.example, to.example);
        if (direction >= 0 && from.label == Role::From && to.label == Role::To)
            return 2;
        if (direction < 0 || from.notation() != to.notation() || (to.isNumber() && to.label == Role::Disk))
            return -1;
        const bool close = std::none_of(std::min(&from, &to) + 1, std::max(&from, &to), std::mem_fn(&Slot::varies));
        // One arrow may run through the disk, as in "1 -2-> 3".
        const bool through = &from + 2 == &to && to.label != Role::Step &&
                             (from.example[1].isOneOf("-") || from.example[1].cue == Cue::Forward);
        return direction > 0 && from.label != Role::Disk && (close || through) ? 1 : 0;
    }

    [[nodiscard]] bool mayBeDisk(const Slot& slot, const Slot& to) const {
        if (slot.label == Role::Disk)
            return slot.example->kind != Kind::Name || slot.varies();
        const Token& next = *std::min(slot.example + 1, &line.back());
        const bool spare = has({std::max(slot.example - 2, line.data()), slot.example}, Cue::Via);
        const bool hasSign = slot.example->place != Place::Unknown;
        if (!slot.isNumber() || slot.counts || slot.ofAState || spare || hasSign || *slot.values.rbegin() > maxDisks ||
            next.cue == Cue::Task)
            return false;
        if (slot.varies())
            return true;
        // A number that is the same in every move may be a disk that stuck: at the largest, or where a disk would
        // stand.
        const std::uint64_t number = slot.example->key;
        const bool bullet = &next == &line[1] && next.isOneOf(".)>") && (line[2].isValue() || line[2].cue == Cue::Step);
        if (next.isOneOf("]\"|") || bullet)
            return false; // An index, part of a name, or the "1." that Markdown allows before every item.
        if (options.puzzle && number > 1 && has(line, Kind::Word))
            return std::cmp_equal(number, options.puzzle->disks());
        const bool inPlace = slots.size() <= (number > 1 ? 3 : 4) && (&slot < &to || !has(line, Kind::Word));
        return inPlace && next.cue != Cue::Disk;
    }

    /// Whether a slot must be the disk, even if the list then fails.
    [[nodiscard]] bool isSurelyDisk(const Slot& disk, const Trial& with, const Trial& without) const {
        // Disks may go by sizes such as 10, 20 and 30, but numbers that are only one too high are a common bug.
        const auto isNext = [](std::uint64_t one, std::uint64_t other) { return one + 1 == other; };
        if (disk.isNumber() && disk.values.size() > (with.legal == 0 ? 1 : 2) &&
            std::ranges::adjacent_find(disk.values, isNext) == disk.values.end())
            return false;
        if (disk.label == Role::Disk || with.entries <= 2)
            return disk.label == Role::Disk || (with.opening == with.entries && disk.varies());
        // The 1 of "Move 1 from A to C" or "1 A C" can only be the disk, but that of "Step 1:" may be a count.
        if (!disk.varies() && (disk.label == Role::Step ? !disk.example[1].isOneOf(":.)") : !has(line, Kind::Word)))
            return true;
        // A number that never changes, or one of many, fits most of a few moves by chance.
        if (with.entries < 5 && with.legal < without.legal && (!disk.varies() || slots.size() > 5))
            return false;
        // The smallest disk moves every other time.
        const auto isLeast = [&](const Record& move) { return move.values[disk.index]->key == *disk.values.begin(); };
        return 3 * with.legal >= 2 * without.legal || std::ranges::adjacent_find(sample, {}, isLeast) == sample.end();
    }

    void addWithSource(const Slot& from, const Slot& to) {
        const int words = wordsFor(from, to);
        // Three rods that no word tells apart are a call of the recursion, and a lone line with more is prose.
        const auto names = std::ranges::count_if(slots, [&](const Slot& slot) {
            const Token& before = slot.example[slot.example == line.data() ? 0 : -1];
            const bool spare = before.kind == Kind::Word && before.cue == Cue::Via && &slot != &from && &slot != &to;
            return slot.example->kind == Kind::Name && !spare && (slot.label != Role::Disk || slot.values.size() < 3);
        });
        // Numbered rods add up alike too if the spare is among them, but then no names are needed.
        if (to.ofAState && std::ranges::count_if(slots, &Slot::hasSeveralNames) > 1)
            return;
        if (words < 0 || !from.mayBeRod() || (words == 0 && names > 2 && !to.isNumber()) ||
            (sample.size() == 1 && words < 2 && (to.isNumber() ? slots.size() > 5 : names > 3)))
            return;
        const Casting bare = Casting{from.index, to.index, std::nullopt, words}.tried(sample, options);
        std::vector<std::pair<const Slot*, Casting>> disks;
        for (const Slot& slot : slots) {
            if (&slot != &from && &slot != &to && bare.trial.named > 0 && mayBeDisk(slot, to))
                disks.emplace_back(&slot, Casting{from.index, to.index, slot.index, words}.tried(sample, options));
        }
        if (disks.empty())
            return castings.push_back(bare);
        const auto& [disk, casting] = *std::ranges::max_element(
            disks, {}, [](auto& each) { return std::pair{each.first->label == Role::Disk, each.second.trial.legal}; });
        if (isSurelyDisk(*disk, casting.trial, bare.trial))
            return castings.push_back(casting);
        castings.push_back(bare);
        // One of many numbers may be a time, or a rod's height.
        if (sample.size() > 2 && slots.size() <= 4)
            castings.push_back(casting);
    }

    /// Whether a slot says nothing about a move that has no source.
    [[nodiscard]] static bool isIdle(const Slot& slot, const Slot& to) {
        if (!slot.isNumber())
            return to.isNumber() && !slot.varies() && slot.label != Role::From;
        const bool tooLargeForARod = *slot.values.begin() > maxRods && *to.values.begin() <= maxRods;
        return slot.label <= Role::Step && (slot.counts || tooLargeForARod || !to.isNumber());
    }

    /// A name that never changes may be a source that stuck, or a small word such as the "a" of "Muovo 1 a C".
    [[nodiscard]] bool mayBeSmallWord(const Slot& slot, const Slot& to) const {
        const Token& name = *slot.example;
        return !slot.varies() && has(line, Kind::Word) && wordsFor(slot, to) == 0 &&
               (name.symbol == 0 || (name.symbol == 'a' && &name + 1 == to.example));
    }

    /// Any number beside a rod reads this way, so words or play must show that it is the disk.
    void addWithDiskAlone(const Slot& disk, const Slot& to) {
        auto rest =
            slots | std::views::filter([&](auto& one) { return &one != &to && &one != &disk && !isIdle(one, to); });
        const bool alone = rest.empty() && disk.label != Role::To;
        const bool labelled = disk.label == Role::Disk;
        const bool unlike = disk.counts || *disk.values.rbegin() > oddNumber; // Steps, or numbers among names.
        // The A of "disk A to C" is a rod, but the a of "disk a to C" is a disk.
        const bool otherCase = to.example->symbol != 0 && disk.example->spelling() > to.example->spelling();
        const bool named = labelled && disk.varies() && (otherCase || !disk.sharesAValueWith(to));
        const auto isSmallWord = [&](const Slot& one) { return mayBeSmallWord(one, to); };
        const bool sourceless = disk.label != Role::From && to.label != Role::From &&
                                ((labelled && to.isNumber()) || std::ranges::all_of(rest, isSmallWord));
        if ((!disk.isNumber() && !named) || (unlike && !labelled) || !sourceless)
            return;
        Casting casting =
            Casting{std::nullopt, to.index, disk.index, to.label == Role::To ? 1 : 0}.tried(sample, options);
        // Two names may be the sources of a list that has gone wrong.
        if (!disk.isNumber() && disk.values.size() == 2 && !casting.solves())
            return;
        const Trial& trial = casting.trial;
        // A list that goes wrong at once still names a rod in every move, and its disks again and again.
        const bool recurs = !to.isNumber() && disk.values.size() < sample.size() && trial.named == trial.entries;
        if (alone && (labelled || recurs || trial.progress >= (to.isNumber() ? 4 : 2 - casting.words)))
            return castings.push_back(casting);
        // Otherwise it is only a rival, which leaves the list with no verdict.
        casting.words = -1;
        const Tokens between(std::min(disk.example, to.example), std::max(disk.example, to.example));
        if (casting.isFaultless() && (to.label == Role::To || otherWordsIn(between) > 0 || !alone))
            castings.push_back(casting);
    }
};

/// Labels outrank play, or a wrong list could pass by way of the spare rod's slot. By custom the source stands before
/// the target, and both come last.
auto customOf(const Casting& one) {
    return std::tuple{one.words == 2, one.words >= 0, one.trial.credible,  one.words, one.from && one.from < one.to,
                      one.to,         one.from,       one.disk.has_value()};
}

/// The customary casting, unless another plays better, and then its rival if it has one. Only long play is proof, and
/// none is of a list that names the target first, which looks like one that runs backwards.
std::vector<Casting> chosenFrom(const std::vector<Casting>& castings) {
    const Casting& usual = *std::ranges::max_element(castings, {}, customOf);
    const Casting& best = *std::ranges::max_element(castings, {}, [&](const Casting& one) {
        const bool convinces = one.from ? one.solves() : one.isFaultless();
        const bool overruled = one.words < usual.words && usual.from && (usual.words == 2 || !convinces);
        return std::pair{overruled ? 0 : one.trial.progress, customOf(one)};
    });
    if (best.trial.progress <= usual.trial.opening || (best.trial.progress < 3 && !best.solves()))
        return {usual};
    // A list with wrong sources plays better if they are ignored, so that proves nothing.
    const bool proved = (best.to != usual.to || (best.from && best.from != usual.from)) && best.words >= 0 &&
                        (best.words > 0 || (best.from < best.to && best.trial.progress >= 5));
    return proved ? std::vector{best} : std::vector{usual, best};
}

} // namespace

Claims Casting::claimsOf(Records moves) const {
    Claims claims(moves.size());
    std::ranges::transform(moves, claims.begin(), [this](const Record& record) { return claimOf(record); });
    return claims;
}

Alternative Casting::alternativeFor(Records moves) const {
    const Trial whole = reading.trial(claimsOf(moves), reading.start);
    if (!whole.isLegal())
        return {style(), Verdict::Illegal};
    Report report{.position = whole.end, .moves = static_cast<std::uint64_t>(whole.opening)};
    const int largestMoved = largestOf(whole.end.differences(reading.start) | 1U);
    judge(report, reading.start, reading.disksGiven(largestMoved), *reading.options);
    return {style(), report.verdict};
}

Casting Casting::tried(Records sample, const Options& options) const {
    const Claims claims = claimsOf(sample);
    const Reading best = Reading::of(claims, options);
    return {from, to, disk, words, columns, best, best.trial(claims, best.start)};
}

Style Casting::style() const {
    const auto& [keys, names, guessed] = reading.naming;
    Style style{{names[0], names[1], names[2]},
                {},
                reading.smallestLabel == 0,
                names,
                guessed,
                reading.fromLargest,
                reading.smallestLabel,
                columns.empty()};
    for (const std::size_t slot : columns) {
        const Role other = slot == disk ? Role::Disk : Role::Step;
        const Role rod = slot == to ? Role::To : Role::From;
        style.columns.push_back(slot == to || slot == from ? rod : other);
    }
    return style;
}

std::vector<Casting> castingsOf(Records sample, const Columns& headed, const Options& options) {
    const std::vector<Slot> slots = slotsOf(sample, headed, options);
    std::vector<std::size_t> columns(slots.size());
    std::ranges::transform(slots, columns.begin(), &Slot::index);
    Columns given = options.pattern.empty() ? options.columns : rolesIn(options.pattern);
    while (given.size() > slots.size() && given[0] == Role::Step) // The numbers of a margin may have been counted.
        given.erase(given.begin());
    const auto slotOf = [&](Role role) {
        const auto place = static_cast<std::size_t>(std::ranges::find(given, role) - given.begin());
        return place < given.size() ? std::optional{columns[place]} : std::nullopt;
    };
    if (given.size() <= slots.size() && given.size() >= std::clamp<std::size_t>(slots.size(), 2, 3))
        return {Casting{slotOf(Role::From), slotOf(Role::To).value_or(0), slotOf(Role::Disk), 2, columns}.tried(
            sample, options)};
    Caster caster{sample, slots, options};
    for (const Slot& one : slots) {
        for (const Slot& target : slots) {
            if (&one != &target && target.mayBeRod()) {
                caster.addWithSource(one, target);
                caster.addWithDiskAlone(one, target);
            }
        }
    }
    for (Casting& casting : caster.castings)
        casting.columns = columns;
    return caster.castings.empty() ? caster.castings : chosenFrom(caster.castings);
}

} // namespace hanoi::movelist
