#include "core/movelist/options.h"

#include "core/movelist/tokenizer.h"

#include <algorithm>

namespace hanoi::movelist {
namespace {

constexpr std::array<std::string_view, 5> roleNames{"", "step", "disk", "from", "to"};

std::vector<std::string> splitAtCommas(std::string_view text) {
    std::vector<std::string> parts(1);
    for (const char symbol : text) {
        if (symbol == ',')
            parts.emplace_back();
        else if (symbol != ' ')
            parts.back() += symbol;
    }
    return parts;
}

} // namespace

std::optional<RodNames> parseRodNames(std::string_view text) {
    const std::vector<std::string> parts = splitAtCommas(text);
    if (parts.size() != allRods.size())
        return std::nullopt;
    const RodNames rods{parts[0], parts[1], parts[2]};
    return valuesOf(rods) ? std::optional{rods} : std::nullopt;
}

std::optional<Columns> parseColumns(std::string_view text) {
    Columns columns;
    for (const std::string& part : splitAtCommas(text)) {
        const std::string_view name = sameWord(part, "move") ? std::string_view("step") : part;
        const auto role =
            std::ranges::find_if(roleNames, [&](auto known) { return sameWord(known, name); }) - roleNames.begin();
        if (name.empty() || role == std::ssize(roleNames))
            return std::nullopt;
        columns.push_back(static_cast<Role>(role));
    }
    return namesAMove(columns) ? std::optional{columns} : std::nullopt;
}

bool namesAMove(const Columns& columns) {
    return columns.size() <= maxColumns && std::ranges::count(columns, Role::From) == 1 &&
           std::ranges::count(columns, Role::To) == 1 && std::ranges::count(columns, Role::Disk) <= 1;
}

std::string toText(const RodNames& rods) {
    return rods[0] + ',' + rods[1] + ',' + rods[2];
}

std::string toText(const Columns& columns) {
    std::string text;
    for (const Role role : columns)
        text.append(text.empty() ? "" : ",").append(roleNames[static_cast<std::size_t>(role)]);
    return text;
}

} // namespace hanoi::movelist
