#include "core/movelist/new_lists.h"

#include "core/movelist/words.h"
#include "core/solvers/solvers.h"

#include <set>

namespace hanoi::movelist {
namespace {

/// With more rods it is shorter than the classic one. No search is made, so it may not be the fewest moves.
std::uint64_t lengthOfAnAnswer(const Puzzle& puzzle) {
    const Count moves = solverFor(puzzle)->fixedRoute(puzzle.start).length();
    return static_cast<std::uint64_t>(std::clamp<Count>(moves, 1, towerMoves(puzzle.disks())));
}

/// After a list, a line that has words of its own and far fewer moves may only tell of some of them.
bool areQuoted(const Scene& scene, Records moves) {
    return 3 * moves.size() <= 2 * scene.listed() && shareALine(&moves[0].anchor(), &moves.back().anchor()) &&
           mayBeQuoted(moves[0], scene.passage.records);
}

/// Closing lines may count the moves between each two rods, as "A->B: 1" does. A real list soon repeats a pair.
bool countsTheMoves(const Scene& scene, const Format& next) {
    if (!next.from || next.records.size() < 3)
        return false;
    std::set<std::pair<std::uint64_t, std::uint64_t>> pairs;
    for (const Record& line : next.records) {
        if (!pairs.emplace(line.values[*next.from]->key, line.values[next.to]->key).second)
            return false;
    }
    return std::ranges::any_of(next.columns, [&](std::size_t slot) {
        std::uint64_t total = 0;
        for (const Record& line : next.records)
            total += line.values[slot]->key;
        const Role label = labelOf(next.records[0].text, next.records[0].values[slot]);
        return total == scene.listed() && label != Role::Step && label != Role::Disk && slot != next.from &&
               slot != next.to;
    });
}

/// Lines that go wrong or stop at once may be a remark on the list before, or the rest of it in other words.
bool mayBeARemark(const Scene& scene, const Format& next) {
    if (next.showsATallerTower())
        return false;
    const bool slight = (!has(next.example, Cue::Disk) || next.trial.opening == next.trial.entries) &&
                        3 * next.records.size() < 2 * scene.listed();
    // The numbers of "Move 3: disk 1 lands on disk 2" are no rods if those went by letters.
    const bool renamed = otherWordsIn(next.example) > 0 && !next.solves() &&
                         !scene.format->reading.namesARod(next.claimOf(next.records[0]));
    return next.trial.opening <= (slight || renamed ? 3 : 0) || (!next.solves() && areQuoted(scene, next.records));
}

/// A short list has numbers of its own, and a heading if the last failed. It begins in a trace only after a whole list.
bool isSetApart(const Scene& scene, std::size_t at) {
    return !scene.countsOn(at) && (!scene.ledger.list.fault || !scene.atBreak || scene.passage.followsWords(at)) &&
           (scene.ledger.isWhole() || !scene.passage.followsATrace(at));
}

/// After a break, a new list is one that plays further from the start than from where the last one ended.
std::optional<Reading> newListAt(const Scene& scene, std::size_t at) {
    const Ledger& ledger = scene.ledger;
    const Report& list = ledger.list;
    const Reading& reading = scene.format->reading;
    const bool doubtful = !scene.passage.entries[at].isLikely();
    const Claims claims = scene.passage.upcoming(at, doubtful ? std::optional{true} : std::nullopt);
    const int onward = list.fault ? 0 : reading.trial(claims, list.position).opening;
    if (scene.format->problem || onward == std::ssize(claims))
        return std::nullopt;
    const Reading fresh = Reading::of(claims, scene.options);
    if (fresh.turns && !reading.turns) // If "right" was a rod, it still is.
        return std::nullopt;
    const int afresh = fresh.trial(claims, fresh.start).opening;
    const bool solved = scene.isSolved();
    const std::optional<Puzzle>& puzzle = scene.options.puzzle;
    const std::uint64_t answer = puzzle ? lengthOfAnAnswer(*puzzle) : list.listed;
    const std::uint64_t run = 1 + scene.passage.runFrom(at + 1);
    const bool overlong = puzzle && list.listed + run > answer;
    // What follows a move in other words may look like the start of another list.
    const bool mayGoOn = ledger.hasStray() && (!overlong || ledger.isInDoubt());
    if (!list.fault && !solved && (doubtful || mayGoOn) && afresh < std::ssize(claims))
        return std::nullopt;
    // The second half of a list is a smaller puzzle too, but begins on the spare rod.
    if (!solved && ledger.beginsElsewhere(fresh.start))
        return std::nullopt;
    // A driver's list for a smaller tower has a best solution's length, and leaves no room for more.
    const bool tooMany = overlong && ledger.hasBestLength();
    // Three quarters of an answer's length in a row are a list, however they begin.
    if (solved || run > std::max<std::uint64_t>(answer - 1 - (answer - 1) / 4, 1))
        return afresh > onward || onward == 0 || tooMany ? std::optional{fresh} : std::nullopt;
    // The rest of a list that has gone wrong may look like a smaller puzzle, but seldom from the same rod.
    const bool sameRod = claims[0].from == nullptr || reading.rodOf(claims[0].from) == reading.start.rodOf(1);
    return sameRod && afresh > std::max(onward, 1) && isSetApart(scene, at) ? std::optional{fresh} : std::nullopt;
}

/// One move after a solution may only quote it, and so may a few in a sentence, unless they solve a puzzle too.
bool mayQuoteASolution(const Scene& scene, std::size_t at, const Reading& fresh) {
    const Passage& passage = scene.passage;
    const bool few =
        at + 1 >= passage.listEnd || areQuoted(scene, Records(passage.records).first(passage.listEnd).subspan(at));
    if (!few || !scene.isSolved())
        return false;
    const Trial alone = fresh.trial(passage.upcoming(at, true), fresh.start);
    return alone.legal < alone.entries || !fresh.solves(alone.end);
}

/// Begins the first list in the scene's format.
void openFormat(Scene& scene) {
    Format& format = *scene.format;
    Ledger& ledger = scene.ledger;
    // The moves in other words may show more of the rods' names, or another start.
    if (const Claims claims = scene.passage.upcoming(0); claims.size() > format.records.size() && !format.problem) {
        const Reading whole = Reading::of(claims, scene.options);
        if (whole.trial(claims, whole.start).progress > std::max(format.trial.progress, 2))
            format.reading = whole;
    }
    ledger.open(format.reading.start);
    ledger.plain = format.isPlain();
    ledger.worded =
        (format.from && format.words > 0) || format.records[0].board.disks() == format.reading.start.disks();
    ledger.ofBoards = format.records[0].isBoard();
    ledger.excuse.reset();
    if (format.problem == Fault::Kind::Ambiguous)
        ledger.list.alternatives = format.alternatives;
    if (format.problem) {
        const Fault problem(*format.problem);
        ledger.doubt(ledger.list.alternatives.empty() ? ledger.stretch.faultAt(problem, format.records[0]) : problem);
    }
}

} // namespace

bool seekList(Scene& scene, Tokens text, const Token* limit) {
    const bool later = scene.format.has_value();
    std::optional<Format> next = Format::firstIn(scene.passage.afterList(endOf(text)), scene.options, later);
    const bool counts = next && later && countsTheMoves(scene, *next);
    if (counts && next->records.size() > 3) { // Three may also be a list of two disks.
        scene.passage.closeListAt(endOf(next->records.back().text));
        return false;
    }
    if (!next && later && scene.isSolved() && scene.options.pattern.empty()) {
        if (const Record* answer = scene.passage.unreadAnswerTo(scene.listed(), scene.format->reading))
            scene.ledger.doubt(scene.ledger.stretch.laterList(*answer));
    }
    if (!next || next->records[0].text.data() >= limit)
        return false;
    if (counts || (later && mayBeARemark(scene, *next)))
        next->problem = Fault::Kind::LaterList;
    scene.format.emplace(std::move(*next));
    scene.passage.load(text, scene.format, false);
    openFormat(scene);
    return true;
}

/// A heading may have a line of its own, or share the first move's: "n = 3: A -> C". A taller tower needs none.
bool mayBeginList(const Scene& scene, std::size_t at) {
    if (scene.listed() == 0)
        return false;
    const Passage& passage = scene.passage;
    const Entry& entry = passage.entries[at];
    if (entry.claim.board && entry.claim.board->board.disks() > scene.disksShown && scene.disksShown > 1)
        return true;
    if (scene.atBreak && entry.isLikely())
        return true;
    return entry.claim.to != nullptr && at < passage.listEnd && !scene.format->prose &&
           labelsIn(passage.records[at].text) > labelsIn(scene.format->example) && !passage.isUsual(at);
}

void tryNewList(Scene& scene, std::size_t at) {
    const std::optional<Reading> fresh = newListAt(scene, at);
    if (!fresh)
        return;
    const Record& record = scene.passage.records[at];
    const bool quotes = mayQuoteASolution(scene, at, *fresh);
    scene.format->reading = *fresh;
    scene.ledger.open(fresh->start);
    if (quotes)
        scene.ledger.doubt(scene.ledger.stretch.laterList(record));
    // The headings of several lists look alike, so they may have been taken for a trace.
    if (Entry& entry = scene.passage.entries[at]; entry.type == Entry::Type::Remark)
        entry = scene.format->entryOf(record);
}

} // namespace hanoi::movelist
