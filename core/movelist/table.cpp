#include "core/movelist/table.h"

#include <algorithm>
#include <utility>

namespace hanoi::movelist {
namespace {

/// The "peg" of "From peg" and "Peg A", and punctuation.
bool isDecoration(const Token& token) {
    return token.kind == Kind::Filler || token.kind == Kind::Rod || token.kind >= Kind::Arrow;
}

/// Follows a line from cell to cell.
class CellCounter {
public:
    explicit CellCounter(std::optional<Kind> delimiter) : m_delimiter(delimiter) {}

    std::size_t cellOf(const Token& token) {
        if (m_delimiter) {
            m_cell += token.kind == m_delimiter && !token.quoted ? 1U : 0U;
            return m_cell;
        }
        m_parted = m_parted || token.afterSpace || token.kind >= Kind::Arrow;
        if (!isDecoration(token)) {
            m_cell += m_parted && m_begun ? 1U : 0U;
            m_begun = true;
            m_parted = false;
        }
        return m_cell;
    }

private:
    std::optional<Kind> m_delimiter;
    std::size_t m_cell = 0;
    bool m_begun = false;
    bool m_parted = false;
};

Role roleNamedBy(const Token& token) {
    if (token.kind == Kind::From || token.value == Value{Alphabet::Purpose, 0})
        return Role::From;
    if (token.kind == Kind::To || token.value == Value{Alphabet::Purpose, 2})
        return Role::To;
    return token.kind == Kind::Disk ? Role::Disk : Role::Unknown;
}

/// "From peg" and "Disk moved" name their columns; "to go" and "start time" name others.
Columns columnsNamedBy(std::span<const Token> line, std::optional<Kind> delimiter) {
    Columns columns;
    CellCounter counter(delimiter);
    for (const Token& token : line) {
        columns.resize(counter.cellOf(token) + 1, Role::Unknown);
        if (token.kind == Kind::Word)
            columns.back() = Role::Step;
        else if (columns.back() == Role::Unknown)
            columns.back() = roleNamedBy(token);
    }
    std::ranges::replace(columns, Role::Unknown, Role::Step);
    return columns;
}

Kind keywordOf(Role role) {
    if (role == Role::Disk)
        return Kind::Disk;
    return role == Role::From ? Kind::From : Kind::To;
}

} // namespace

std::optional<Table> Table::headedBy(std::span<const Token> line) {
    const auto isData = [](const Token& token) {
        return token.kind == Kind::Value && token.value.alphabet != Alphabet::Purpose && token.value != letter('n');
    };
    if (std::ranges::any_of(line, isData))
        return std::nullopt;
    if (const auto colon = std::ranges::find(line, Kind::Colon, &Token::kind); colon != line.end())
        line = {colon + 1, line.end()};

    for (const Kind delimiter : {Kind::Bar, Kind::Semicolon, Kind::Comma, Kind::Tab}) {
        if (Columns columns = columnsNamedBy(line, delimiter); namesAMove(columns))
            return Table(std::move(columns), delimiter);
    }
    // Prose has "from" and "to" as well, but not side by side.
    Columns columns = columnsNamedBy(line, std::nullopt);
    const auto bothRods = [](Role one, Role next) { return one >= Role::From && next >= Role::From; };
    if (!namesAMove(columns) || std::ranges::adjacent_find(columns, bothRods) == columns.end())
        return std::nullopt;
    return Table(std::move(columns), std::nullopt, line.front().offset > 0);
}

bool Table::isRow(std::span<const Token> line) const {
    CellCounter counter(m_delimiter);
    std::size_t cells = 0;
    for (const Token& token : line) {
        cells = counter.cellOf(token) + 1;
        const bool sentence = token.kind == Kind::From || token.kind == Kind::To;
        if (sentence || (cells == 1 && (token.kind == Kind::Summary || token.kind == Kind::Moves)))
            return false;
    }
    const std::size_t needed = neededColumns(m_columns);
    if (cells < needed || (cells > needed && needed == m_columns.size()))
        return false;
    const bool mayBeProse = line.front().kind == Kind::Word && (!m_delimiter || m_columns.front() != Role::Step);
    return !mayBeProse && std::ranges::find(line, Kind::Value, &Token::kind) != line.end();
}

void Table::spellOut(std::vector<Token>& line) {
    if (m_mayHaveIndex && !line.empty() && line.front().value.alphabet == Alphabet::Number) {
        m_mayHaveIndex = false;
        if (columnsNamedBy(line, m_delimiter).size() == m_columns.size() + 1)
            m_columns.insert(m_columns.begin(), Role::Step);
    }
    if (!isRow(line))
        return;
    m_sentence.assign(1, {.value = {}, .kind = Kind::Verb});
    CellCounter counter(m_delimiter);
    Role previous = Role::Unknown;
    for (const Token& token : line) {
        const Role role = m_columns[std::min(counter.cellOf(token), m_columns.size() - 1)];
        if (role == Role::Step || isDecoration(token))
            continue;
        if (std::exchange(previous, role) != role)
            m_sentence.push_back({.value = {}, .kind = keywordOf(role)});
        m_sentence.push_back(token);
        m_sentence.back().afterSpace = true;
    }
    line.swap(m_sentence);
}

std::size_t neededColumns(const Columns& columns) {
    std::size_t needed = columns.size();
    while (needed > 0 && columns[needed - 1] == Role::Step)
        --needed;
    return needed;
}

} // namespace hanoi::movelist
