#include "app/cli/quoting.h"

#include "core/movelist/decoder.h"

#include <QString>

namespace hanoi::cli {

std::string jsonString(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string quoted = "\"";
    // Bytes that are not UTF-8 are replaced on the way through QString.
    for (const unsigned char code : QString::fromUtf8(text).toStdString()) {
        if (code == '"' || code == '\\')
            quoted += '\\';
        if (code < ' ')
            quoted.append("\\u00").append({hex[code / 16], hex[code % 16]});
        else
            quoted += static_cast<char>(code);
    }
    return quoted + '"';
}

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

} // namespace hanoi::cli
