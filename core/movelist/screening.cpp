// Tells a list of moves from records that only happen to read as moves.
#include "core/movelist/format.h"
#include "core/movelist/words.h"

#include <ranges>

namespace hanoi::movelist {
namespace {

/// Bare numbers may look like moves by chance: among many other figures, as in a drawing, or cut from a long row.
bool isChance(const Format& format, Records lines) {
    const Record& first = format.records[0];
    const Trial& trial = format.trial;
    const std::size_t size = first.values.size();
    if (format.isOfItems() && format.words < 2 && trial.credible + 2 <= trial.entries)
        return true;
    const Claim claim = format.claimOf(first);
    if (format.words > 0 || claim.to->kind != Kind::Number)
        return false;
    // A program that crashes at once may have printed only its first board.
    if (trial.entries == 1 && textOf(first.text).find("[]") != std::string_view::npos)
        return true;
    if (format.isOfItems() && size == 2)
        return !format.from || !format.reading.namesRods(claim);
    if (format.isOfItems()) {
        const bool enclosed = endOf(first.text)->isOneOf("]);\n");
        return !format.from || !format.disk || (!enclosed && 3 * trial.legal < trial.entries);
    }
    std::size_t figures = 0;
    for (const Record& line : lines) {
        if (line.text.size() > 1 && !has(line.text, Kind::Word) && !has(line.text, Kind::Name))
            figures += line.values.size();
    }
    return size > 5 || 4 * format.records.size() * size < 3 * figures;
}

/// A few records that hardly play must look like moves, and not like prose.
bool looksLikeMoves(const Format& format, bool later) {
    const Trial& trial = format.trial;
    const Tokens text = format.records[0].text;
    const Claim claim = format.claimOf(format.records[0]);
    const bool namesDisk = format.from && format.disk && has(text, Cue::Disk);
    const bool command = has({text.data(), claim.to}, Cue::Step) && otherWordsIn(text) == 0;
    const bool plain = format.words > 0 || namesDisk || format.isOfItems() || command || !has(text, Kind::Word);
    const bool named = claim.to->kind == Kind::Name;
    const bool credible = 2 * trial.credible > trial.entries;
    if (format.isSpoilt())
        return !later && plain && trial.entries != 1;
    if (later && !format.from) {
        // Closing lines may tell of each disk in turn, or of one alone. In a list the smallest comes and goes.
        const auto smallest =
            std::ranges::count(format.records, 1U, [&](auto& move) { return format.claimOf(move).disk->key; });
        return smallest > 1 && smallest < std::ssize(format.records);
    }
    if (later)
        return credible && trial.entries > 1 &&
               (plain || named || (trial.entries > 3 && trial.credible == trial.entries));
    if (plain)
        return (format.from || trial.entries > 1) && (credible || (named && format.reading.namesARod(claim)));
    return credible && trial.entries >= (named || format.solves() ? 2 : 3);
}

/// A closing sentence may quote two moves. With only a label before them, they may be a list.
bool quotesTwoMoves(Records moves, Records lines) {
    if (moves.size() != 2 || !shareALine(&moves[0].anchor(), &moves[1].anchor()) || !mayBeQuoted(moves[0], lines))
        return false;
    const Tokens line = lineOf(moves[0], lines);
    const Token* label = std::find_if(line.data(), &moves[0].anchor(), [](auto& one) { return one.isOneOf(":="); });
    return label == &moves[0].anchor() || has({label, endOf(line)}, Kind::Word);
}

/// An answer may be cut off after its first move, which then says all that a move does and nothing else.
/// A remark may quote that move too, so a piece of the next must follow, or the text must speak of an answer.
bool isCutOff(const Format& format, Records lines) {
    const Record& move = format.records[0];
    const Tokens after(endOf(move.text), endOf(lines.back().text));
    if (format.records.size() > 1 || !format.from || !format.disk || format.words == 0 || format.trial.opening == 0)
        return false;
    const auto valuesAfter = std::ranges::count_if(after, &Token::isValue);
    return otherWordsIn(move.text) == 0 && valuesAfter < 3 &&
           (valuesAfter > 0 || has({lines[0].text.data(), move.text.data()}, Cue::Answer));
}

/// Whether the two lines that a move's parts stand on may each be a move, as in "1 to blue" above "2 to green". A
/// solution has an odd number of moves, so one such line is left over.
bool joinsTwoMoves(const Format& format, const Token* start, const Token* end, Records lines, bool later) {
    if (format.words == (format.from ? 2 : 1))
        return false;
    const auto isLeftOver = [&](const Token* part) {
        const Tokens line = lineOf({{part, 1}}, lines);
        const auto isAlike = [wording = wordingOf(line)](const Record& one) {
            return !one.values.empty() && wordingOf(one.text) == wording;
        };
        const auto alike = std::ranges::count_if(lines, isAlike);
        return has(line, Kind::Word) ? alike > std::ssize(format.records) : alike % std::ssize(format.records) != 0;
    };
    const auto [one, other] = std::minmax(start, end);
    const bool isData = std::all_of(one + 1, other, [](const Token& token) { return token.isOneOf(",\n\"'"); });
    const bool mayHaveDisks = has(format.example, Kind::Number);
    return !isData && ((mayHaveDisks && !later) || isLeftOver(one) || isLeftOver(other));
}

} // namespace

bool namesItsDiskApart(const Format& format) {
    if (!format.disk || !format.from || (*format.disk + 1 != *format.from && *format.disk != format.to + 1))
        return false;
    const Record& first = format.records[0];
    const Claim claim = format.claimOf(first);
    const Tokens rest = firstLine({claim.disk, endOf(format.records.back().text)});
    if (has(rest.subspan(1), claim.to->kind))
        return false;
    // A line after a move may tell of another disk, so play must bear that one out.
    const bool fits = claim.disk < claim.from || 3 * format.trial.legal >= 2 * format.trial.entries;
    return !format.reading.options->pattern.empty() || (labelOf(first.text, claim.disk) == Role::Disk && fits);
}

bool isList(const Format& format, Records lines, bool later) {
    const Trial& trial = format.trial;
    const Record& first = format.records[0];
    if (first.isBoard())
        return !later || trial.legal >= 3;
    // A block whose move is all on one line is read by its lines.
    const Claim claim = format.claimOf(first);
    const Token* start = claim.from ? claim.from : claim.disk;
    const bool onOneLine = start == nullptr || shareALine(start, claim.to);
    if (!shareALine(first.values[0], first.values.back()) && onOneLine && !namesItsDiskApart(format))
        return false;
    // A summary of the recursion has three steps, which play.
    const bool remark = isRemark(first.text, claim.to);
    if (remark && later && trial.entries <= 3)
        return false;
    if (later && quotesTwoMoves(format.records, lines))
        return false;
    if (trial.progress >= 3 || (later && isCutOff(format, lines)))
        return true;
    if (!onOneLine && joinsTwoMoves(format, start, claim.to, lines, later))
        return false;
    if (format.isOfItems())
        return (later || !isChance(format, lines)) && looksLikeMoves(format, later);
    return (!remark || (!later && trial.entries >= 3)) && !isChance(format, lines) && looksLikeMoves(format, later);
}

} // namespace hanoi::movelist
