#include "core/movelist/sentences.h"

#include <algorithm>
#include <utility>

namespace hanoi::movelist {

void Sentences::read(std::span<const Token> tokens, const Piece& piece) {
    for (const Token& token : tokens) {
        m_spot = {piece.line, piece.offset + token.offset};
        read(token);
        if (tooDeep())
            return;
    }
    const bool listGoesOn = m_depth > 0 && (m_previous == Kind::Open || m_previous == Kind::Comma);
    if (piece.endsLine && !listGoesOn) {
        end();
        m_depth = 0;
        m_previous = Kind::Stop;
    } else if (m_fields.size() > 2 * Entries::lookahead) {
        m_entries.takeSome(m_fields);
    }
}

void Sentences::read(const Token& token) {
    m_gap |= token.afterSpace ? gap::space : 0;
    if (token.kind == Kind::Filler)
        return;
    if (token.kind == Kind::Rod) {
        m_afterRodWord = true;
        m_skip = m_skip == Skip::Numbers ? Skip::None : m_skip;
        return;
    }

    if (token.kind == Kind::Value)
        readValue(token.value);
    else if (token.kind < Kind::Arrow)
        readWord(token.kind);
    else
        readPunctuation(token.kind);
    // In "(A) -> (C)", and with a tab before the arrow, the value is still next to it.
    if (token.kind != Kind::Value && token.kind != Kind::Close && token.kind != Kind::Tab)
        m_latestIsField = false;
    m_previous = token.kind;
    m_afterRodWord = false;
}

void Sentences::end() {
    // "Move disk from None to None" has no value, but is not to be passed over.
    if (m_fields.empty() && m_mood.verb && m_mood.disk && m_mood.directed)
        m_fields.push_back({.value = {}, .spot = m_spot, .mood = m_mood});
    m_entries.takeAll(m_fields, m_mood);
    m_mood = {};
    expect(Role::Unknown);
    m_gap = 0;
    m_listDepth = 0;
    m_afterLabel = m_latestIsField = m_afterRodWord = m_fromIsGuessed = false;
}

void Sentences::readValue(Value value) {
    m_latestFollowsRodWord = m_afterRodWord;
    const bool described = namesThePurpose(value);
    const bool mayBeDisk = !value.isName() || value.alphabet == Alphabet::Missing;
    const bool skipped = m_skip == Skip::Value || (m_skip != Skip::None && mayBeDisk) || m_depth < m_listDepth ||
                         (value.alphabet == Alphabet::None && m_expected == Role::Unknown);
    const Role role = m_expected == Role::Disk && !mayBeDisk ? Role::Unknown : m_expected;
    expect(Role::Unknown, m_skip == Skip::Numbers && skipped ? Skip::Numbers : Skip::None);
    m_latestIsField = !skipped;
    if (skipped)
        return;

    // In "Move 1 to C" and "1 -> A C" the number was no rod after all.
    if (role == Role::To && m_fromIsGuessed && value.isName() && !m_fields.empty())
        m_fields.back().role = Role::Unknown;
    m_mood.summary = m_mood.summary && role != Role::Disk;
    m_mood.directed = m_mood.directed || (described && m_depth > 0);
    m_fields.push_back({value, m_spot, std::exchange(m_gap, 0), role, std::exchange(m_afterLabel, false), m_mood});
}

/// Whether this is the rod in "from source A" or {"target": 3}; if so, it takes the place of the word.
bool Sentences::namesThePurpose(Value value) {
    const Field* word = latest();
    const Value purpose = word ? word->value : m_key.value_or(Value{});
    if (purpose.alphabet != Alphabet::Purpose || value.alphabet > Alphabet::Place || (word && m_gap > gap::space))
        return false;
    // "Source: 3 2 1" lists disks, and so may the number in "source target 1".
    const bool bare =
        word != nullptr && word->role == Role::Unknown && m_fields.size() > 1 && m_fields.rbegin()[1].isRod();
    if (!value.isName() && ((m_depth == 0 && !m_mood.speaksOfAMove()) || (bare && !has(Role::From))))
        return false;

    constexpr std::array roles{Role::From, Role::Unknown, Role::To};
    const Role role = word && word->role != Role::Unknown ? word->role : roles[purpose.index];
    if (word) {
        m_gap = word->gapBefore;
        m_fields.pop_back();
    }
    expect(role, role == Role::Unknown ? Skip::Value : Skip::None);
    if (role == Role::Unknown && m_depth == 0 && !m_mood.speaksOfAMove()) {
        // "Source: A, Spare: B, Target: C" states the puzzle.
        m_mood.summary = true;
        m_fields.clear();
    }
    return true;
}

void Sentences::readWord(Kind kind) {
    if (kind <= Kind::Disks)
        dropAdjective();
    // "Move the tower from A to C" is the task, not a move.
    const bool leadsOn = kind == Kind::From || kind == Kind::Of || (kind == Kind::To && !m_mood.directed);
    if (leadsOn && m_afterRodWord && !hasRod() && !has(Role::Disk))
        m_mood.summary = true;

    switch (kind) {
    case Kind::From: readFrom(); break;
    case Kind::To: readTo(false); break;
    case Kind::Disk:
    case Kind::Disks: readDisk(kind == Kind::Disks); break;
    case Kind::Step: expect(Role::Unknown, Skip::Number); break;
    case Kind::Via: expect(Role::Unknown, Skip::Value); break;
    case Kind::Summary: readSummary(); break;
    case Kind::Verb:
        m_mood.verb = true;
        expect(Role::Unknown);
        break;
    case Kind::Moves:
        if (m_previous != Kind::Disk)
            readSummary();
        break;
    case Kind::On:
        if (!m_fields.empty() && m_fields.back().role == Role::From)
            expect(Role::To);
        break;
    case Kind::Of:
        if (m_previous == Kind::Value)
            expect(Role::Unknown, Skip::Number);
        break;
    default: m_mood.prose = true; expect(m_expected >= Role::From ? m_expected : Role::Unknown);
    }
}

void Sentences::readPunctuation(Kind kind) {
    switch (kind) {
    case Kind::Colon: readColon(); break;
    case Kind::Stop: readStop(); break;
    case Kind::Tab: m_gap |= gap::space; break;
    case Kind::Arrow:
        if (m_previous != Kind::Stop && m_previous != Kind::Arrow && m_previous != Kind::Colon)
            readTo(true);
        break;
    case Kind::BackArrow:
        if (latest() && latest()->role == Role::Unknown) {
            latest()->role = Role::To;
            readFrom();
        }
        break;
    case Kind::Open:
        ++m_depth;
        if (m_listDepth == 0 && m_depth == 2 && m_previous == Kind::Colon && m_beforeColon == Kind::Moves) {
            // What stands beside "moves": [...] in an object states the puzzle.
            m_listDepth = m_depth;
            m_fields.clear();
            m_mood = {};
        }
        m_afterLabel = true;
        m_gap |= gap::open;
        expect(m_expected, m_skip == Skip::Numbers ? m_skip : Skip::None);
        break;
    case Kind::Close:
        m_afterLabel = true;
        m_gap |= m_depth > 0 ? gap::close : 0;
        m_depth = std::max(m_depth - 1, 0);
        break;
    default:
        m_gap |= kind == Kind::Comma ? gap::comma : gap::bar;
        expect(Role::Unknown, m_skip == Skip::Numbers ? m_skip : Skip::None);
    }
}

void Sentences::readFrom() {
    // In "Move 1 to 3 from 2" the first number was no rod after all.
    if (m_fromIsGuessed && m_fields.size() >= 2 && m_fields.back().role == Role::To && m_gap <= gap::space)
        m_fields.rbegin()[1].role = Role::Unknown;
    m_fromIsGuessed = false;
    m_mood.directed = true;
    expect(Role::From);
}

void Sentences::readTo(bool arrow) {
    Field* field = latest();
    // "Goal: A -> C" states the puzzle.
    if (field && field->role == Role::To && m_fields.size() == 1 && !m_mood.directed && !m_mood.speaksOfAMove())
        m_mood.summary = true;
    if (field && field->role == Role::To && m_mood.arrow) {
        // The arrow in "Step 1 -> A to C" only led up to the move.
        Field* lead = m_fields.size() > 1 ? &m_fields.rbegin()[1] : nullptr;
        if (lead && m_fromIsGuessed)
            lead->role = Role::Unknown;
        if (!lead || lead->role != Role::From)
            field->role = Role::Unknown;
    }
    const bool guessed = field != nullptr && field->role == Role::Unknown;
    if (guessed)
        field->role = Role::From;
    m_fromIsGuessed = guessed && !field->value.isName();
    m_mood.directed = true;
    m_mood.arrow = m_mood.arrow || arrow;
    expect(Role::To);
}

void Sentences::readDisk(bool plural) {
    const bool justOne = latestIsPlainNumber() && latest()->value.index == 1 && m_previous == Kind::Value;
    if (plural && !(justOne && m_mood.verb)) {
        readSummary();
        return;
    }
    if (justOne)
        m_fields.pop_back();
    m_mood.disk = true;
    const bool underneath = (m_previous == Kind::Of || m_previous == Kind::On || m_previous == Kind::To) &&
                            !m_fields.empty() && m_fields.back().role == Role::To;
    if (underneath)
        expect(Role::Unknown, Skip::Number);
    else
        expect(Role::Disk);
}

void Sentences::readSummary() {
    const bool counted = latestIsPlainNumber();
    if (counted)
        m_fields.pop_back();
    // After a move, "6 moves left" is only a remark.
    const bool remark = has(Role::To);
    const bool tally = counted && !m_mood.directed; // "Disk 1 moved 4 times"
    m_mood.summary = m_mood.summary || (!remark && (tally || !has(Role::Disk)));
    expect(Role::Unknown, remark ? Skip::Value : Skip::None);
}

void Sentences::readColon() {
    m_beforeColon = m_previous;
    m_afterLabel = true;
    const bool caption = m_mood.summary || (m_mood.prose && !m_mood.speaksOfAMove());
    const bool afterValue = m_latestIsField && latest()->role == Role::Unknown;
    const bool afterName = afterValue && latest()->isRod();
    if (m_depth == 0 && caption && (m_mood.summary || !afterName)) {
        end();
        m_mood.captioned = true;
    } else if (afterName || (afterValue && m_latestFollowsRodWord)) {
        // "A: [3, 2]" and "Rod 1: 3 2" list the disks on a rod.
        const Field key = m_fields.back();
        m_fields.pop_back();
        m_gap |= key.gapBefore;
        expect(Role::Unknown, Skip::Numbers);
        m_key = key.value;
    } else if (m_depth > 0 && (m_previous == Kind::Word || caption)) {
        // Some other key of an object.
        m_mood.prose = m_mood.summary = false;
        if (m_expected == Role::Unknown && m_previous != Kind::Verb)
            expect(Role::Unknown, Skip::Value);
    }
}

void Sentences::readStop() {
    const bool stepNumber =
        latestIsPlainNumber() && !m_mood.summary && (m_fields.size() == 1 ? !m_mood.prose : hasRod());
    const bool abbreviation = m_previous == Kind::Disk || m_previous == Kind::Step;
    if (stepNumber)
        m_afterLabel = true;
    else if (!abbreviation || m_mood.summary)
        end();
}

/// Drops the "a" of "a disk" and the "first" of "first move".
void Sentences::dropAdjective() {
    const Field* field = latest();
    if (!field || !field->value.isName() || m_gap > gap::space || m_afterRodWord || field->role == Role::From)
        return;
    const bool word =
        field->value.alphabet != Alphabet::Letter || field->value == letter('a') || field->value == letter('i');
    if (word && std::none_of(m_fields.begin(), m_fields.end() - 1, [](const Field& other) { return other.isRod(); })) {
        m_fields.pop_back();
        m_latestIsField = false;
    }
}

void Sentences::expect(Role role, Skip skip) {
    m_expected = role;
    m_skip = skip;
    m_key.reset();
}

bool Sentences::has(Role role) const {
    return std::ranges::find(m_fields, role, &Field::role) != m_fields.end();
}

bool Sentences::hasRod() const {
    return std::ranges::any_of(m_fields, &Field::isRod);
}

} // namespace hanoi::movelist
