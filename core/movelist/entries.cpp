#include "core/movelist/entries.h"

#include "core/movelist/table.h"

#include <algorithm>

namespace hanoi::movelist {
namespace {

using Fields = std::span<const Field>;

bool isPlainNumber(const Field& field) {
    return field.role == Role::Unknown && !field.isRod();
}

/// As in "ID: 2021 3345".
bool isLargeNumber(const Field& field) {
    return isPlainNumber(field) && field.value.index > 99;
}

/// The letters of "12 s" and "n = 3".
bool isUnitOrVariable(Value value) {
    return value.alphabet == Alphabet::Letter && value.index > letter('d').index;
}

/// As in "], [", which no move spans.
bool startsItem(const Field& field) {
    constexpr unsigned betweenItems = gap::close | gap::comma | gap::open;
    return (field.gapBefore & betweenItems) == betweenItems;
}

bool descends(Fields fields) {
    return std::ranges::adjacent_find(fields, std::less_equal{},
                                      [](const Field& field) { return field.value.index; }) == fields.end();
}

/// "A B C" under a picture, or "A 3 2 B C 1".
bool listsTheRods(Fields fields) {
    std::size_t names = 0;
    Value next;
    for (const Field& field : fields) {
        if (field.role != Role::Unknown || (field.isRod() && names++ > 0 && field.value != next))
            return false;
        if (field.isRod())
            next = {field.value.alphabet, field.value.index + 1};
    }
    return names == allRods.size() && !startsItem(fields.front());
}

/// The three rods as the arguments in "move(3, A, C, B)", or as the answer to a prompt.
bool passesTheRods(Fields fields) {
    const Field& first = fields.front();
    return (first.mood.captioned || (first.mood.verb && (first.gapBefore & gap::open) != 0)) &&
           !fields.back().mood.directed && std::ranges::count_if(fields, &Field::isRod) == 3;
}

bool areReversed(const Field& first, const Field& second, const Columns& columns) {
    if (first.role == Role::Unknown && second.role == Role::Unknown)
        return std::ranges::find(columns, Role::To) < std::ranges::find(columns, Role::From);
    return second.role == Role::From;
}

/// A move is over where a third rod or a role's second value shows up; it ended at the largest gap before that.
std::size_t fieldsInFirstMove(Fields fields) {
    std::size_t rods = 0;
    std::size_t earliest = 1;
    unsigned rolesSeen = 0;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const unsigned role = fields[i].role == Role::Unknown ? 0 : 1U << static_cast<unsigned>(fields[i].role);
        if ((rolesSeen & role) != 0 || (fields[i].isRod() && (rods == 2 || (rods == 1 && startsItem(fields[i]))))) {
            const Fields ends = fields.subspan(earliest, i + 1 - earliest);
            return earliest +
                   static_cast<std::size_t>(std::ranges::max_element(ends, {}, &Field::gapBefore) - ends.begin());
        }
        rolesSeen |= role;
        if (fields[i].isRod() && ++rods == 2)
            earliest = i + 1;
    }
    return fields.size();
}

} // namespace

void Entries::takeSome(std::vector<Field>& fields) {
    std::size_t taken = 0;
    while (fields.size() - taken > lookahead)
        taken += takeOne(Fields(fields).subspan(taken, lookahead), fields.back().mood);
    fields.erase(fields.begin(), fields.begin() + static_cast<std::ptrdiff_t>(taken));
}

void Entries::takeAll(std::vector<Field>& fields, const Mood& mood) {
    if (!fields.empty() && !m_midSentence && passesTheRods(fields))
        fields.clear();
    for (Fields rest = fields; !rest.empty() && !listsTheRods(rest);)
        rest = rest.subspan(takeOne(rest.first(std::min(rest.size(), lookahead)), mood));
    fields.clear();
    m_midSentence = m_flat = false;
}

std::size_t Entries::takeOne(Fields fields, const Mood& mood) {
    Fields group = fields.first(fieldsInFirstMove(fields));
    const auto rods = std::ranges::count_if(group, &Field::isRod);
    if (rods == 0 && std::ranges::all_of(group, isPlainNumber))
        group = group.first(numbersInFirstMove(group));

    Entry entry;
    entry.spot = group.front().spot;
    entry.lastLine = group.back().spot.line;
    if (rods == 2 || (rods == 0 && std::ranges::count_if(group, isPlainNumber) >= 2)) {
        // Words after the move don't make it prose.
        const Mood& said = group.back().mood;
        const bool pointed = said.directed && std::ranges::find(group, Role::From, &Field::role) != group.end();
        if (said.summary || std::ranges::all_of(group, isLargeNumber) ||
            (said.prose && !said.speaksOfAMove() && !pointed && !m_midSentence))
            return group.size();
        if (rods == 2)
            readWorded(group, entry);
        else
            readNumbers(group, entry);
    } else if (!isBrokenMove(group, mood)) {
        return group.size();
    }
    m_begun = m_midSentence = true;
    m_listener(entry);
    return group.size();
}

/// Among bare numbers a move ends where the separator changes: "1 3, 1 2", "1,3 1,2", "(1, 3) (1, 2)".
std::size_t Entries::numbersInFirstMove(Fields fields) {
    const std::size_t stride = m_columns.empty() ? 2 : m_columns.size();
    if (m_flat)
        return std::min(stride, fields.size());
    if (fields.size() <= 3)
        return fields.size();
    const std::size_t second = fields[1].afterLabel ? 2 : 1;
    for (std::size_t i = second + 1; i < fields.size(); ++i) {
        if (fields[i].gapBefore != fields[second].gapBefore)
            return i;
    }
    m_flat = m_columns.empty() ? fields.size() > Entry{}.numbers.size() && !descends(fields) : fields.size() > stride;
    return m_flat ? stride : fields.size();
}

bool Entries::isBrokenMove(Fields group, const Mood& mood) const {
    if (mood.summary)
        return false;
    const auto rod = std::ranges::find_if(group, &Field::isRod);
    if (m_midSentence && rod != group.end() && startsItem(*rod))
        return true;
    if (rod != group.end() && rod->role != Role::Unknown) {
        if (mood.arrow && (rod->value.isName() || rod->role == Role::From))
            return m_begun || !mood.prose || rod->role == Role::From;
        return mood.directed && (mood.speaksOfAMove() || !mood.prose);
    }
    if (std::ranges::find(group, Role::Disk, &Field::role) != group.end())
        return mood.verb || mood.directed || (m_begun && !mood.prose);
    if (mood.prose || !m_begun || (mood.verb && mood.directed && !m_midSentence))
        return mood.verb && mood.directed && m_begun && !m_midSentence;
    if (rod == group.end())
        return m_flat;
    // A name alone, or before numbers, labels a picture of that rod.
    return !isUnitOrVariable(rod->value) && (m_midSentence || mood.verb || rod != group.begin());
}

void Entries::readNumbers(Fields group, Entry& entry) const {
    const Mood& mood = group.back().mood;
    const bool framed = std::ranges::any_of(group, [](const Field& field) { return field.gapBefore >= gap::bar; });
    const bool labelled = mood.captioned || group.back().afterLabel;
    entry.mayBeState =
        m_columns.empty() && !mood.speaksOfAMove() && (group.size() > 2 || framed || labelled || descends(group));

    if (!m_columns.empty() && std::ranges::all_of(group, isPlainNumber)) {
        if (group.size() < neededColumns(m_columns) || group.size() > m_columns.size())
            return;
        entry.form = Entry::Form::Worded;

        for (std::size_t i = 0; i < group.size(); ++i) {
            if (m_columns[i] == Role::Disk)
                entry.disk = group[i].value;
            else if (m_columns[i] != Role::Step)
                (m_columns[i] == Role::From ? entry.from : entry.to) = group[i].value;
        }
        return;
    }
    for (const Field& field : group) {
        if (field.role == Role::Disk)
            entry.disk = field.value;
        else if (entry.count == entry.numbers.size())
            return;
        else
            entry.numbers[entry.count++] = field.value;
    }
    entry.form = Entry::Form::Numbers;
}

void Entries::readWorded(Fields group, Entry& entry) const {
    entry.form = Entry::Form::Worded;
    const Field* first = nullptr;
    bool complete = false;
    for (const Field& field : group) {
        if (field.role == Role::Disk) {
            entry.disk = field.value;
        } else if (!field.isRod()) {
            if (entry.count < entry.numbers.size())
                entry.numbers[entry.count++] = field.value;
            entry.leading = complete ? entry.leading : entry.count;
        } else if (!first) {
            first = &field;
        } else {
            entry.from = first->value;
            entry.to = field.value;
            if (areReversed(*first, field, m_columns))
                std::swap(entry.from, entry.to);
            complete = true;
        }
    }

    // Several numbers after a move show the rods.
    if (entry.count > entry.leading + 1 && m_columns.empty())
        entry.count = entry.leading;
    if (const auto column = std::ranges::find(m_columns, Role::Disk); column != m_columns.end() && !entry.disk) {
        if (const auto index = static_cast<std::size_t>(std::count(m_columns.begin(), column, Role::Step));
            index < entry.count)
            entry.disk = entry.numbers[index];
    }
    if (entry.disk || !m_columns.empty())
        entry.count = entry.leading = 0;
}

} // namespace hanoi::movelist
