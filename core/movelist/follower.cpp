#include "core/movelist/follower.h"

#include "core/movelist/words.h"
#include "core/solvers/solvers.h"

namespace hanoi::movelist {

using Type = Entry::Type;

namespace {

/// With more rods it is shorter than the classic one. No search is made, so it may not be the fewest moves.
std::uint64_t lengthOfAnAnswer(const Puzzle& puzzle) {
    const Count moves = solverFor(puzzle)->fixedRoute(puzzle.start).length();
    return static_cast<std::uint64_t>(std::clamp<Count>(moves, 1, towerMoves(puzzle.disks())));
}

} // namespace

Tokens Follower::read(const char* start, Tokens text, const Token* limit) {
    m_passage.load(text, m_format, listed() > 0);
    for (std::size_t at = 0; at < m_passage.records.size(); ++at) {
        const Tokens rest(m_passage.records[at].text.data(), endOf(text));
        // A line is cut only if it is long.
        if (rest.data() >= limit && (rest.data()[-1].kind == Kind::LineEnd || rest.data() - limit > 256))
            return rest;
        if (at == m_passage.listEnd && m_passage.entries[at].isLikely())
            settle(at);
        if (at == m_passage.listEnd && seekList(rest, limit))
            at = 0;
        const Entry& entry = m_passage.entries[at];
        if (const auto fresh = listed() > 0 && mayBeginList(at) ? newListAt(at) : std::nullopt)
            beginList(at, *fresh);
        if (announcesNextMove(at))
            m_passage.entries[at].type = Type::Remark;
        if (entry.type >= Type::Stray && entry.type != Type::Move)
            settle(at);
        follow(at);
        if (at + 1 < m_passage.records.size() && !m_atBreak && listed() > sampleSize)
            remember(at, start);
    }
    return {};
}

/// Keeps a move or a usual line for the fast path, with the space before it.
void Follower::remember(std::size_t at, const char* start) {
    const Record& record = m_passage.records[at];
    const Entry& entry = m_passage.entries[at];
    const auto endOfText = [](const Token& token) { return token.text.data() + token.text.size(); };
    const Token& last = m_passage.records[at + 1].text.data()[-1];
    const bool move = entry.type == Type::Move;
    // Less than a line of text could be the start of anything.
    if (record.isBoard() || (move ? !entry.claim.to : entry.type > Type::Remark || last.kind != Kind::LineEnd))
        return;
    m_memo.add({at > 0 ? endOfText(record.text.data()[-1]) : start, endOfText(last)},
               {entry, m_format->isReworded(record), std::ranges::all_of(record.text, isBlank),
                last.text.ends_with('\n'), last.line + (last.endsFileLine() ? 1 : 0) - record.text[0].line,
                static_cast<std::size_t>(endOfText(last) - endOfText(move ? *record.values.back() : last))});
}

// Passing a move from call to call costs more than playing it, so the calls are inlined.
[[gnu::flatten]] void Follower::skim(Stretch& stretch) {
    constexpr std::size_t margin = 4096; // The slow path is left enough to see how the list ends.
    Report& list = m_ledger.list;
    m_ledger.stretch = stretch;
    for (std::string_view rest = stretch.text; rest.size() > margin && !m_atBreak; stretch.text = rest) {
        const Memo::Known* known = m_memo.take(rest);
        if (!known)
            break;
        const std::uint64_t line = stretch.line + known->lines - (known->endsLine ? 1 : 0);
        if (known->entry.type == Type::Move) {
            const std::variant<Move, Fault> outcome = m_format->reading.play(list.position, known->entry.claim);
            if (!list.fault && std::holds_alternative<Fault>(outcome))
                break;
            m_ledger.add(m_options, std::get_if<Move>(&outcome), line, rest.data() - known->tail);
            if (known->reworded)
                list.rewordedLines.add(line);
        } else if (!known->blank) {
            m_ledger.passLine(line, known->entry.type == Type::Remark);
        }
        stretch.line += known->lines;
    }
    stretch.offset = m_ledger.stretch.offsetOf(stretch.text.data());
}

/// Past the end of a list, another may begin in another format.
bool Follower::seekList(Tokens text, const Token* limit) {
    std::optional<Format> next = Format::firstIn(m_passage.afterList(endOf(text)), m_options, m_format.has_value());
    if (!next && m_format && isSolved() && m_options.pattern.empty()) {
        if (const Record* answer = m_passage.unreadAnswerTo(listed()))
            m_ledger.doubt(m_ledger.faultAt(Fault(Fault::Kind::LaterList), *answer));
    }
    if (!next || next->records[0].text.data() >= limit)
        return false;
    if (m_format && mayBeARemark(*next))
        next->problem = Fault::Kind::LaterList;
    Format& format = m_format.emplace(std::move(*next));
    m_memo = {};
    m_passage.load(text, m_format, false);
    // The moves in other words may show more of the rods' names, or another start.
    if (const Claims claims = m_passage.upcoming(0); claims.size() > format.records.size() && !format.problem) {
        const Reading whole = Reading::of(claims, m_options);
        if (whole.trial(claims, whole.start).progress > std::max(format.trial.progress, 2))
            format.reading = whole;
    }
    m_ledger.open(format.reading.start);
    m_ledger.plain = format.isPlain();
    m_ledger.worded =
        (format.from && format.words > 0) || format.records[0].board.disks() == format.reading.start.disks();
    m_ledger.excuse.reset();
    if (format.problem == Fault::Kind::Ambiguous)
        m_ledger.list.alternatives = format.alternatives;
    if (format.problem)
        m_ledger.doubt(m_ledger.list.alternatives.empty() ? m_ledger.faultAt(Fault(*format.problem), format.records[0])
                                                          : Fault(*format.problem));
    return true;
}

/// Lines that go wrong or stop at once may be a remark on the list before, or the rest of it in other words.
bool Follower::mayBeARemark(const Format& next) const {
    const bool slight = (!has(next.example, Cue::Disk) || next.trial.opening == next.trial.entries) &&
                        3 * next.records.size() < 2 * listed();
    // The numbers of "Move 3: disk 1 lands on disk 2" are no rods if those went by letters.
    const bool renamed =
        otherWordsIn(next.example) > 0 && !next.solves() && !m_format->reading.namesARod(next.claimOf(next.records[0]));
    return next.trial.opening <= (slight || renamed ? 3 : 0) || (!next.solves() && areQuoted(next.records));
}

/// After a list, a line that has words of its own and far fewer moves may only tell of some of them.
bool Follower::areQuoted(Records moves) const {
    return 3 * moves.size() <= 2 * listed() && shareALine(&moves[0].anchor(), &moves.back().anchor()) &&
           mayBeQuoted(moves[0], m_passage.records);
}

bool Follower::isSolved() const {
    return !m_ledger.list.fault && m_format->reading.solves(m_ledger.list.position);
}

/// Whether a move carries the number that comes next in the list.
bool Follower::countsOn(std::size_t at) const {
    if (at >= m_passage.listEnd || listed() < 2)
        return false;
    const Record& record = m_passage.records[at];
    if (record.shape != m_format->shape || record.isBoard())
        return false;
    const Claim& claim = m_passage.entries[at].claim;
    const Token* step = record.values[0];
    return step->key == listed() + 1 && step != claim.from && step != claim.to && step != claim.disk;
}

/// A heading may say what the next move does. The steps' numbers then leave no room for it to be one.
bool Follower::announcesNextMove(std::size_t at) const {
    const auto& [type, claim] = m_passage.entries[at];
    return (type == Type::Doubtful || type == Type::Likely) && countsOn(at + 1) &&
           claim.isLike(m_passage.entries[at + 1].claim) && !m_passage.kinOf(at).isTrace;
}

/// A heading may have a line of its own, or share the first move's: "n = 3: A -> C". A taller tower needs none.
bool Follower::mayBeginList(std::size_t at) const {
    const Entry& entry = m_passage.entries[at];
    if (entry.claim.board && entry.claim.board->board.disks() > m_disksShown && m_disksShown > 1)
        return true;
    const bool headed = labelsIn(m_passage.records[at].text) > labelsIn(m_format->example) && !m_passage.isUsual(at) &&
                        !m_format->prose;
    return (m_atBreak && entry.isLikely()) || (headed && at < m_passage.listEnd && entry.claim.to != nullptr);
}

/// A short list has numbers of its own, and a heading if the last failed. It begins in a trace only after a whole list.
bool Follower::isSetApart(std::size_t at) const {
    const bool failed = m_ledger.list.fault.has_value();
    const bool whole = !failed && hasBestLength();
    return !countsOn(at) && (!failed || !m_atBreak || m_passage.followsWords(at)) &&
           (whole || !m_passage.followsATrace(at));
}

/// After a break, a new list is one that plays further from the start than from where the last one ended.
std::optional<Reading> Follower::newListAt(std::size_t at) const {
    const Report& list = m_ledger.list;
    const Reading& reading = m_format->reading;
    const bool doubtful = !m_passage.entries[at].isLikely();
    const Claims claims = m_passage.upcoming(at, doubtful ? std::optional{true} : std::nullopt);
    const int onward = list.fault ? 0 : reading.trial(claims, list.position).opening;
    if (m_format->problem || onward == std::ssize(claims))
        return std::nullopt;
    const Reading fresh = Reading::of(claims, m_options);
    if (fresh.turns && !reading.turns) // If "right" was a rod, it still is.
        return std::nullopt;
    const int afresh = fresh.trial(claims, fresh.start).opening;
    const bool solved = isSolved();
    const std::uint64_t answer = m_options.puzzle ? lengthOfAnAnswer(*m_options.puzzle) : listed();
    const std::uint64_t run = 1 + m_passage.runFrom(at + 1);
    const bool overlong = m_options.puzzle && listed() + run > answer;
    // What follows a move in other words may look like the start of another list.
    const bool mayGoOn = m_ledger.hasStray() && (!overlong || m_ledger.isInDoubt());
    if (!list.fault && !solved && (doubtful || mayGoOn) && afresh < std::ssize(claims))
        return std::nullopt;
    // The second half of a list is a smaller puzzle too, but begins on the spare rod.
    if (!solved && m_ledger.beginsElsewhere(fresh.start))
        return std::nullopt;
    // A driver's list for a smaller tower has a best solution's length, and leaves no room for more.
    const bool tooMany = overlong && hasBestLength();
    // Three quarters of an answer's length in a row are a list, however they begin.
    if (solved || run > std::max<std::uint64_t>(answer - 1 - (answer - 1) / 4, 1))
        return afresh > onward || onward == 0 || tooMany ? std::optional{fresh} : std::nullopt;
    // The rest of a list that has gone wrong may look like a smaller puzzle, but seldom from the same rod.
    const bool sameRod = claims[0].from == nullptr || reading.rodOf(claims[0].from) == reading.start.rodOf(1);
    return sameRod && afresh > std::max(onward, 1) && isSetApart(at) ? std::optional{fresh} : std::nullopt;
}

/// One move after a solution may only quote it, and so may a few in a sentence, unless they solve a puzzle too.
bool Follower::mayQuoteASolution(std::size_t at, const Reading& fresh) const {
    const bool few =
        at + 1 >= m_passage.listEnd || areQuoted(Records(m_passage.records).first(m_passage.listEnd).subspan(at));
    if (!few || !isSolved())
        return false;
    const Trial alone = fresh.trial(m_passage.upcoming(at, true), fresh.start);
    return alone.legal < alone.entries || !fresh.solves(alone.end);
}

void Follower::beginList(std::size_t at, const Reading& fresh) {
    const bool quotes = mayQuoteASolution(at, fresh);
    m_format->reading = fresh;
    m_ledger.open(fresh.start);
    if (quotes)
        m_ledger.doubt(m_ledger.faultAt(Fault(Fault::Kind::LaterList), m_passage.records[at]));
    // The headings of several lists look alike, so they may have been taken for a trace.
    if (m_passage.entries[at].type == Type::Remark)
        m_passage.entries[at] = m_format->entryOf(m_passage.records[at]);
}

/// Whether a line of another shape is attached to the list, and says enough for a move in that place.
bool Follower::standsAsAMove(std::size_t at) const {
    const auto& [type, claim] = m_passage.entries[at];
    if (at < m_passage.listEnd)
        return type >= Type::Likely && (listed() > 0 || m_passage.runFrom(at + 1) > 0);
    const bool adjoins = !m_atBreak || m_passage.records[at].text[0].line == m_ledger.list.lastLine + 1;
    const bool whole = claim.disk != nullptr && (claim.from != nullptr || has(m_passage.records[at].text, Cue::Step));
    return adjoins && (type == Type::Reworded || (type == Type::Likely && whole));
}

/// Decides by play whether a line and its kin are moves. They all are, or none is.
void Follower::settle(std::size_t at) {
    const Report& list = m_ledger.list;
    const Reading& reading = m_format->reading;
    const auto [type, claim] = m_passage.entries[at];
    const Passage::Kin kin = m_passage.kinOf(at);
    const bool inside = at < m_passage.listEnd;
    const bool ended = !inside && (list.fault || reading.solves(list.position));
    // With no puzzle given, a tower that has arrived may be the top of a taller one, whose next move leaves the start.
    const bool mayGoOn =
        !m_options.puzzle && (type >= Type::Likely || reading.rodOf(claim.from) == reading.start.rodOf(1));
    const bool over = list.fault || (ended && !mayGoOn);
    const Trial with = over ? Trial() : reading.trial(m_passage.upcoming(at, true), list.position);
    const Trial without = over ? Trial() : reading.trial(m_passage.upcoming(at, false), list.position);

    const bool sure = standsAsAMove(at);
    const bool looksBack = !inside && with.opening == 0 && otherWordsIn(m_passage.records[at].text) > 1;
    // A heading may begin as a move does, but says more, and is not step 1.
    const bool heads = listed() == 0 && with.opening == 0 && m_passage.records[at].anchor().key != 1 &&
                       otherWordsIn(m_passage.records[at].text) > otherWordsIn(m_format->example);
    const bool spoils =
        (type == Type::Likely || heads) && (ended || looksBack || without.beats(with)) && reading.namesRods(claim);
    const bool helps = with.beats(without);
    const bool played = helps ? sure || (inside && kin.repeats()) : sure && !kin.isTrace && !spoils;
    const auto stray = [&] { return m_ledger.faultAt(Fault(Fault::Kind::StrayLine), m_passage.records[at]); };
    if (played ? kin.isBroken : helps)
        m_ledger.doubt(stray());
    else if (!played && kin.mayBeBaseCase)
        m_ledger.excuse = stray();
    // One line that lacks a source among moves that have theirs is whole only if the list gets further with it.
    if (!helps && type == Type::Reworded && kin.lines.size() == 1 && m_format->from && !claim.from)
        m_passage.entries[at].claim = {};
    m_passage.settle(kin, played);
}

/// With no puzzle, the last line of a wrapped list could pass as a smaller one, so a line must show that it is whole.
bool Follower::endsOneLineList(Tokens rest) const {
    const Report& list = m_ledger.list;
    const bool closed =
        std::ranges::count(rest, ']', &Token::symbol) > std::ranges::count(m_format->example, '[', &Token::symbol);
    const bool best = isSolved() && hasBestLength();
    return list.firstLine == list.lastLine && !has(rest, Kind::Word) && (m_options.puzzle || closed || best);
}

/// Sentences also talk about moves. A few that alone keep a list from its goal may be such talk, or may be moves.
bool Follower::mayBeTalk(std::size_t at) const {
    const Record& record = m_passage.records[at];
    const auto& [type, claim] = m_passage.entries[at];
    if (type < Type::Stray || m_ledger.list.fault || !m_format->isOfItems() || record.isBoard())
        return false;
    const Reading& reading = m_format->reading;
    const Position& position = m_ledger.list.position;
    const bool legal = reading.trial({claim}, position).legal > 0;
    if (type != Type::Move)
        return m_format->prose && legal && isSolved();
    const bool usual = !has(record.text, Kind::Word) || wordingOf(record.text) == wordingOf(m_format->example);
    if (legal ? usual || !isSolved() : usual && !m_format->prose)
        return false;
    constexpr std::ptrdiff_t mostTalk = 4;
    const Claims claims = m_passage.upcoming(at);
    for (std::ptrdiff_t dropped = 0; dropped <= std::min(mostTalk, std::ssize(claims)); ++dropped) {
        const Trial trial = reading.trial({claims.begin() + dropped, claims.end()}, position);
        if (trial.progress >= 7 || (trial.opening == trial.entries && reading.solves(trial.end)))
            return dropped > 0;
    }
    return false;
}

void Follower::follow(std::size_t at) {
    const Record& record = m_passage.records[at];
    const auto& [type, claim] = m_passage.entries[at];
    const Report& list = m_ledger.list;
    if (mayBeTalk(at))
        m_ledger.doubt(m_ledger.faultAt(Fault(Fault::Kind::StrayLine), record));
    if (type != Type::Move) {
        m_ledger.pass(record, type != Type::Text, type == Type::Stray);
        // A refused move is no break. Nor is the rest of a move's line, unless that is prose or holds a whole list.
        const bool rest = (at == 0 || record.text.data()[-1].kind != Kind::LineEnd) &&
                          record.text[0].line == list.lastLine && !endsOneLineList(record.text) &&
                          !(m_format && m_format->prose);
        m_atBreak = m_atBreak || (!m_passage.isUsual(at) && !rest && !has(record.text, Cue::Aside));
        return;
    }
    m_disksShown = record.board.disks();
    // A board may be printed again at the start, at the end, or all along.
    const Reading& reading = m_format->reading;
    const bool allAlong = m_format->trial.repeats > std::max(1, m_format->trial.entries / 4);
    if (record.isBoard() && reading.positionOf(record) == list.position &&
        (listed() == 0 || reading.solves(list.position) || at + 1 == m_passage.listEnd || allAlong))
        return;
    if (m_format->isReworded(record))
        m_ledger.addReworded(record);
    m_ledger.play(reading, claim, record, m_atBreak || (listed() > 0 && mayBeginList(at)));
    // Where lines hold many moves, one with a single move may be a whole list.
    m_atBreak = listed() == 1 && m_format->isOfItems() && record.shape != matched &&
                at + 1 < m_passage.records.size() && !shareALine(&record.anchor(), &m_passage.records[at + 1].anchor());
}

Report Follower::report() const {
    if (!m_format || m_format->problem)
        return m_ledger.report({}, {}, m_options);
    const Format& format = *m_format;
    Style style = format.style();
    // The columns are worth telling only where words alone don't.
    if (!format.from ||
        (!format.headed && m_options.columns.empty() &&
         (format.columns.size() == 2 || (format.columns.size() == 3 && has(format.example, Cue::Disk)))))
        style.columns.clear();
    return m_ledger.report(format.reading, style, m_options);
}

} // namespace hanoi::movelist
