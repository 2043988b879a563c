#include "core/movelist/options.h"

#include "core/movelist/records.h"

#include <ranges>
#include <set>

namespace hanoi::movelist {
namespace {

constexpr std::array<std::string_view, 5> roleNames{"", "step", "disk", "from", "to"};

std::vector<std::string> splitAtCommas(std::string_view text) {
    std::vector<std::string> parts;
    for (const auto part : text | std::views::split(','))
        parts.emplace_back(textOf(tokensOf({part.begin(), part.end()})));
    return parts;
}

} // namespace

std::vector<std::string> Options::rodNames() const {
    std::vector<std::string> names = rods ? moreRods : std::vector<std::string>();
    if (rods)
        names.insert(names.begin(), rods->begin(), rods->end());
    return names;
}

bool Options::setRodNames(std::string_view text) {
    const std::vector<std::string> names = splitAtCommas(text);
    std::set<std::uint64_t> keys;
    for (const std::string& name : names) {
        const std::vector<Token> tokens = tokensOf(name);
        if (std::ranges::any_of(tokens,
                                [](const Token& token) { return token.kind != Kind::Mark || token.text.size() > 1; }))
            keys.insert(keyOf(name));
    }
    if (keys.size() != names.size() || std::ssize(names) < minRods || std::ssize(names) > maxRods)
        return false;
    rods = {names[0], names[1], names[2]};
    moreRods.assign(names.begin() + minRods, names.end());
    return true;
}

bool isPattern(std::string_view text) {
    return !rolesIn(text).empty();
}

std::optional<RodNames> parseRodNames(std::string_view text) {
    Options options;
    return options.setRodNames(text) && options.moreRods.empty() ? options.rods : std::nullopt;
}

std::optional<Columns> parseColumns(std::string_view text) {
    Columns columns;
    for (const std::string& part : splitAtCommas(text)) {
        const std::uint64_t key = keyOf(part) == keyOf("move") ? keyOf("step") : keyOf(part);
        const auto role = std::ranges::find(roleNames, key, keyOf) - roleNames.begin();
        if (part.empty() || role == std::ssize(roleNames))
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
