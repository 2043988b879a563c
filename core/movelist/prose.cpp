// Finds the moves in prose. No format string printed it, so no shape repeats, and words must spell each move out.
#include "core/movelist/words.h"

#include <ranges>
#include <set>

namespace hanoi::movelist {
namespace {

bool beginsAMove(Tokens clause) {
    return has(clause, Cue::Disk) || has(clause, Cue::Step);
}

/// Whether a line that begins so only goes on with a sentence that was wrapped.
bool goesOn(const Token& first, bool inParagraph) {
    const bool opens = first.cue == Cue::Step || (first.text[0] >= 'A' && first.text[0] <= 'Z');
    return first.isValue() || first.cue == Cue::Forward || (first.kind == Kind::Word && (inParagraph || !opens));
}

/// The "1." that numbers a sentence does not end one, and nor does the colon of "Disk 1:".
bool endsSentence(Tokens clause, Tokens text) {
    constexpr std::size_t longest = 64;
    const bool inParagraph = clause.data() > text.data() && clause.data()[-1].isOneOf(".!?");
    if (clause.back().kind == Kind::LineEnd)
        return clause.size() == 1 || endOf(clause) == endOf(text) || !goesOn(*endOf(clause), inParagraph);
    if (clause.back().isOneOf(":"))
        return !beginsAMove(clause) && !has(clause, Cue::From);
    return (clause.back().isOneOf(".!?") && (clause.size() > 3 || !has(clause, Kind::Number))) ||
           clause.size() > longest;
}

bool leadsTo(Tokens clause, const Token& from, const Token& to) {
    const Tokens between(&from + 1, &to);
    // The 2 that begins the line after "1 to blue" is no target.
    const bool below = to.kind == Kind::Number && between.size() > 1 && between.back().kind == Kind::LineEnd &&
                       between.end()[-2].cue == Cue::None && !has(clause, Cue::From);
    return !below && to.kind == from.kind && to.spelling() == from.spelling() && directionOf(clause, &from, &to) > 0 &&
           (has(between, Kind::Word) || has(between, Cue::Forward));
}

/// Whether a text begins with a number that goes to a named rod, as in "1 back to C". It can only be a disk's.
bool goesToAName(Tokens text) {
    if (text[0].kind != Kind::Number)
        return false;
    const auto next = std::ranges::find_if(text.subspan(1), [](const Token& one) { return one.kind != Kind::Word; });
    const Tokens lead(text.begin(), next);
    return next != text.end() && next->kind == Kind::Name && has(lead, Cue::To) && !has(lead, Cue::Task);
}

/// What a clause has said so far.
struct Clause {
    const Token* begin = nullptr;
    const Token* disk = nullptr;
    const Token* from = nullptr; ///< The source, if a later rod turns out to be the target.
    const Token* to = nullptr;   ///< The target, if none does: "put disk 2 on B".
    bool crowded = false;        ///< It has another rod, which may be its source.

    [[nodiscard]] Role labelOfFrom() const { return from ? labelOf({begin, from + 1}, from) : Role::Unknown; }

    /// Whether another disk is only where this one goes: "disk 1 from C onto disk 2 on B".
    [[nodiscard]] bool landsOn(const Token& other) const {
        return disk != nullptr && to == nullptr && has({from ? from : disk, &other}, Cue::To);
    }

    void add(const Token& value, Role label) {
        // After an unknown word, only a capital is surely a rod.
        const Token& before = *std::max(&value - 1, begin);
        const bool capital = value.spelling() == 1 && value.kind == Kind::Name && before.kind == Kind::Word;
        const bool isStep = value.kind == Kind::Number && (label == Role::Step || before.isMark() || &value == begin);
        if (!from && disk && (label == Role::To || (label == Role::Unknown && capital)))
            to = &value;
        else if (label != Role::From && !isStep && value.text != "I")
            crowded = true;
        from = label == Role::From || labelOfFrom() != Role::From ? &value : from;
    }

    /// Its move, if it has named the target first. With no source after that, the disk stands in its place.
    [[nodiscard]] std::optional<Record> byItsTarget() const {
        if (!to || crowded || isHedged({begin, to}))
            return std::nullopt;
        const Token* source = labelOfFrom() == Role::From ? from : disk;
        return Record{.text = {begin, std::max(source, to) + 1}, .values = {source, to}, .disk = disk};
    }

    /// The clause that a disk begins. It leaves out what may be another move, and keeps a source: "From A, disk 2".
    [[nodiscard]] Clause nextAt(const Token& itsDisk) const {
        if ((disk && disk + 2 < &itsDisk) || labelOfFrom() == Role::To) // "Small disk 1" is one disk.
            return {.begin = (from ? from : disk) + 1, .disk = &itsDisk, .crowded = to == nullptr && from != nullptr};
        return {begin, &itsDisk, labelOfFrom() == Role::From ? from : nullptr, nullptr, crowded};
    }
};

/// The clauses that lead to a rod.
std::vector<Record> clausesIn(Tokens text) {
    std::vector<Record> clauses;
    for (Clause open{text.data()}; const Token& token : text) {
        const Tokens said(open.begin, &token + 1);
        const Role label = token.isValue() ? labelOf({open.begin, endOf(text)}, &token) : Role::Unknown;
        const bool isDisk = label == Role::Disk || (label < Role::Disk && goesToAName({&token, endOf(text)}));
        if (!isDisk && open.from != nullptr && leadsTo(said, *open.from, token)) {
            clauses.push_back({.text = said, .values = {open.from, &token}, .disk = open.disk});
            open = {&token + 1};
            continue;
        }
        if (token.isValue() && !isDisk)
            open.add(token, label);
        const bool ends = endsSentence(said, text) || &token == &text.back();
        if (!ends && (!isDisk || open.landsOn(token)))
            continue;
        if (const std::optional<Record> move = open.byItsTarget())
            clauses.push_back(*move);
        open = ends ? Clause{&token + 1} : open.nextAt(token);
    }
    return clauses;
}

/// Clauses that may be about the whole tower, or have a number of unknown meaning, are left to be judged as lines are.
std::vector<Record> movesIn(Tokens text, bool resumed) {
    std::vector<Record> clauses = clausesIn(text);
    const auto namesDisk = [](const Record& clause) { return clause.disk != nullptr; };
    const auto namesSource = [](const Record& clause) { return clause.disk != clause.values[0]; };
    // Around moves that all name their sources, "disk 3 on C" only tells where a disk belongs.
    const auto sourced = std::ranges::count_if(clauses, namesSource);
    const bool allDo =
        2 * sourced > std::ssize(clauses) && std::ranges::search_n(clauses, sourced, true, {}, namesSource);
    const bool mostDo = 2 * std::ranges::count_if(clauses, namesDisk) > std::ssize(clauses);
    for (Record& clause : clauses) {
        const bool inner = (resumed || &clause != &clauses.front()) && &clause != &clauses.back();
        const bool numbered = has(Tokens(clause.text.data(), clause.values[0]) | std::views::drop(1), Kind::Number);
        const bool ofOneDisk = namesDisk(clause) || (!mostDo && !numbered && has(clause.text, Kind::Word) &&
                                                     (inner || beginsAMove(clause.text)));
        const Tokens next = Tokens(endOf(clause.text), endOf(text)) | std::views::take(2);
        if (!ofOneDisk || (allDo && !namesSource(clause)) ||
            has({clause.disk ? clause.disk : clause.text.data(), endOf(clause.text)}, Cue::Task) ||
            has(next, Cue::Via) || isComment(clause.text))
            clause.shape = aside;
    }
    return clauses;
}

/// A program words all its moves alike, but for a heading before a line's first, or a base case on lines of its own.
bool areFreelyWorded(Records moves) {
    const auto follows = [&](std::size_t at) {
        return at > 0 && shareALine(&moves[at - 1].text.back(), &moves[at].anchor());
    };
    std::set wordings{wordingOf(moves[0].text)};
    std::size_t changes = 0;
    std::size_t changesInLines = 0;
    bool shareLines = false;
    bool sentences = false;
    for (std::size_t at = 1; at < moves.size(); ++at) {
        wordings.insert(wordingOf(moves[at].text));
        const bool changed = wordingOf(moves[at].text) != wordingOf(moves[at - 1].text);
        changes += changed ? 1 : 0;
        changesInLines += changed && follows(at) && follows(at - 1) ? 1 : 0;
        shareLines = shareLines || follows(at);
        sentences = sentences || (follows(at) && moves[at].text[0].kind == Kind::Word);
    }
    return shareLines ? (sentences ? changes : changesInLines) > 0 : wordings.size() > 2 && 3 * changes >= moves.size();
}

} // namespace

Shape proseIn(Tokens text) {
    std::vector<Record> moves = movesIn(text, false);
    std::erase_if(moves, [](const Record& clause) { return clause.shape != matched; });
    return moves.size() > 2 && areFreelyWorded(moves) ? Shape{moves, movesIn, true} : Shape();
}

} // namespace hanoi::movelist
