#include "core/movelist/follower.h"

#include "core/movelist/decoder.h"
#include "core/movelist/judge.h"

namespace hanoi::movelist {

using Type = Entry::Type;

void Follower::List::take(const Reading& reading, const Claim& claim, std::uint64_t end) {
    if (++report.listed; report.fault)
        return;
    std::variant<Move, Fault> outcome = reading.play(report.position, claim);
    const Move* move = std::get_if<Move>(&outcome);
    if (!move) {
        report.fault.emplace(std::get<Fault>(outcome)).end = end;
        return;
    }
    report.position = report.position.after(*move);
    largestMoved = std::max(largestMoved, move->disk);
    if (report.moves++ < std::max<std::size_t>(reading.options->movesToKeep, 1)) {
        report.kept.push_back({move->from, move->to});
        report.keptEnds.insert(report.keptEnds.end(), reading.options->keepOffsets ? 1 : 0, end);
    }
}

void Follower::read(const Stretch& stretch, Records records, std::size_t limit) {
    m_stretch = stretch;
    m_records = records;
    m_entries.assign(records.size(), {});
    m_uses.clear();
    std::size_t at = m_format ? follow(0, limit) : 0;
    while (at < limit) {
        std::optional<Format> next = Format::of(records.subspan(at), m_options, begun());
        if (!next || next->records[0] >= records.data() + limit)
            break;
        begin(std::move(*next));
        at = follow(at, limit);
    }
    while (at < limit)
        pass(at++);
    learnStencil(limit);
}

void Follower::begin(Format format) {
    const Casting& casting = format.casting;
    std::optional<Fault::Kind> problem = casting.problem;
    // Lines that go wrong at once may be a remark on the list before, or the rest of it in other words.
    const bool shorter = std::cmp_less(3 * casting.trial.entries, 2 * listed()) && !format.records[0]->item;
    if (begun() && casting.trial.opening < (shorter ? 2 : 1))
        problem = Fault::Kind::LaterList;
    m_format = std::move(format);
    m_isMoveShape.clear();
    restart();
    if (problem) {
        m_list.doubt = faultAt(Fault(*problem), *m_format->records[0]);
        return;
    }
    std::vector<Alternative>& alternatives = m_list.report.alternatives;
    std::vector readings = m_format->casting.rivals;
    readings.insert(readings.begin(), readings.empty() ? 0 : 1, reading());
    for (const Reading& one : readings) {
        List list;
        list.report.position = one.start;
        for (const Claim& claim : one.claimsOf(m_format->records))
            list.take(one, claim, 0);
        judge(list.report, one.start, list.largestMoved, m_options);
        alternatives.push_back({m_format->casting.styleOf(one, true), list.report.verdict});
        // A list that goes wrong at once, but plays well backwards, is not known to go wrong at once.
        if (alternatives.back().verdict != alternatives[0].verdict ||
            (one.from > one.to) != (reading().from > reading().to))
            m_list.doubt = Fault(Fault::Kind::Ambiguous);
    }
    alternatives.resize(m_list.doubt ? alternatives.size() : 0);
}

void Follower::restart() {
    m_listsBefore += listed() > 0 ? 1 : 0;
    m_linesPassed += m_list.lines;
    m_largestPassed = std::max(m_largestPassed, m_list.report.fault ? m_list.largestMoved : 0);
    m_list = {};
    m_list.report.position = reading().start;
}

void Follower::classify(std::size_t from) {
    m_uses.clear();
    m_moves = 0;
    m_movesEnd = from;
    for (std::size_t i = from; i < m_records.size(); ++i) {
        m_entries[i] = m_format->entryOf(m_records[i]);
        ++m_uses[m_records[i].shape];
        const bool alike =
            m_entries[i].type == Type::Reworded && m_format->varied && m_records[i].kinds == m_format->kinds;
        m_moves += alike || m_entries[i].type == Type::Move ? 1 : 0;
        m_movesEnd =
            alike || m_entries[i].type == Type::Move || m_records[i].shape == m_format->shape ? i + 1 : m_movesEnd;
    }
    m_traceShapes.clear();
    for (std::size_t i = from; i < m_records.size(); ++i) {
        if (m_entries[i].type != Type::Move && isEcho(i))
            m_traceShapes.insert(m_records[i].shape);
    }
}

/// With no puzzle given, the tower stands where the first move leaves from, even if that move is in other words.
void Follower::findStart(std::size_t from) {
    if (m_options.puzzle || listed() > 0)
        return;
    std::vector<Claim> claims;
    for (std::size_t i = from; i < m_movesEnd && claims.size() < sampleSize; ++i) {
        if (m_entries[i].type >= Type::Reworded)
            claims.push_back(m_entries[i].claim);
    }
    if (claims.empty() || !claims[0].from)
        return;
    const Position start = Position::tower(reading().start.disks(), *claims[0].from);
    if (reading().trial(claims, start).progress > std::max(m_format->casting.trial.progress, 2))
        m_list.report.position = m_format->casting.reading.start = start;
}

/// Returns where the list ends, after any trace that goes on from it.
std::size_t Follower::follow(std::size_t from, std::size_t limit) {
    classify(from);
    findStart(from);
    std::size_t at = from;
    for (; at < limit; ++at) {
        const auto& [type, claim, labelled] = m_entries[at];
        const bool beyond = at >= m_movesEnd && !m_isMoveShape.contains(m_records[at].shape);
        if (beyond && m_list.atBreak)
            break;
        if (m_list.atBreak && listed() > 0 && type >= Type::Reworded && !claim.flaw)
            restartIfNew(at);
        if (isMove(at))
            play(at);
        else if (beyond && type >= Type::Doubtful && at > from)
            break; // It may begin another list.
        else
            pass(at);
    }
    return at;
}

void Follower::play(std::size_t index) {
    const Record& record = m_records[index];
    Report& report = m_list.report;
    // A board may be printed again at the start, at the end, or all along.
    const Trial& trial = m_format->casting.trial;
    if (record.board && reading().positionOf(record) == report.position &&
        (listed() == 0 || reading().solves(report.position) || 2 * trial.repeats > trial.entries + 1))
        return;
    if (listed() == 0 && record.kinds == m_format->kinds && reading().from)
        m_list.opener = record.values[*reading().from]->key;
    if (record.shape != m_format->shape && !m_format->varied && !m_format->casting.headed)
        report.rewordedLines.add(record.line());
    if (record.shape == m_list.unplayedShape && !m_list.doubt)
        m_list.doubt = m_list.unplayed;
    take(m_entries[index].claim, record);
}

/// After a break, a new list is one that plays further from the start than from where the last one ended.
void Follower::restartIfNew(std::size_t index) {
    std::vector<const Record*> sample;
    for (std::size_t i = index; i < std::min(m_movesEnd, index + (8 * sampleSize)) && sample.size() < sampleSize; ++i) {
        const bool usual = m_entries[i].type == Type::Move || (m_format->varied && m_entries[i].type == Type::Reworded);
        if (usual && m_records[i].kinds == m_format->kinds)
            sample.push_back(&m_records[i]);
    }
    const bool stopped = m_list.report.fault.has_value();
    const bool solved = !stopped && reading().solves(m_list.report.position);
    const Trial onward = stopped ? Trial() : reading().trial(reading().claimsOf(sample), m_list.report.position);
    if (sample.empty() || sample[0] > &m_records[index] + (m_entries[index].type == Type::Move ? 0 : 1) ||
        (!stopped && onward.flawless()))
        return;
    // The rest of a list that has gone wrong may look like a smaller puzzle, but seldom from the same rod.
    if (!solved && reading().from && m_list.opener != 0 && sample[0] == &m_records[index] &&
        sample[0]->values[*reading().from]->key != m_list.opener)
        return;
    const Reading fresh = reading().fitted(sample);
    const int anew = fresh.trial(sample).opening;
    const bool wrongAtOnce = solved && onward.opening == 0 && sample.size() > 1 && repeats(*sample[0]);
    if (anew <= std::max(onward.opening, solved ? 0 : 1) && !wrongAtOnce)
        return;
    const bool same = fresh.naming.keys == reading().naming.keys && fresh.smallestLabel == reading().smallestLabel &&
                      fresh.fromLargest == reading().fromLargest;
    m_format->casting.reading = fresh;
    restart();
    if (!same)
        classify(index);
}

/// A line of another shape is a move if the list gets further with it. Lines of one shape all are, or none is.
bool Follower::isMove(std::size_t index) {
    const Record& record = m_records[index];
    const auto& [type, claim, labelled] = m_entries[index];
    if (type == Type::Move || type < Type::Doubtful)
        return type == Type::Move;
    if (const auto known = m_isMoveShape.find(record.shape); known != m_isMoveShape.end())
        return known->second;
    const bool inside = listed() > 0 && index < m_movesEnd;
    if (claim.flaw)
        return !repeats(record) && (listed() > 0 ? inside || !m_list.atBreak
                                                 : index + 1 < m_movesEnd && m_entries[index + 1].type == Type::Move);
    const bool stopped = m_list.report.fault.has_value();
    if (stopped || (reading().solves(m_list.report.position) && m_options.puzzle && (!inside || m_list.atBreak)))
        return stopped && inside && type == Type::Reworded && m_format->varied;
    return getsFurther(index, inside);
}

bool Follower::getsFurther(std::size_t index, bool inside) {
    const Record& record = m_records[index];
    const Trial with = trialFrom(index, true);
    const Trial without = trialFrom(index, false);
    const int gain = with.progress - without.progress;
    // A first move that shares its line with a prompt still counts in a list that goes wrong either way.
    const bool opens = listed() == 0 && !repeats(record) && with.opening > 1 && !without.flawless();
    const bool sure = index < m_movesEnd ? m_entries[index].type == Type::Reworded || repeats(record)
                                         : m_entries[index].type == Type::Reworded && !m_entries[index].labelled;
    const bool played =
        sure &&
        (gain > 0 || opens || (gain == 0 && (inside || (index < m_movesEnd && repeats(record) && m_format->varied))));
    if (gain > 0 && !sure && !m_list.doubt)
        m_list.doubt = faultAt(Fault(Fault::Kind::StrayLine), record);
    if ((played || (inside && repeats(record))) && m_isMoveShape.size() < sampleSize)
        m_isMoveShape[record.shape] = played;
    return played;
}

/// How far the next moves get, with or without the lines of this one's shape.
Trial Follower::trialFrom(std::size_t index, bool withItsShape) const {
    std::vector<Claim> claims;
    for (std::size_t i = index; i < std::min(m_records.size(), index + sampleSize) && claims.size() < 32; ++i) {
        const Record& record = m_records[i];
        const auto known = m_isMoveShape.find(record.shape);
        const bool likely =
            m_entries[i].type == Type::Reworded && i < m_movesEnd && (m_format->varied || !repeats(record));
        const bool other = m_entries[i].type == Type::Move || (known == m_isMoveShape.end() ? likely : known->second);
        if (m_entries[i].type >= Type::Doubtful && (record.shape == m_records[index].shape ? withItsShape : other))
            claims.push_back(m_entries[i].claim);
    }
    return reading().trial(claims, m_list.report.position);
}

bool Follower::repeats(const Record& record) const {
    const auto uses = m_uses.find(record.shape);
    return uses != m_uses.end() && uses->second >= 3;
}

void Follower::take(const Claim& claim, const Record& record) {
    Report& report = m_list.report;
    const Token& last = record.values.empty() || record.board ? record.text.back() : *record.values.back();
    const bool stopped = report.fault.has_value();
    if (m_list.stray && !stopped && !m_list.doubt)
        m_list.doubt = m_list.stray;
    if (listed() == 0) {
        m_before = m_since;
        report.firstLine = record.line();
    }
    m_list.take(reading(), claim,
                m_stretch.offset + static_cast<std::uint64_t>(last.text.data() - m_stretch.text.data()) +
                    last.text.size());
    if (report.fault && !stopped)
        report.fault = faultAt(*report.fault, record);
    m_list.lines += last.line > report.lastLine ? 1 : 0;
    m_lastLine = report.lastLine = last.line;
    m_list.atBreak = false;
    m_list.stray.reset();
    m_since.total.reset();
    m_since.crash.reset();
}

/// Adds a record's line to a fault, quoted from the record on if that is far into it.
Fault Follower::faultAt(Fault fault, const Record& record) const {
    constexpr std::size_t longest = 100;
    const auto at = static_cast<std::size_t>((record.values.empty() ? record.text[0] : *record.values[0]).text.data() -
                                             m_stretch.text.data());
    const std::size_t lineStart = m_stretch.text.substr(0, at).find_last_of("\r\n") + 1;
    const bool farIn = at - lineStart > longest / 2;
    std::string_view text = m_stretch.text.substr(farIn ? at : lineStart, longest + 1);
    text = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    fault.line = record.line();
    fault.text = (farIn ? "..." : "") + printable(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
    return fault;
}

Report Follower::report() const {
    Report report = m_list.report;
    std::optional<Fault> doubt = m_list.doubt || listed() > 0 ? m_list.doubt : Fault(Fault::Kind::NoMoves);
    if (!doubt) {
        judge(report, reading().start, m_list.largestMoved, m_options);
        doubt = doubtAbout(report);
    }
    if (doubt) {
        report = {};
        report.fault = doubt;
        report.alternatives = m_list.report.alternatives;
        report.puzzle = m_options.puzzle;
    } else {
        report.style = m_format->casting.styleOf(reading(), m_format->casting.showColumns);
        report.rodLinesPassed = m_rodLines;
        const bool echoesInput = std::cmp_equal(m_before.total.value_or(0), report.position.disks());
        const std::optional<std::uint64_t> total =
            m_since.total || m_listsBefore > 0 || echoesInput ? m_since.total : m_before.total;
        report.wrongTotal = total == listed() ? std::nullopt : total;
    }
    report.listsBefore = m_listsBefore;
    report.linesPassedOver = m_linesPassed;
    // A program's errors may come first, since its output waits in a buffer.
    const Fault crash = m_since.crash.value_or(m_before.crash.value_or(Fault()));
    report.crashLine = crash.line;
    report.crash = crash.text;
    return report;
}

} // namespace hanoi::movelist
