#pragma once

#include <string>
#include <vector>

namespace hanoi::storage {

using CsvRow = std::vector<std::string>;

/// A table for a spreadsheet, in UTF-8. Each row is one line, and no cell can be taken for a formula.
std::string csvTable(const std::vector<CsvRow>& rows);

} // namespace hanoi::storage
