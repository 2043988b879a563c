#include "core/movelist/odd_lines.h"

#include "core/movelist/words.h"

namespace hanoi::movelist {

using Type = Entry::Type;

namespace {

/// Whether a line of another shape is attached to the list, and says enough for a move in that place.
bool standsAsAMove(const Scene& scene, std::size_t at) {
    const Passage& passage = scene.passage;
    const auto& [type, claim] = passage.entries[at];
    if (at < passage.listEnd)
        return type >= Type::Likely && (scene.listed() > 0 || passage.runFrom(at + 1) > 0);
    const Tokens line = passage.records[at].text;
    const bool adjoins = !scene.atBreak || line[0].line == scene.ledger.list.lastLine + 1;
    const bool whole = claim.disk != nullptr && (claim.from != nullptr || has(line, Cue::Step));
    return adjoins && (type == Type::Reworded || (type == Type::Likely && whole));
}

/// A trace has marks or words of its own. A base case that prints a move too many has neither.
bool isAsPlainAs(Tokens line, Tokens move) {
    const auto isOwnMark = [&](const Token& token) { return token.isOneOf(":[(=") && !has(move, token); };
    return std::ranges::none_of(line, isOwnMark) && labelsIn(line) <= labelsIn(move) &&
           otherWordsIn(line) <= otherWordsIn(move) + 1;
}

/// A heading may begin as a move does, but says more or only shows the start in figures, and is not step 1.
bool mayBeAHeading(const Record& line, const Format& format) {
    const bool figures = !has(line.text, Kind::Word) && !has(line.text, Kind::Name) && !has(line.text, Cue::Forward);
    return line.anchor().key != 1 && (figures || otherWordsIn(line.text) > otherWordsIn(format.example));
}

/// Bullets don't count the moves as numbers do, so play must show that both lines make the same one.
bool headsABullet(const Scene& scene, std::size_t at) {
    const Passage& passage = scene.passage;
    const auto hasBullet = [&](std::size_t line) { return passage.records[line].text[0].isOneOf("-*"); };
    if (scene.listed() == 0 || at + 1 >= passage.listEnd || hasBullet(at) || !hasBullet(at + 1))
        return false;
    const auto tried = [&](std::size_t line) {
        return scene.format->reading.trial({passage.entries[line].claim}, scene.ledger.list.position);
    };
    const Trial heading = tried(at);
    return heading.legal > 0 && heading.end == tried(at + 1).end;
}

} // namespace

bool announcesNextMove(const Scene& scene, std::size_t at) {
    const auto& [type, claim] = scene.passage.entries[at];
    return (type == Type::Doubtful || type == Type::Likely) && (scene.countsOn(at + 1) || headsABullet(scene, at)) &&
           claim.isLike(scene.passage.entries[at + 1].claim) && !scene.passage.kinOf(at).isTrace;
}

void settle(Scene& scene, std::size_t at) {
    Passage& passage = scene.passage;
    const Report& list = scene.ledger.list;
    const Reading& reading = scene.format->reading;
    const Record& record = passage.records[at];
    const auto [type, claim] = passage.entries[at];
    const Passage::Kin kin = passage.kinOf(at);
    const bool inside = at < passage.listEnd;
    const bool ended = !inside && (list.fault || reading.solves(list.position));
    // With no puzzle given, a tower that has arrived may be the top of a taller one, whose next move leaves the start.
    const bool mayLeave = claim.from ? reading.rodOf(claim.from) == reading.start.rodOf(1) : type >= Type::Likely;
    const bool mayGoOn = !scene.options.puzzle && mayLeave;
    const bool over = list.fault || (ended && !mayGoOn);
    const Trial with = over ? Trial() : reading.trial(passage.upcoming(at, true), list.position);
    const Trial without = over ? Trial() : reading.trial(passage.upcoming(at, false), list.position);

    const bool sure = standsAsAMove(scene, at);
    const bool looksBack = !inside && with.opening == 0 && otherWordsIn(record.text) > 1;
    const bool heads = list.listed == 0 && with.opening == 0 && mayBeAHeading(record, *scene.format);
    const bool spoils =
        (type == Type::Likely || heads) && (ended || looksBack || without.beats(with)) && reading.namesRods(claim);
    const bool helps = with.beats(without);
    const bool played = helps ? sure || (inside && kin.repeats()) : sure && !kin.isTrace && !spoils;
    const bool mayBeExtra =
        kin.followsTheSmallest && type >= Type::Likely && isAsPlainAs(record.text, scene.format->example);
    if (played ? kin.isBroken : helps || mayBeExtra)
        scene.ledger.doubt(scene.ledger.stretch.strayLine(record));
    else if (!played && kin.mayBeBaseCase)
        scene.ledger.excuse = scene.ledger.stretch.strayLine(record);
    // One line that lacks a source among moves that have theirs is whole only if the list gets further with it.
    if (!helps && type == Type::Reworded && kin.lines.size() == 1 && scene.format->from && !claim.from)
        passage.entries[at].claim = {};
    passage.settle(kin, played);
}

bool mayBeTalk(const Scene& scene, std::size_t at) {
    const Record& record = scene.passage.records[at];
    const auto& [type, claim] = scene.passage.entries[at];
    const Report& list = scene.ledger.list;
    if (type < Type::Stray || list.fault || !scene.format->isOfItems() || record.isBoard())
        return false;
    const Format& format = *scene.format;
    const bool legal = format.reading.trial({claim}, list.position).legal > 0;
    if (type != Type::Move)
        return format.prose && legal && scene.isSolved();
    const bool usual = !has(record.text, Kind::Word) || wordingOf(record.text) == wordingOf(format.example);
    if (legal ? usual || !scene.isSolved() : usual && !format.prose)
        return false;
    constexpr std::ptrdiff_t mostTalk = 4;
    const Claims claims = scene.passage.upcoming(at);
    for (std::ptrdiff_t dropped = 0; dropped <= std::min(mostTalk, std::ssize(claims)); ++dropped) {
        const Trial trial = format.reading.trial({claims.begin() + dropped, claims.end()}, list.position);
        if (trial.progress >= 7 || (trial.opening == trial.entries && format.reading.solves(trial.end)))
            return dropped > 0;
    }
    return false;
}

} // namespace hanoi::movelist
