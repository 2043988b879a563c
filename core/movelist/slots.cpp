#include "core/movelist/slots.h"

#include "core/movelist/words.h"

#include <ranges>

namespace hanoi::movelist {
namespace {

/// A name that never changes is part of the sentence, unless the move lacks a rod without it.
bool isWording(const Slot& slot, std::span<const Slot> all, Tokens line) {
    const Token& name = *slot.example;
    const Token* after = std::min(&name + 1, &line.back());
    const Token& next = *std::find_if_not(after, &line.back(), [](auto& mark) { return mark.isOneOf(">:=\"'"); });
    // In "from source A" and "<src>1</src>" it only says what the value is.
    const bool labels = name.cue != Cue::None && next.isValue() && next.cue == Cue::None;
    const bool known = std::cmp_less(countOf(line, Cue::None), line.size());
    const bool alone = all.size() > 2 && std::ranges::count(line, Kind::Name, &Token::kind) == 1;
    const bool leaves = slot.label == Role::From || (after->kind == Kind::Word && after->cue == Cue::To);
    const bool article = (known || alone) && (name.text == "a" || name.text == "one") && !after->isMark() && !leaves;
    auto rods = all | std::views::filter([](auto& one) { return one.hasSeveralNames() && one.label != Role::Disk; });
    if (rods.empty())
        return labels || article;
    // Without the A or the C of "from A to C using B", the move would lack a rod.
    const auto varies = [&](Role role) { return std::ranges::count(rods, role, &Slot::label) > 0; };
    const bool needed =
        !varies(slot.label) &&
        (slot.label == Role::From ? rods.front().label != Role::Unknown : slot.label == Role::To && varies(Role::Step));
    if (std::ranges::distance(rods) > 1)
        return !needed;
    // The "l" of "l'anneau" is not spelt as the rod "C" is. Nor is the I of "tower I", but its word shows it for a rod.
    const bool introduced = slot.label == Role::From || std::max(&name - 1, line.data())->cue == Cue::Filler;
    const bool unlike = !introduced && name.spelling() != rods.front().example->spelling();
    const bool rodsAreAllThere = rods.front().values.size() >= minRods && slot.label != Role::From;
    return article || unlike || ((labels || rodsAreAllThere) && !rods.front().values.contains(name.key));
}

/// Whether a slot's words only describe the move, as "clockwise" does in "disk 1 to B (clockwise)". Another slot has
/// the rods, and none of these words.
bool isNote(const Slot& slot, std::span<const Slot> all) {
    const auto hasPartner = [&](const Slot& one) {
        return std::ranges::any_of(
            all, [&](auto& other) { return other.index != one.index && one.sharesAValueWith(other); });
    };
    const auto hasRods = [&](const Slot& other) {
        return other.hasSeveralNames() && (other.example->symbol != 0 || other.label == Role::To || hasPartner(other));
    };
    return slot.example->symbol == 0 && slot.label < Role::Disk && !hasPartner(slot) &&
           std::ranges::any_of(all, hasRods);
}

bool isACount(const Slot& slot, Records sample, const Options& options) {
    const Token& first = *slot.example;
    // A recursion that lacks a call counts its disks down. A count of the moves left would begin higher.
    const int disks = options.puzzle ? options.puzzle->disks() : 0;
    if (disks > 2 && first.key > 1 && std::cmp_less_equal(*slot.values.rbegin(), disks))
        return false;
    std::array<int, 2> risesAndFalls{};
    // In each of several lists, "Move 1:" or "1." counts from the same number, in any language.
    bool restarts = std::min(&first + 1, &sample[0].text.back())->isOneOf(slot.label == Role::Disk ? "." : ":.)");
    for (std::uint64_t before = first.key; const Record& record : sample) {
        const std::uint64_t value = record.values[slot.index]->key;
        risesAndFalls[value > before ? 0 : 1] += value == before ? 0 : 1;
        restarts = restarts && (value == before + 1 || value == first.key);
        before = value;
    }
    const bool steady = std::ranges::max(risesAndFalls) > 3 * std::ranges::min(risesAndFalls);
    return slot.values.size() >= 3 ? restarts || steady : restarts && steady;
}

/// Marks three numbers or more in a row that have one sum in every move.
void markStates(std::span<Slot> slots, Records sample) {
    for (std::size_t first = 0; first < slots.size() && sample.size() > 3; ++first) {
        std::vector<std::uint64_t> sums(sample.size());
        for (std::size_t last = first; last < slots.size() && slots[last].isNumber(); ++last) {
            std::ranges::transform(sample, sums, sums.begin(), [&](const Record& move, std::uint64_t sum) {
                return sum + move.values[slots[last].index]->key;
            });
            if (last < first + 2 || std::ranges::count(sums, sums[0]) < std::ssize(sums))
                continue;
            for (Slot& slot : slots.subspan(first, last + 1 - first))
                slot.ofAState = slot.varies();
        }
    }
}

/// Whether a slot's values take turns as disks do: one is in every other move, with one slip at most.
bool takesTurns(const Slot& slot, Records sample) {
    const auto isOfSmallest = [&](std::uint64_t value) {
        std::size_t slips = 0;
        for (std::size_t at = 0; at < sample.size(); ++at)
            slips += (sample[at].values[slot.index]->key == value) == (at % 2 == 0) ? 0 : 1;
        return slips <= 1;
    };
    return std::ranges::any_of(slot.values, isOfSmallest);
}

/// Words name the disks if nothing else does, and each disk has its own. "Base" and "recursive" only class them.
void labelDiskWords(std::span<Slot> slots, Records sample) {
    const auto mayBeDisk = [&](const Slot& slot) { return takesTurns(slot, sample); };
    if (sample.size() < 7 || has(sample[0].text, Cue::Disk) || std::ranges::count_if(slots, mayBeDisk) != 1)
        return;
    Slot& slot = *std::ranges::find_if(slots, mayBeDisk);
    if (!slot.isNumber() && slot.label < Role::Disk && slot.example->place == Place::Unknown &&
        std::cmp_greater_equal(slot.values.size(), std::bit_width(sample.size())))
        slot.label = Role::Disk;
}

/// The words that may label the next slot. The "disk" of "small disk: A to C" has done its work.
Tokens wordingAfter(const Slot& slot) {
    return {slot.example + (describesADisk(slot.wording, slot.example) ? 2 : 1), endOf(slot.wording)};
}

} // namespace

std::vector<Slot> slotsOf(Records sample, const Columns& headed, const Options& options) {
    std::vector<Slot> all;
    const Record& first = sample[0];
    Tokens wording = first.text;
    for (std::size_t index = 0; index < std::min(first.values.size(), maxColumns); ++index) {
        const Token& token = *first.values[index];
        Slot slot{index, &token, wording, labelOf(wording, &token)};
        slot.label = slot.label < Role::Disk && index < headed.size() ? headed[index] : slot.label;
        for (const Record& record : sample)
            slot.values.insert(record.values[index]->key);
        slot.counts = slot.isNumber() && isACount(slot, sample, options);
        wording = slot.varies() ? wordingAfter(slot) : wording;
        all.push_back(slot);
    }
    if (!options.pattern.empty())
        return all;
    labelDiskWords(all, sample);
    std::vector<Slot> lessNotes;
    std::ranges::copy_if(all, std::back_inserter(lessNotes),
                         [&](const Slot& slot) { return !slot.hasSeveralNames() || !isNote(slot, all); });
    std::vector<Slot> slots;
    std::ranges::copy_if(lessNotes, std::back_inserter(slots), [&](const Slot& slot) {
        return slot.isNumber() || slot.varies() || !isWording(slot, lessNotes, first.text);
    });
    markStates(slots, sample);
    return slots;
}

} // namespace hanoi::movelist
