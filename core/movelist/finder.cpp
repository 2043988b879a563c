// Finds the shape that is the list's, among all those that a text has.
#include "core/movelist/format.h"

#include <cctype>
#include <ranges>
#include <set>

namespace hanoi::movelist {
namespace {

/// Whether one list tells of each move of another beside it, and names the disks too.
bool echoesWithDisks(const Format& list, const Format& other) {
    const bool interleaved = list.records[0].text.data() < other.records.back().text.data() &&
                             other.records[0].text.data() < list.records.back().text.data();
    return list.from && list.disk && interleaved &&
           std::ranges::equal(list.claimsOf(list.records), other.claimsOf(other.records), &Claim::isLike);
}

/// Whether each move is followed by one board, and those have a fault that the moves don't show. They must begin well
/// and mostly play, or they are misread.
bool goWrongAfter(const Format& boards, const Format& moves) {
    const Trial& shown = boards.trial;
    const std::size_t count = moves.records.size();
    const bool asMany = boards.records.size() == count || boards.records.size() == count + 1; // With the start.
    if (!asMany || !boards.records[0].isBoard() || !moves.playsThrough())
        return false;
    const Records after = Records(boards.records).last(count);
    const auto precedes = [](const Record& one, const Record& next) { return &one.anchor() < &next.anchor(); };
    return std::ranges::equal(moves.records, after, precedes) &&
           std::ranges::equal(after.first(count - 1), Records(moves.records).subspan(1), precedes) &&
           shown.opening > 0 && shown.opening < shown.entries && 3 * shown.legal >= 2 * std::max(shown.entries, 5);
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
    const bool descends = format.disk && !has(format.example, Cue::Disk) && format.records.size() > 2 &&
                          diskAt(0) == diskAt(1) + 1 && diskAt(1) == diskAt(2) + 1;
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

/// Whether prose is a better account of a text than a shape is, which some items or lines may have by chance.
bool outdoes(const Format& prose, const Format& best) {
    const std::size_t moves = prose.records.size();
    const std::size_t rivals = best.records.size();
    // Prose with no disks is read from source to target, so it would take "to C from A, to B from A" for A to B.
    if (best.isOfItems() && best.from && best.from < best.to)
        return (best.words == 2 ? moves + 1 : 2 * moves) > rivals;
    return moves > rivals ? prose.trial.legal >= best.trial.legal
                          : moves == rivals && prose.trial.legal > best.trial.legal;
}

/// Prose is the last resort.
std::optional<Format> proseInPlaceOf(const Format* best, Tokens text, Records lines, const Options& options,
                                     bool later) {
    if (!options.pattern.empty() || (best && best->trial.entries > 2 && best->playsThrough()))
        return std::nullopt;
    std::optional<Format> prose = Format::of(proseIn(text), lines, options);
    // A closing sentence may tell where each disk is.
    if (!prose ||
        (later && prose->claimOf(prose->records[0]).from == nullptr && prose->records.size() < 5 && !prose->solves()))
        return std::nullopt;
    return !best || (outdoes(*prose, *best) && !prose->isSpoilt()) ? prose : std::nullopt;
}

/// Part of a board may look like a move beside figures, so such moves must play or have names for their rods.
bool hasWholeMoves(const Format& format) {
    const Trial& trial = format.trial;
    return format.from && !format.problem &&
           (trial.progress >= 3 ||
            (trial.credible == trial.entries && format.records[0].values[format.to]->kind == Kind::Name));
}

std::optional<Format> firstListIn(Tokens text, const Options& options, bool later) {
    const Shape known =
        options.pattern.empty() ? boardsIn(text, options.rulesInPlay().rodCount()) : matchesIn(text, options.pattern);
    const std::vector<Record> lines = recordsIn(text, known.records);
    std::vector<Shape> shapes = options.pattern.empty() ? lineShapesIn(lines, known.matcher) : std::vector<Shape>();
    std::vector<Shape> besideFigures = shapes.empty() ? shapes : shapesBesideFiguresIn(text, shapes[0].records.size());
    std::ranges::move(known.matcher ? std::vector{known} : itemShapesIn(text), std::back_inserter(shapes));
    std::vector<Format> lists;
    const auto addLists = [&](std::span<Shape> some, bool mustBeWhole) {
        for (Shape& shape : some) {
            std::optional<Format> format = Format::of(std::move(shape), lines, options);
            if (format && (!mustBeWhole || hasWholeMoves(*format)) && isList(*format, lines, later))
                lists.push_back(std::move(*format));
        }
    };
    addLists(shapes, false);
    addLists(besideFigures, true);
    const Format* chosen = lists.empty() ? nullptr : &*std::ranges::max_element(lists, {}, meritOf);
    const std::optional<Format> prose = proseInPlaceOf(chosen, text, lines, options, later);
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
    const auto boards = std::ranges::find_if(lists, [&](const Format& list) { return goWrongAfter(list, *chosen); });
    return boards == lists.end() ? *chosen : *boards;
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

/// If nobody has said how many rods there are, a list that fails on three may be right on more.
std::optional<Alternative> alternativeOnMoreRods(const Format& format, Tokens text, const Options& options) {
    if (format.playsThrough() || options.puzzle || options.rods || !options.rules.isClassic())
        return std::nullopt;
    Options wider = options;
    for (int rods = minRods + 1; rods <= maxRods; ++rods) {
        wider.rules = Rules(rods);
        const std::optional<Format> rival = firstListIn(text, wider, false);
        if (rival && rival->playsThrough() && rival->trial.progress > std::max(format.trial.progress, 1))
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
