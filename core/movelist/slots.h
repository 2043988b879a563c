#pragma once

#include "core/movelist/records.h"

#include <set>

namespace hanoi::movelist {

/// What one slot holds over the whole sample.
struct Slot {
    std::size_t index = 0;
    const Token* example = nullptr;
    Tokens wording{}; ///< From the last slot that varies: a rod called "Target" labels nothing.
    Role label = Role::Unknown;
    std::set<std::uint64_t> values{};
    bool counts = false;   ///< Up or down, as steps and times do.
    bool ofAState = false; ///< It and its neighbours add up alike in every move, as a board's disks or heights do.

    [[nodiscard]] bool isNumber() const { return example->kind == Kind::Number; }
    /// One format prints both rods, so neither the "1.000" of a time nor a "+1" is the partner of a "3".
    [[nodiscard]] auto notation() const {
        return std::pair{isNumber(), isNumber() && (example->text.find('.') < example->text.size() ||
                                                    example->place == Place::Last)};
    }
    [[nodiscard]] bool varies() const { return values.size() > 1; }
    [[nodiscard]] bool hasSeveralNames() const { return varies() && !isNumber(); }
    [[nodiscard]] bool sharesAValueWith(const Slot& other) const {
        return std::ranges::find_first_of(values, other.values) != values.end();
    }
    [[nodiscard]] bool mayBeRod() const { return values.size() <= 2 * std::size_t{maxRods}; }
};

/// The slots of some records of one shape, less those that are only wording. `headed` has what a table's head calls
/// each.
std::vector<Slot> slotsOf(Records sample, const Columns& headed, const Options& options);

} // namespace hanoi::movelist
