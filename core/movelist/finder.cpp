// Finds the shape that is the list's, among all those that a text has.
#include "core/movelist/format.h"
#include "core/movelist/words.h"

#include <cctype>
#include <ranges>
#include <set>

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

/// Whether each move has its disk on the line before or after its rods: "Disk 1", then "A -> C".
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

/// Whether one list tells of each move of another beside it, and names the disks too.
bool echoesWithDisks(const Format& list, const Format& other) {
    const bool interleaved = list.records[0].text.data() < other.records.back().text.data() &&
                             other.records[0].text.data() < list.records.back().text.data();
    return list.from && list.disk && interleaved &&
           std::ranges::equal(list.claimsOf(list.records), other.claimsOf(other.records), &Claim::isLike);
}

/// Whether a move's parts stand on two lines that may each be a move, as in "1 to blue" above "2 to green". A solution
/// has an odd number of moves, so one such line is left over.
bool joinsTwoLines(const Format& format, Records lines, bool later) {
    const Claim claim = format.claimOf(format.records[0]);
    const Token* start = claim.from ? claim.from : claim.disk;
    if (!start || shareALine(start, claim.to) || format.words == (claim.from ? 2 : 1))
        return false;
    const auto isLeftOver = [&](const Token* rod) {
        const Tokens line = lineOf({{rod, 1}}, lines);
        const auto isAlike = [&](const Record& one) {
            return !one.values.empty() && wordingOf(one.text) == wordingOf(line);
        };
        const auto alike = std::ranges::count_if(lines, isAlike);
        return has(line, Kind::Word) ? alike > std::ssize(format.records) : alike % std::ssize(format.records) != 0;
    };
    const auto [one, other] = std::minmax(start, claim.to);
    const bool isData = std::all_of(one + 1, other, [](const Token& token) { return token.isOneOf(",\n\"'"); });
    const bool mayHaveDisks = has(format.example, Kind::Number);
    return !isData && ((mayHaveDisks && !later) || isLeftOver(one) || isLeftOver(other));
}

/// Play shows most lists for what they are.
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
    if (joinsTwoLines(format, lines, later))
        return false;
    if (format.isOfItems())
        return (later || !isChance(format, lines)) && looksLikeMoves(format, later);
    return (!remark || (!later && trial.entries >= 3)) && !isChance(format, lines) && looksLikeMoves(format, later);
}

/// Calls of the recursion count their disks down, tell of the whole task or of a spare rod, or name all three rods.
bool mayBeCalls(const Format& format) {
    const auto isOfCall = [&](const Token& word) {
        return word.cue == Cue::Task || (word.cue == Cue::Via && !format.reading.rodOf(&word));
    };
    const auto namesThreeRods = [&](const Record& record) {
        const Token* disk = format.claimOf(record).disk;
        std::set<Rod> rods;
        for (const Token* value : record.values) {
            if (const std::optional<Rod> rod = format.reading.rodOf(value); rod && value != disk)
                rods.insert(*rod);
        }
        return rods.size() >= 3;
    };
    const auto diskAt = [&](std::size_t at) { return format.claimOf(format.records[at]).disk->key; };
    const bool descends =
        format.disk && format.records.size() > 2 && diskAt(0) == diskAt(1) + 1 && diskAt(1) == diskAt(2) + 1;
    return descends || std::ranges::any_of(format.example, isOfCall) ||
           (format.from && format.records.size() > 2 && std::ranges::all_of(format.records, namesThreeRods));
}

/// Play counts most. A list of boards or of targets is second to one of whole moves, which it may only echo.
auto meritOf(const Format& format) {
    const Trial& trial = format.trial;
    const int credible = format.words == 2 ? trial.named : trial.credible;
    const int play = std::max(trial.progress - 1, 0);
    const int merit =
        format.from ? 2 * ((3 * credible) - (2 * trial.entries) + trial.legal + (2 * play)) : trial.legal + play;
    // The calls of a trace may play for two moves by chance.
    const bool calls = trial.progress < 3 && mayBeCalls(format);
    return std::tuple{calls || format.isSpoilt() ? -1 : std::max(merit, 0),
                      format.records.size(),
                      trial.progress,
                      format.words,
                      format.disk.has_value(),
                      !format.isOfItems()};
}

/// Prose is the last resort. In it, some items or lines may have one shape by chance.
std::optional<Format> proseInPlaceOf(const Format* best, Tokens text, Records lines, const Options& options) {
    if (!options.pattern.empty() || (best && best->trial.entries > 2 && best->playsThrough()))
        return std::nullopt;
    std::optional<Format> prose = Format::of(proseIn(text), lines, options);
    if (!prose || !best)
        return prose;
    const std::size_t moves = prose->records.size();
    // Prose is read from source to target, so it would take "to C from A, to B from A" for A to B.
    const bool better = best->isOfItems() && best->from < best->to
                            ? (best->words == 2 ? moves + 1 : 2 * moves) > best->records.size()
                            : moves > best->records.size() && prose->trial.legal >= best->trial.legal;
    return better && !prose->isSpoilt() ? prose : std::nullopt;
}

std::optional<Format> firstListIn(Tokens text, const Options& options, bool later) {
    const Shape known =
        options.pattern.empty() ? boardsIn(text, options.rulesInPlay().rodCount()) : matchesIn(text, options.pattern);
    const std::vector<Record> lines = recordsIn(text, known.records);
    std::vector<Shape> shapes = options.pattern.empty() ? lineShapesIn(lines, known.matcher) : std::vector<Shape>();
    std::ranges::move(known.matcher ? std::vector{known} : itemShapesIn(text), std::back_inserter(shapes));
    std::vector<Format> lists;
    for (Shape& shape : shapes) {
        if (std::optional<Format> format = Format::of(std::move(shape), lines, options);
            format && isList(*format, lines, later))
            lists.push_back(std::move(*format));
    }
    const Format* chosen = lists.empty() ? nullptr : &*std::ranges::max_element(lists, {}, meritOf);
    const std::optional<Format> prose = proseInPlaceOf(chosen, text, lines, options);
    chosen = prose ? &*prose : chosen;
    if (!chosen)
        return std::nullopt;
    for (const Format& list : lists) {
        // The rods' lines play better without the disks' if a disk is wrong.
        if (!chosen->disk && list.records.size() == chosen->records.size() &&
            (namesItsDiskApart(list) || echoesWithDisks(list, *chosen)))
            chosen = &list;
        // A list that ends before the best begins is read first.
        if (list.records.back().text.data() < chosen->records[0].text.data() && list.trial.progress >= 2 &&
            (list.trial.entries > 2 || list.isOfItems()))
            chosen = &list;
    }
    return *chosen;
}

/// A terminal breaks a long line anywhere. The moves that it cuts show when the lines are joined again.
bool isWrapped(const Format& format, Tokens text, const Options& options) {
    if (!format.isOfItems() || format.solves() || std::ranges::none_of(text, &Token::endsFileLine))
        return false;
    // The tokens are joined, and not the text, which still has its margin.
    std::string joined;
    for (const Token& token : text) {
        const bool spaced =
            &token > text.data() && std::isblank(static_cast<unsigned char>(token.text.data()[-1])) != 0;
        joined.append(spaced ? " " : "").append(token.endsFileLine() ? "" : token.text);
    }
    const std::vector<Token> tokens = withNamesParted(cutToFit(tokensOf(joined), options.pattern));
    const std::optional<Format> whole = firstListIn(tokens, options, false);
    return whole && whole->records.size() > format.records.size() &&
           whole->alternativeFor(whole->records).verdict != Verdict::Illegal;
}

/// A program may print the disks on a rod in place of its name: "from [3, 2] to []".
bool showsARodAsAList(Tokens text) {
    for (; text.size() > 2; text = text.subspan(1)) {
        const bool leads = text[0].kind == Kind::Word && (text[0].cue == Cue::From || text[0].cue == Cue::To);
        if (leads && textOf(text.subspan(1, 2)) == "[]")
            return true;
    }
    return false;
}

/// If nobody has said how many rods there are, several moves that fail on three may be right on more.
std::optional<Alternative> alternativeOnMoreRods(const Format& format, Tokens text, const Options& options) {
    const Trial& trial = format.trial;
    const bool fails = trial.opening < trial.entries && trial.entries > 1;
    if (!fails || options.puzzle || options.rods || !options.rules.isClassic())
        return std::nullopt;
    Options wider = options;
    for (int rods = minRods + 1; rods <= maxRods; ++rods) {
        wider.rules = Rules(rods);
        const std::optional<Format> rival = firstListIn(text, wider, false);
        if (rival && rival->trial.entries >= trial.entries && rival->playsThrough())
            return rival->alternativeFor(rival->records);
    }
    return std::nullopt;
}

} // namespace

std::optional<Format> Format::firstIn(Tokens text, const Options& options, bool later) {
    std::optional<Format> format = firstListIn(text, options, later);
    if (!format || later)
        return format;
    if (format->trial.progress < 3 && showsARodAsAList(text))
        format->problem = Fault::Kind::UnknownRods;
    if (isWrapped(*format, text, options))
        format->problem = Fault::Kind::Wrapped;
    if (const auto wider = format->problem ? std::nullopt : alternativeOnMoreRods(*format, text, options)) {
        format->problem = Fault::Kind::Ambiguous;
        format->alternatives = {format->alternativeFor(format->records), *wider};
    }
    return format;
}

} // namespace hanoi::movelist
