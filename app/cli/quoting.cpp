#include "app/cli/quoting.h"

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

} // namespace hanoi::cli
