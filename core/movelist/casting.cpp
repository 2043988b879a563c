#include "core/movelist/casting.h"

#include "core/movelist/words.h"

#include <set>

namespace hanoi::movelist {
namespace {

/// What one slot holds over the whole sample.
struct Slot {
    std::size_t index = 0;
    const Token* example = nullptr;
    Role label = Role::Unknown;
    std::size_t values = 0;
    std::uint64_t largest = 0;
    bool counts = false; ///< Up or down, as steps and times do.

    [[nodiscard]] bool isNumber() const { return example->kind == Kind::Number; }
    [[nodiscard]] bool mayBeRod() const { return values <= 2 * std::size_t{maxRods}; }
    [[nodiscard]] bool mayPairWith(const Slot& other) const {
        return isNumber() == other.isNumber() && mayBeRod() && other.mayBeRod() &&
               (label != Role::Disk || other.label != Role::Disk);
    }

    /// Whether one is labelled as the source and the other as the target.
    [[nodiscard]] bool isEndWith(const Slot& other) const {
        return label >= Role::From && other.label >= Role::From && label != other.label;
    }
};

const Token& nextOrLast(const Token& token, Tokens line) {
    return *std::min(&token + 1, &line.back());
}

/// Whether a value that never changes is a rod, and not part of the sentence as "source" is in "from source A".
bool isFixedRod(const Token& token, Tokens line, std::size_t records, const Options& options) {
    const Token& next = nextOrLast(token, line);
    const bool titles = token.cue != Cue::None && next.isValue() && next.cue == Cue::None;
    const bool stated = std::ranges::count(options.rodNames(), token.key, keyOf) > 0;
    return token.isOneOf("ABCbc") || (!titles && (records == 1 || stated));
}

std::vector<Slot> slotsOf(Sample sample, const Record& example, const Columns& headed, const Options& options) {
    std::vector<Slot> slots;
    for (std::size_t index = 0; index < std::min(example.values.size(), maxColumns); ++index) {
        const Token* token = example.values[index];
        std::set<std::uint64_t> values;
        std::array<int, 2> risesAndFalls{};
        for (std::uint64_t last = sample[0]->values[index]->key; const Record* record : sample) {
            const std::uint64_t value = *values.insert(record->values[index]->key).first;
            risesAndFalls[value > last ? 0 : 1] += value == last ? 0 : 1;
            last = value;
        }
        const bool counts = token->kind == Kind::Number && values.size() >= 3 &&
                            std::ranges::max(risesAndFalls) > 3 * std::ranges::min(risesAndFalls);
        // An "n" that counts up is the step, and no disk.
        const Role label = counts && has(example.text, "n") ? Role::Step : labelOf(example.text, token);
        if (values.size() > 1 || token->kind == Kind::Number || example.shape == knownShape ||
            isFixedRod(*token, example.text, sample.size(), options))
            slots.push_back({index, token, headed.empty() || label >= Role::Disk ? label : headed[index], values.size(),
                             *values.rbegin(), counts});
    }
    return slots;
}

Casting castingOf(const Reading& roles, Sample sample, bool worded) {
    const Reading reading = roles.fitted(sample);
    return {.reading = reading, .trial = reading.trial(sample), .worded = worded};
}

/// Whether a number can't be the disk. One that is the same in every move is the disk, wrongly, unless it stands among
/// many or counts something: "1 disk", "[1]".
bool isFigure(const Slot& slot, Tokens line, std::size_t slots) {
    const Token& next = nextOrLast(*slot.example, line);
    const bool amongMany = slot.largest > 1 ? slots > 3 || slot.index > 0 : slots > 4;
    return slot.counts || next.cue == Cue::Task ||
           (slot.values == 1 && (amongMany || next.isOneOf("]") || next.cue == Cue::Disk));
}

/// `bare` is the reading with no slot as the disk.
void settleDiskRivals(Casting& casting, const Casting& bare, std::span<const Slot> slots) {
    // As many other numbers as there are rods are their heights.
    if (casting.reading.disk || casting.rivals.size() >= bare.reading.naming.keys.size())
        casting.rivals.clear();
    // Disks may go by their sizes, as in 10, 20 and 30. Numbers that are only one too high are a common bug.
    const auto disk = std::ranges::find(slots, casting.reading.disk, &Slot::index);
    if (disk != slots.end() && disk->values > 1 && disk->largest > disk->values + 1 && casting.trial.legal == 0 &&
        bare.trial.progress >= 3)
        casting.rivals.push_back(bare.reading);
}

/// A slot is the disk if words say so, or if it mostly names the disk that moves.
void chooseDisk(Casting& casting, std::span<const Slot> slots, Sample sample, Tokens line, bool stated) {
    const Casting bare = casting;
    int bestLegal = -1;
    for (const Slot& slot : slots) {
        const bool labelled = slot.label == Role::Disk;
        if (slot.index == bare.reading.from || slot.index == bare.reading.to ||
            (!slot.isNumber() && slot.example->kind != Kind::Missing))
            continue;
        casting.showColumns = casting.showColumns || !labelled;
        if (!labelled && (stated || isFigure(slot, line, slots.size())))
            continue;
        const Casting other =
            castingOf({bare.reading.options, bare.reading.from, bare.reading.to, slot.index}, sample, bare.worded);
        const int entries = other.trial.entries;
        const bool agrees = 3 * other.trial.legal >= 2 * bare.trial.legal && (entries > 2 || other.trial.flawless());
        const bool likely = entries > 2 && std::cmp_less_equal(slot.largest, std::min(entries, maxDisks));
        const bool plain = slot.values == 1 && (slot.label == Role::Step || !has(line, Kind::Word));
        if (const int legal = labelled ? entries + 1 : other.trial.legal;
            legal > bestLegal && (labelled || (agrees && slot.largest <= maxDisks) || (likely && plain))) {
            casting.reading = other.reading;
            casting.trial = other.trial;
            bestLegal = legal;
        } else if (likely) {
            casting.rivals.push_back(other.reading);
        }
    }
    settleDiskRivals(casting, bare, stated ? std::span<const Slot>() : slots);
}

/// With two slots as the rods, in the order that the words of `line` or their labels give. `next` says they are
/// adjacent.
Casting between(const Slot& one, const Slot& later, bool next, Tokens line, Sample sample, const Options& options) {
    int direction = line.empty() ? 0 : directionOf(line, one.example, later.example);
    if (direction == 0 && one.isEndWith(later))
        direction = one.label == Role::From ? 1 : -1;
    const auto [from, to] = direction < 0 ? std::pair{later.index, one.index} : std::pair{one.index, later.index};
    const bool close = next || one.isEndWith(later) || (one.isNumber() && later.label != Role::Step);
    return castingOf({&options, from, to}, sample, direction != 0 && close);
}

/// Three rods that no word tells apart are a call of the recursion, and a lone line with many is prose.
bool hasTooManyRods(const Casting& casting, std::span<const Slot> slots, Sample sample) {
    const auto isName = [](const Slot& slot) {
        return !slot.isNumber() && (slot.values > 1 || slot.example->isOneOf("ABC"));
    };
    const std::ptrdiff_t most = sample.size() > 1 ? maxRods : 4;
    return std::ranges::count_if(slots, isName) > (casting.worded ? most : 2);
}

/// The two slots that are the rods. Labels outrank play, or a wrong list could pass by way of the spare rod's slot.
std::optional<Casting> withTwoRods(std::span<const Slot> slots, Sample sample, Tokens line, bool stated,
                                   const Options& options) {
    std::optional<Casting> best;
    std::tuple<bool, int, bool, int, bool, bool> bestRank;
    for (const Slot& one : slots) {
        bool next = true;
        for (const Slot& later : slots.subspan(static_cast<std::size_t>(&one - slots.data()) + 1)) {
            const bool labelled = one.isEndWith(later);
            if (stated ? !labelled : !one.mayPairWith(later))
                continue;
            Casting casting = between(one, later, next, stated ? Tokens() : line, sample, options);
            chooseDisk(casting, slots, sample, line, stated);
            const Trial& trial = casting.trial;
            const std::tuple rank{labelled,
                                  trial.credible,
                                  casting.worded,
                                  trial.legal,
                                  casting.reading.disk.has_value(),
                                  std::exchange(next, next && later.values == 1 && sample.size() > 1)};
            if (!best || rank >= bestRank) {
                best = casting;
                bestRank = rank;
            }
        }
    }
    return best && !hasTooManyRods(*best, slots, sample) ? best : std::nullopt;
}

/// Whether two slots may be the target and the disk. No other may be left unexplained.
bool mayStandAlone(const Slot& target, const Slot& disk, std::span<const Slot> slots, bool stated) {
    const auto isHarmless = [&](const Slot& slot) {
        return &slot == &target || &slot == &disk ||
               (slot.label != Role::From && slot.label != Role::Disk &&
                (stated || slot.counts || (slot.isNumber() && slot.values == 1)));
    };
    const bool labelled = target.label == Role::To && disk.label == Role::Disk;
    const bool unlikely = stated || disk.counts || disk.label >= Role::From || target.label == Role::Disk;
    return &target != &disk && disk.isNumber() && target.mayBeRod() && std::ranges::all_of(slots, isHarmless) &&
           (labelled || !unlikely);
}

Casting towards(const Slot& target, const Slot& disk, bool turns, Sample sample, const Options& options) {
    Casting casting =
        castingOf({&options, std::nullopt, target.index, disk.index, turns}, sample, target.label >= Role::From);
    // Any number beside a rod reads this way, so words or play must show that it is the disk.
    if (target.label == Role::From)
        casting.problem = Fault::Kind::NoTarget;
    else if (disk.label != Role::Disk && casting.trial.progress < (target.isNumber() ? 4 : 2))
        casting.problem = Fault::Kind::NoSource;
    return casting;
}

/// For a list that gives only the disk and where it goes.
std::optional<Casting> withTargetAlone(std::span<const Slot> slots, Sample sample, bool stated,
                                       const Options& options) {
    std::optional<Casting> best;
    for (const Slot& target : slots) {
        for (const Slot& disk : slots) {
            if (!mayStandAlone(target, disk, slots, stated))
                continue;
            for (const bool turns : {false, true}) {
                const Casting casting = towards(target, disk, turns, sample, options);
                if (!best || std::pair{casting.trial.opening, casting.trial.named} >
                                 std::pair{best->trial.opening, best->trial.named})
                    best = casting;
            }
        }
    }
    return best;
}

/// Adds the readings that play alone can't rule out.
void addRivals(Casting& casting, std::span<const Slot> slots, Sample sample) {
    const Reading& reading = casting.reading;
    const Trial& trial = casting.trial;
    // A list that names the target first looks like one that runs backwards.
    for (const Slot& to : casting.worded || trial.flawless() ? slots.first(0) : slots) {
        for (const Slot& from : slots.subspan(static_cast<std::size_t>(&to - slots.data()) + 1)) {
            if (const Casting reverse = castingOf({reading.options, from.index, to.index}, sample, false);
                reverse.trial.progress >= std::max(3, trial.opening + 1))
                casting.rivals.push_back(reverse.reading);
        }
    }
    // A few rows of numbers may play well by chance, so they don't rule out the usual order, with the rods last.
    const Token* target = sample[0]->values[reading.to];
    if (target->kind == Kind::Number && !casting.worded && trial.flawless() && trial.progress < 5 && slots.size() > 2) {
        const Casting usual = castingOf({reading.options, slots.last(2)[0].index, slots.back().index}, sample, false);
        if (usual.reading.from != reading.from && usual.trial.named == trial.named)
            casting.rivals.push_back(usual.reading);
    }
    // "1 2" may be A to B or B to C. A list that solves the puzzle as it is usually read is no accident.
    if (target->kind != Kind::Number || (trial.flawless() && reading.solves(trial.end)))
        return;
    for (Reading rival = reading; const Naming& naming : namingsFor({target}, *reading.options)) {
        rival.naming = naming;
        if (naming.keys != reading.naming.keys && rival.trial(sample).named == trial.named && reading.options->puzzle)
            casting.rivals.push_back(rival);
    }
}

/// Labels the slots with the roles that the user gave, if those fit them.
bool state(const Columns& given, std::span<Slot> slots) {
    const bool fits = given.size() == slots.size() || (given.size() > 2 && given.size() < slots.size());
    for (std::size_t i = 0; fits && i < slots.size(); ++i)
        slots[i].label = i < given.size() ? given[i] : Role::Step;
    return fits;
}

} // namespace

std::optional<Casting> Casting::of(Sample sample, const Record& example, Tokens head, const Options& options) {
    if (example.board)
        return castingOf({&options}, sample, false);
    Columns named;
    const Columns headed = example.item ? Columns() : labelsUnder(head, example, named);
    std::vector<Slot> slots = slotsOf(sample, example, headed, options);
    const Columns given = options.pattern.empty() ? options.columns : rolesIn(options.pattern);
    const bool stated = state(given, slots);

    std::optional<Casting> best = withTwoRods(slots, sample, example.text, stated, options);
    if (best) {
        addRivals(*best, stated ? std::span<const Slot>() : slots, sample);
        best->headed = !named.empty();
        best->showColumns = best->showColumns || !options.columns.empty() || best->headed;
    }
    if (!best || best->trial.credible < best->trial.entries || slots[0].label == Role::Disk) {
        const std::optional<Casting> other = withTargetAlone(slots, sample, stated, options);
        best = other && (!best || other->trial.progress > std::max(best->trial.progress, 1)) ? other : best;
    }
    const auto lacks = [&](Role role) { return std::ranges::count(named, role) == 0; };
    const bool incomplete =
        best ? best->trial.progress < 3 && lacks(Role::From) != lacks(Role::To) : !namesAMove(named);
    if (!named.empty() && !stated && incomplete) {
        best = best.value_or(Casting{{&options}});
        best->problem = lacks(Role::From) ? Fault::Kind::NoSource : Fault::Kind::NoTarget;
    }
    if (best)
        std::ranges::transform(slots, std::back_inserter(best->columns), &Slot::index);
    return best;
}

Style Casting::styleOf(const Reading& one, bool withColumns) const {
    const std::vector<std::string>& names = one.naming.names;
    Style style{{names[0], names[1], names[2]},
                {},
                one.smallestLabel == 0,
                names,
                one.naming.guessed,
                one.fromLargest,
                one.smallestLabel,
                columns.empty()};
    for (const std::size_t slot : withColumns ? columns : std::vector<std::size_t>()) {
        const Role other = slot == one.disk ? Role::Disk : Role::Step;
        const Role rod = slot == one.to ? Role::To : Role::From;
        style.columns.push_back(slot == one.to || slot == one.from ? rod : other);
    }
    return style;
}

} // namespace hanoi::movelist
