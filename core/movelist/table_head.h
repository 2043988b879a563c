#pragma once

#include "core/movelist/format.h"

// Finds the line that names a table's columns.
namespace hanoi::movelist {

/// The line above a record, less any prompt or rule. It may name the columns.
Tokens headOf(const Record& first, Records lines);

/// "source,target" has the shape of the rows that it heads. If their rods have other names, it is taken out of them
/// and returned.
std::string takeHeadFrom(std::vector<Record>& rows);

/// If their rods have the same names, a head looks just like a first move too many.
bool mayOpenWithItsHead(const Format& format);

} // namespace hanoi::movelist
