#pragma once

#include "core/movelist/options.h"
#include "core/movelist/token.h"

#include <span>

namespace hanoi::movelist {

/// A table's header, which tells what the cells of the rows below it stand for.
class Table {
public:
    /// The table that a line heads, if it names a From and a To column.
    static std::optional<Table> headedBy(std::span<const Token> line);

    [[nodiscard]] const Columns& columns() const { return m_columns; }

    /// Rewrites a row as "move disk 1 from A to C", without its other cells. Other lines stay as they are.
    void spellOut(std::vector<Token>& line);

private:
    Table(Columns columns, std::optional<Kind> delimiter, bool indented = false)
        : m_columns(std::move(columns)), m_delimiter(delimiter), m_mayHaveIndex(indented) {}

    [[nodiscard]] bool isRow(std::span<const Token> line) const;

    Columns m_columns;
    std::optional<Kind> m_delimiter; ///< Without one, spaces part the cells.
    bool m_mayHaveIndex;             ///< Data frames print their rows' numbers under a blank.
    std::vector<Token> m_sentence;
};

/// How many values a row needs for all of its move to be there.
std::size_t neededColumns(const Columns& columns);

} // namespace hanoi::movelist
