#pragma once

#include "core/movelist/field.h"

#include <functional>
#include <span>

namespace hanoi::movelist {

/// Something that looks like a move. What its numbers stand for is settled for the whole list, by a Reading.
struct Entry {
    enum class Form : std::uint8_t {
        Worded,  ///< `from` and `to` are known.
        Numbers, ///< The rods are among `numbers`.
        Broken,  ///< It lacks a rod.
    };

    Form form = Form::Broken;
    bool mayBeState = false; ///< It could as well be the disks on a rod: "3 2 1".
    Value from;
    Value to;
    std::optional<Value> disk;
    std::array<Value, 4> numbers; ///< Those without a role.
    std::size_t count = 0;
    std::size_t leading = 0; ///< How many of them come before the rods.
    Spot spot;
    std::uint64_t lastLine = 0;
};

/// Groups the values of a sentence into entries, and tells a broken move from prose.
class Entries {
public:
    using Listener = std::function<void(const Entry&)>;

    /// No move has more values than this.
    static constexpr std::size_t lookahead = maxColumns + 2;

    explicit Entries(Listener listener) : m_listener(std::move(listener)) {}

    [[nodiscard]] const Columns& columns() const { return m_columns; }
    void setColumns(Columns columns) { m_columns = std::move(columns); }

    /// Takes from the front of a sentence that goes on.
    void takeSome(std::vector<Field>& fields);

    /// Takes the rest of a sentence, which ended in this mood.
    void takeAll(std::vector<Field>& fields, const Mood& mood);

private:
    using Fields = std::span<const Field>;

    /// Returns how many fields it took.
    std::size_t takeOne(Fields fields, const Mood& mood);
    [[nodiscard]] std::size_t numbersInFirstMove(Fields fields);
    [[nodiscard]] bool isBrokenMove(Fields group, const Mood& mood) const;
    void readNumbers(Fields group, Entry& entry) const;
    void readWorded(Fields group, Entry& entry) const;

    Listener m_listener;
    Columns m_columns;
    bool m_begun = false;       ///< The list has had an entry.
    bool m_midSentence = false; ///< So has this sentence.
    bool m_flat = false;        ///< This sentence is numbers with nothing to show where a move ends.
};

} // namespace hanoi::movelist
