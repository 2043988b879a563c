#include "core/movelist/records.h"

namespace hanoi::movelist {
namespace {

/// A pattern's tokens, with a Missing token for each slot. The key of that is its Role, which is Unknown for "{}".
std::vector<Token> partsOf(std::string_view pattern) {
    constexpr std::array<std::string_view, 5> slots{"{}", "{step}", "{disk}", "{from}", "{to}"};
    std::vector<Token> parts;
    for (Token part; !pattern.empty();) {
        const auto* slot =
            std::ranges::find_if(slots, [&](std::string_view name) { return pattern.starts_with(name); });
        if (slot != slots.end()) {
            parts.push_back({.key = static_cast<std::uint64_t>(slot - slots.begin()), .kind = Kind::Missing});
            pattern.remove_prefix(slot->size());
        } else if (takeToken(pattern, part)) {
            parts.push_back({.key = part.key, .kind = part.isMark() ? Kind::Mark : Kind::Word});
        }
    }
    return parts;
}

/// Matches at the front of a text. As in a file name's "*", only the latest "{}" takes more when the rest fails.
std::optional<Record> matchAt(Tokens text, Tokens parts, bool worded) {
    Record match{{}, {}, knownShape, knownShape, {}, true};
    std::size_t part = 0;
    std::size_t at = 0;
    std::optional<std::array<std::size_t, 3>> retry;
    while (part < parts.size()) {
        const bool slot = parts[part].kind == Kind::Missing;
        // In "{} {to}" the slot is the last word.
        const bool early = retry && (*retry)[0] + 1 == parts.size() && at + 1 < text.size() && !text[at + 1].isMark();
        if (slot && parts[part].key == 0) {
            retry = {++part, at, match.values.size()};
        } else if (at < text.size() && (slot ? !early && (text[at].isValue() || (worded && !text[at].isMark()))
                                             : text[at].key == parts[part].key)) {
            match.values.insert(match.values.end(), slot ? 1 : 0, &text[at++]);
            ++part;
        } else if (retry && (*retry)[1] < text.size() && text[(*retry)[1]].kind != Kind::LineEnd) {
            part = (*retry)[0];
            at = ++(*retry)[1];
            match.values.resize((*retry)[2]);
        } else {
            return std::nullopt;
        }
    }
    match.text = text.first(at);
    return match;
}

} // namespace

Columns rolesIn(std::string_view pattern) {
    Columns roles;
    for (const Token& part : partsOf(pattern)) {
        if (part.kind == Kind::Missing && part.key != 0)
            roles.push_back(static_cast<Role>(part.key));
    }
    const auto count = [&](Role role) { return std::ranges::count(roles, role); };
    const bool whole = count(Role::To) == 1 && std::max(count(Role::From), count(Role::Disk)) == 1;
    return whole ? roles : Columns();
}

std::vector<Record> matchesIn(Tokens text, std::string_view pattern) {
    constexpr std::size_t longestMatch = 128;
    const std::vector<Token> parts = partsOf(pattern);
    std::vector<Record> matches;
    for (const bool valid = isPattern(pattern); valid && !text.empty();) {
        // Without a word to hold on to, slots that took any word would match prose.
        const std::optional<Record> match =
            matchAt(text.first(std::min(text.size(), longestMatch)), parts, has(parts, Kind::Word));
        if (match)
            matches.push_back(*match);
        text = text.subspan(match ? match->text.size() : 1);
    }
    return matches;
}

} // namespace hanoi::movelist
