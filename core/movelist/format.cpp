// Learns how the records of one shape are moves, and what would keep them from a verdict.
#include "core/movelist/format.h"

#include "core/movelist/table_head.h"
#include "core/movelist/words.h"

#include <map>
#include <ranges>
#include <set>

namespace hanoi::movelist {
namespace {

/// The move before a shape's first, if it only has another shape because it shares a heading's line.
std::optional<Record> headedMoveBefore(const Record& first, Records lines) {
    const auto upwards = lines | std::views::reverse;
    const auto line = std::ranges::find_if(
        upwards, [&](const Record& one) { return one.text.data() < first.text.data() && !one.values.empty(); });
    if (line == upwards.end() || line->text.size() <= first.text.size() || first.shape == matched)
        return std::nullopt;
    const Tokens tail = line->text.last(first.text.size());
    const Record move = recordsIn(tail).back();
    return move.shape == first.shape ? std::optional{move} : std::nullopt;
}

int progressOf(const std::vector<Casting>& likely) {
    return likely.empty() ? 0 : likely.back().trial.progress;
}

/// Without its first move a list hardly plays, and play can't tell how to read it. So that move is looked for.
std::vector<Casting> castingsFromTheStart(Records lines, Records sample, const Columns& headed,
                                          const Options& options) {
    std::vector<Casting> likely = castingsOf(sample, headed, options);
    const std::optional<Record> first = progressOf(likely) >= 3 ? std::nullopt : headedMoveBefore(sample[0], lines);
    if (!first)
        return likely;
    std::vector moves{*first};
    std::ranges::copy(sample, std::back_inserter(moves));
    const std::vector<Casting> longer = castingsOf(moves, headed, options);
    // The two moves that are left of three can't show which number is the disk.
    const bool showsDisk = !longer.empty() && !likely.empty() && longer[0].disk && !likely[0].disk &&
                           longer[0].trial.legal > likely[0].trial.legal;
    return showsDisk || progressOf(longer) > std::max(progressOf(likely), 1) ? longer : likely;
}

/// A test driver's first lists are too short to show the roles. But its last, if it is right, has a best solution's
/// length.
std::vector<Casting> castingsAmong(Records lines, Records sample, const Columns& headed, const Options& options) {
    std::vector<Casting> likely = castingsFromTheStart(lines, sample, headed, options);
    const Records last = sample.last(std::bit_floor(sample.size() + 1) - 1);
    if (progressOf(likely) >= 5 || last.size() < 7 || last.size() + 3 > sample.size())
        return likely;
    std::vector<Casting> late = castingsOf(last, headed, options);
    if (late.empty() || !late.back().solves())
        return likely;
    for (Casting& casting : late)
        casting = casting.tried(sample, options);
    return late;
}

/// Whether a text has a word or a sign that may say anything. The "move" of "(move 4 red 1 blue)" can pass for a name.
bool hasUnknowns(Tokens text, const Reading& reading) {
    return std::ranges::any_of(text, [&](const Token& token) {
        const bool isFixed = !token.isValue() || (token.isLongName() && !reading.rodOf(&token));
        return token.cue == Cue::None && isFixed && !token.isOneOf("()[]{}<>,.:;-|\"'\n");
    });
}

/// Whether a slot numbers the moves, but not in the order printed. A logic solver prints them in any.
bool isShuffled(const Format& format, Records moves, std::size_t slot) {
    const auto steps = moves | std::views::transform([&](const Record& move) { return move.values[slot]->key; });
    const std::set different(steps.begin(), steps.end());
    if (different.size() < moves.size() || *different.rbegin() > moves.size() + 1)
        return false;
    // Of three moves in two columns, the first row has the first and the third.
    if (moves.size() == 2)
        return slot < format.from && !format.disk && steps[1] > steps[0] + 1;
    return moves.size() > 3 && !std::ranges::is_sorted(steps) && !std::ranges::is_sorted(steps, std::greater());
}

/// Whether moves that share lines have another order: by their numbers, or by playing down the page.
bool isOutOfOrder(const Format& format) {
    const Records moves = format.records | std::views::take(16 * sampleSize);
    const auto sideBySide = [](const Record& one, const Record& next) {
        return shareALine(&one.anchor(), &next.anchor());
    };
    if (format.solves() || std::ranges::adjacent_find(moves, sideBySide) == moves.end())
        return false;
    if (std::ranges::any_of(format.columns, [&](std::size_t slot) { return isShuffled(format, moves, slot); }))
        return true;
    std::multimap<std::size_t, Record> byColumn;
    for (std::size_t i = 0, column = 0; i < moves.size(); ++i) {
        column = i > 0 && sideBySide(moves[i - 1], moves[i]) ? column + 1 : 0;
        byColumn.emplace(column, moves[i]);
    }
    if (byColumn.count(1) < 2)
        return false;
    const std::vector down(std::views::values(byColumn).begin(), std::views::values(byColumn).end());
    const Casting rival = format.tried(down | std::views::take(sampleSize), *format.reading.options);
    return rival.trial.beats(format.trial) && rival.trial.opening == rival.trial.entries;
}

/// The readings, if they disagree on the verdict or on which way the disks go.
std::vector<Alternative> alternativesTo(const Format& format, std::vector<Casting> rivals, const Options& options) {
    // "1 2" may be A to B or B to C. A list that solves the puzzle as it is usually read is no accident.
    Options fromZero = options;
    if (options.puzzle && !options.rods && !format.solves() && format.reading.naming.names[0] == "1") {
        fromZero.setRodNames("0,1,2,3,4,5,6,7");
        const Casting rival = format.tried(format.records | std::views::take(sampleSize), fromZero);
        rivals.insert(rivals.end(), rival.trial.named == rival.trial.entries ? 1 : 0, rival);
    }
    std::vector<Alternative> all;
    bool disagree = false;
    for (const Casting& one : std::span(rivals).first(rivals.size() > 1 ? rivals.size() : 0)) {
        all.push_back(one.alternativeFor(format.records));
        disagree = disagree || all.back().verdict != all[0].verdict || (one.from > one.to) != (format.from > format.to);
    }
    all.resize(disagree ? all.size() : 0);
    return all;
}

/// Where the names don't tell which rod is the goal, a heading may: "from red to blue".
void takeGoalFromHeading(Format& format, Records lines) {
    auto& [keys, names, guessed] = format.reading.naming;
    const std::optional<Puzzle>& puzzle = format.reading.options->puzzle;
    if (!guessed || !puzzle || !puzzle->rules.isClassic() || !puzzle->start.towerRod())
        return;
    const std::size_t goal = indexOf(puzzle->goal.rodOf(1));
    for (const Record& line : lines) {
        for (const Token* value : line.values) {
            const std::optional<Rod> rod = format.reading.rodOf(value);
            if (value >= format.records[0].text.data() || !rod || labelOf(line.text, value) != Role::To)
                continue;
            if (rod != puzzle->start.towerRod() && !has(line.text, Cue::Disk)) {
                std::swap(keys[indexOf(*rod)], keys[goal]);
                std::swap(names[indexOf(*rod)], names[goal]);
            }
            return;
        }
    }
}

/// Rows of numbers may show positions. The rods' heights or disks add up alike, and the disks' rods change one by one.
bool showsPositions(const Format& format) {
    const Records rows = format.records | std::views::take(sampleSize);
    const bool numbered = rows.back().values[0]->key - rows[0].values[0]->key == rows.size() - 1;
    const auto slots = format.columns | std::views::drop(numbered ? 1 : 0);
    if (format.words != 0 || rows.size() <= 3 || slots.size() <= 2)
        return false;
    std::size_t alike = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        std::uint64_t gain = 0;
        int changes = 0;
        for (const std::size_t slot : slots) {
            gain += rows[i].values[slot]->key - rows[i - 1].values[slot]->key;
            changes += rows[i].values[slot]->key == rows[i - 1].values[slot]->key ? 0 : 1;
        }
        alike += gain == 0 || changes == 1 ? 1 : 0;
    }
    return 8 * alike >= 7 * (rows.size() - 1);
}

/// Whether a number that is read as a rod, in a sentence of unknown words, is 1 every other time as a disk's is.
bool mayHaveDiskForARod(const Format& format) {
    const Records moves = format.records | std::views::take(sampleSize);
    const auto alternates = [&](std::size_t slot) {
        const auto isOther = [&](const Record& move) {
            return move.values[slot]->key != 1 && move.values[slot]->key <= maxDisks;
        };
        return std::ranges::search_n(moves, 2, true, {}, isOther).empty() &&
               3 * std::ranges::count_if(moves, isOther) >= std::ssize(moves);
    };
    return format.from && !format.disk && format.words == 0 && moves.size() >= 7 && has(moves[0].text, Kind::Word) &&
           (alternates(*format.from) || alternates(format.to));
}

/// With no puzzle given, a list that only moves the top disk about passes. Its numbers may have meant other disks.
bool mayHaveDisksForSteps(const Format& format) {
    const Options& options = *format.reading.options;
    const auto isUnmarked = [&](std::size_t slot) {
        const Record& first = format.records[0];
        const Token* number = first.values[slot];
        return slot != format.from && slot != format.to && number->key != format.records.back().values[slot]->key &&
               !std::min(number + 1, &first.text.back())->isOneOf(":.");
    };
    return !options.puzzle && options.columns.empty() && options.pattern.empty() && !format.disk &&
           format.trial.progress == 1 && format.solves() && std::ranges::any_of(format.columns, isUnmarked);
}

/// Whether a line says a move several times over. Each half of a solution plays, so play can't show that.
bool holdsSeveralMoves(const Format& format) {
    const Values& values = format.records[0].values;
    const std::size_t size = values.size();
    if (size < 4 || !format.from ||
        directionOf({values[0], values.back() + 1}, values[*format.from], values[format.to]) == 0)
        return false;
    for (std::size_t period = 2; period <= size / 2; ++period) {
        if (*format.from / period == format.to / period &&
            outlineOf({values[0], values[size - period - 1]}) == outlineOf({values[period], values.back()}))
            return true;
    }
    return false;
}

/// Whether the first records may only state the puzzle: "3 A C" above a list that is right without it, or "disk 3 to A"
/// and "disk 2 to A", which build the tower.
bool mayOpenWithSetup(const Format& format) {
    const Records moves = format.records;
    const auto builds = [&](const Record& move) { return format.reading.rodOf(format.claimOf(move).to) == Rod::A; };
    return (!format.from && builds(moves[0]) && builds(moves[1])) ||
           (moves[0].values[0]->key == std::bit_width(moves.size()) - 1U && !has(moves[0].text, Kind::Word) &&
            format.tried(moves.subspan(1), *format.reading.options).solves());
}

/// How many slots name rods. Those that always agree count once, since a line may say its move twice.
std::size_t rodColumnsOf(const Format& format) {
    std::set<std::uint64_t> different;
    for (const std::size_t slot : format.columns) {
        const Token* value = format.records[0].values[slot];
        if (value->kind != Kind::Name || !format.reading.rodOf(value))
            continue;
        std::uint64_t hash = format.records.size() < 3 ? slot : 0; // So few may agree by chance.
        for (const Record& move : format.records | std::views::take(sampleSize))
            hash = mixed(hash, move.values[slot]->key);
        different.insert(hash);
    }
    return different.size();
}

/// Whether a table's rows have a source and a target, although its head has a known word for only one of them.
bool showsBothRods(const Format& format, Tokens head, const Columns& headed) {
    if (format.words == 2 || format.trial.progress >= 3)
        return true;
    return format.from && format.records[0].values[format.to]->kind == Kind::Name && !has(head, Cue::Via) &&
           format.trial.credible == format.trial.entries &&
           (headed[*format.from] == Role::From || headed[format.to] == Role::To);
}

/// Whether only a disk's name tells where a move begins, as in "disk a to C".
bool reliesOnDiskNames(const Format& format) {
    const Claim first = format.claimOf(format.records[0]);
    return first.from == nullptr && first.disk != nullptr && first.disk->kind == Kind::Name;
}

/// A source that never changes, and is never a target, looks like a word of the sentence: "from home to B".
bool mayHaveAStuckSource(const Format& format, Tokens head) {
    const Tokens move = format.records[0].text;
    return !format.from && format.reading.naming.keys[0] == unnamed && format.reading.options->pattern.empty() &&
           (has(move, Cue::From) || has(move, Cue::FromAfter) || (format.headed && has(head, Cue::From)));
}

std::optional<Fault::Kind> problemOf(const Format& format, const Casting& rival, Tokens head) {
    const Trial& trial = format.trial;
    // Each rod has a part in over half of a solution's moves, so a name that is wrong throughout spoils most of them.
    const bool words = format.reading.naming.names[0].size() > 1;
    const bool spoilt =
        trial.entries >= 7 ? 2 * trial.named <= trial.entries : words && trial.named + 1 < trial.entries;
    if (spoilt || (trial.entries > 1 && trial.named == 0) || mayHaveAStuckSource(format, head))
        return Fault::Kind::UnknownRods;
    if (reliesOnDiskNames(format) && !format.reading.start.towerRod())
        return Fault::Kind::NamedDisks;
    if (isOutOfOrder(format))
        return Fault::Kind::OutOfOrder;
    if (mayOpenWithItsHead(format))
        return Fault::Kind::HeadOrMove;
    if (trial.opening == 0 && format.records.size() > 2 && mayOpenWithSetup(format))
        return Fault::Kind::StrayLine;
    if (rival.words < 0 || mayHaveDisksForSteps(format) || (holdsSeveralMoves(format) && rodColumnsOf(format) != 2) ||
        (!format.playsThrough() && (rodColumnsOf(format) > 3 || showsPositions(format) || mayHaveDiskForARod(format))))
        return Fault::Kind::UnclearSlots;
    return format.alternatives.empty() ? std::nullopt : std::optional{Fault::Kind::Ambiguous};
}

} // namespace

bool Format::isPlain() const {
    const auto isStrange = [](const Token& token) {
        return token.kind == Kind::Word && (token.cue == Cue::None || token.cue == Cue::Via);
    };
    return !reading.options->pattern.empty() || has(example, Cue::Disk) ||
           (words > 0 ? std::ranges::count_if(example, isStrange) < words
                      : std::ranges::all_of(example, &Token::isValue));
}

std::optional<Format> Format::of(Shape shape, Records lines, const Options& options) {
    std::string headRow = takeHeadFrom(shape.records);
    if (shape.records.empty())
        return std::nullopt;
    Format format{{.reading = {&options}}, std::move(shape)};
    format.headRow = std::move(headRow);
    const Records sample = format.records | std::views::take(sampleSize);
    const Record& first = sample[0];
    format.shape = first.shape;
    if (first.isBoard()) {
        static_cast<Casting&>(format) = format.tried(sample, options);
        // The rows of an upright drawing pass for rods, but they don't begin as a tower, or their labels are disks.
        const Trial& trial = format.trial;
        if (first.anchor().kind != Kind::Name && trial.opening == 0 && !format.showsATallerTower() &&
            (!first.board.towerRod() || 2 * trial.named < trial.entries))
            format.problem = Fault::Kind::UnclearSlots;
        return format;
    }
    const Tokens head = headOf(first, lines);
    Columns named;
    const Columns headed = format.prose ? Columns() : labelsUnder(head, first, named);
    format.headed = !named.empty();
    std::vector<Casting> likely =
        format.prose ? std::vector{Casting{.from = 0, .to = 1, .words = 2, .columns = {0, 1}}.tried(sample, options)}
                     : castingsAmong(lines, sample, headed, options);
    // Only unknown words or signs could say that the target comes first. A rival with the same target stays.
    if (likely.size() > 1 && likely[1].from > likely[1].to && likely[1].to != likely[0].to &&
        !hasUnknowns(first.text, likely[1].reading) && !hasUnknowns(head, likely[1].reading))
        likely.pop_back();
    if (!likely.empty()) {
        static_cast<Casting&>(format) = likely[0];
        format.alternatives = alternativesTo(format, likely, options);
        format.problem = problemOf(format, likely.back(), head);
        takeGoalFromHeading(format, lines);
    }
    const auto lacks = [&](Role role) { return std::ranges::count(named, role) == 0; };
    if (lacks(Role::From) != lacks(Role::To) && !showsBothRods(format, head, headed))
        format.problem = lacks(Role::From) ? Fault::Kind::NoSource : Fault::Kind::NoTarget;
    const auto labels = [](const Record& move) { return labelsIn(move.text); };
    for (const Token& token : std::ranges::min_element(sample.subspan(sample.size() / 2), {}, labels)->text)
        format.example.push_back({.key = token.key, .kind = token.kind, .cue = token.cue, .symbol = token.symbol});
    return likely.empty() && !format.problem ? std::nullopt : std::optional{format};
}

} // namespace hanoi::movelist
