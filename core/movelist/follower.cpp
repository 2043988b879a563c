#include "core/movelist/follower.h"

#include "core/movelist/new_lists.h"
#include "core/movelist/odd_lines.h"

namespace hanoi::movelist {

using Type = Entry::Type;

namespace {

/// With no puzzle, the last line of a wrapped list could pass as a smaller one, so a line must show that it is whole.
bool endsOneLineList(const Scene& scene, Tokens rest) {
    const Report& list = scene.ledger.list;
    const bool closed = countOf(rest, ']') > countOf(scene.format->example, '[');
    const bool best = scene.isSolved() && scene.ledger.hasBestLength();
    return list.firstLine == list.lastLine && !has(rest, Kind::Word) && (scene.options.puzzle || closed || best);
}

void passOver(Scene& scene, std::size_t at) {
    const Record& record = scene.passage.records[at];
    const Type type = scene.passage.entries[at].type;
    scene.ledger.pass(record, type != Type::Text && !record.values.empty(), type == Type::Stray);
    // A refused move is no break. Nor is the rest of a move's line, unless that is prose or holds a whole list.
    const bool rest = (at == 0 || record.text.data()[-1].kind != Kind::LineEnd) &&
                      record.text[0].line == scene.ledger.list.lastLine && !endsOneLineList(scene, record.text) &&
                      !scene.format->prose;
    scene.atBreak = scene.atBreak || (!scene.passage.isUsual(at) && !rest && !has(record.text, Cue::Aside));
}

/// A board may be printed again at the start, at the end, or all along.
bool showsTheBoardAgain(const Scene& scene, std::size_t at) {
    const Format& format = *scene.format;
    const Record& record = scene.passage.records[at];
    const Position& position = scene.ledger.list.position;
    return record.isBoard() && format.reading.positionOf(record) == position &&
           (scene.listed() == 0 || format.reading.solves(position) || at + 1 == scene.passage.listEnd ||
            format.trial.repeatsAllAlong());
}

void playRecord(Scene& scene, std::size_t at) {
    Format& format = *scene.format;
    const Records records = scene.passage.records;
    const Record& record = records[at];
    scene.disksShown = record.board.disks();
    if (showsTheBoardAgain(scene, at))
        return;
    if (format.isReworded(record))
        scene.ledger.addReworded(record);
    else
        format.reading.learnDiskName(scene.passage.entries[at].claim);
    scene.ledger.play(format.reading, scene.passage.entries[at].claim, record,
                      scene.atBreak || mayBeginList(scene, at));
    // Where lines hold many moves, one with a single move may be a whole list.
    scene.atBreak = scene.listed() == 1 && format.isOfItems() && record.shape != matched && at + 1 < records.size() &&
                    !shareALine(&record.anchor(), &records[at + 1].anchor());
}

void follow(Scene& scene, std::size_t at) {
    Entry& entry = scene.passage.entries[at];
    if (mayBeginList(scene, at))
        tryNewList(scene, at);
    if (announcesNextMove(scene, at))
        entry.type = Type::Remark;
    if (entry.type >= Type::Stray && entry.type != Type::Move)
        settle(scene, at);
    if (mayBeTalk(scene, at))
        scene.ledger.doubt(scene.ledger.stretch.strayLine(scene.passage.records[at]));
    if (entry.type == Type::Move)
        playRecord(scene, at);
    else
        passOver(scene, at);
}

} // namespace

Tokens Follower::read(const char* start, Tokens text, const Token* limit) {
    Passage& passage = m_scene.passage;
    passage.load(text, m_scene.format, listed() > 0);
    for (std::size_t at = 0; at < passage.records.size(); ++at) {
        const Tokens rest(passage.records[at].text.data(), endOf(text));
        // A line is cut only if it is long.
        if (rest.data() >= limit && (rest.data()[-1].kind == Kind::LineEnd || rest.data() - limit > 256))
            return rest;
        if (at == passage.listEnd && passage.entries[at].isLikely())
            settle(m_scene, at);
        if (at == passage.listEnd && seekList(m_scene, rest, limit)) {
            m_memo = {};
            at = 0;
        }
        follow(m_scene, at);
        if (at + 1 < passage.records.size() && !m_scene.atBreak && listed() > sampleSize)
            m_memo.remember(m_scene, at, start);
    }
    return {};
}

Report Follower::report() const {
    const Options& options = m_scene.options;
    if (!m_scene.format || m_scene.format->problem)
        return m_scene.ledger.report({}, {}, options);
    const Format& format = *m_scene.format;
    Style style = format.style();
    // The columns are worth telling only where words alone don't.
    if (!format.from ||
        (!format.headed && options.columns.empty() &&
         (format.columns.size() == 2 || (format.columns.size() == 3 && has(format.example, Cue::Disk)))))
        style.columns.clear();
    return m_scene.ledger.report(format.reading, style, options);
}

} // namespace hanoi::movelist
