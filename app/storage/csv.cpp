#include "app/storage/csv.h"

#include "core/movelist/decoder.h"

#include <algorithm>

namespace hanoi::storage {
namespace {

std::string csvCell(std::string_view text) {
    // Some spreadsheets part cells at semicolons, and then ignore quotes that don't start a cell.
    std::string cell;
    bool atStart = true;
    for (const char symbol : movelist::printable(text)) {
        if (atStart && std::string_view("=+-@").find(symbol) != std::string_view::npos)
            cell += '\'';
        cell.append(symbol == '"' ? 2 : 1, symbol);
        atStart = symbol == ';' || (atStart && (symbol == ' ' || symbol == '"'));
    }
    return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

} // namespace

std::string csvTable(const std::vector<CsvRow>& rows) {
    std::string table;
    for (const CsvRow& row : rows) {
        for (const std::string& cell : row)
            table += csvCell(cell) + (&cell == &row.back() ? '\n' : ',');
    }
    // Excel garbles accents unless a byte-order mark tells it that they are UTF-8.
    return std::ranges::all_of(table, [](unsigned char byte) { return byte < 0x80; }) ? table : "\xEF\xBB\xBF" + table;
}

} // namespace hanoi::storage
