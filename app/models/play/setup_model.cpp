#include "play/setup_model.h"

#include "common/words.h"
#include "core/scramble.h"
#include "play/play_words.h"

namespace hanoi {
namespace {

/// Disks come and go at the bottom, so that what was arranged stays.
Position resized(const Position& position, int disks) {
    Position result;
    for (int disk = 1; disk <= disks; ++disk)
        result = result.with(disk, position.rodOf(std::min(disk, position.disks())));
    return result;
}

/// The disks of rods that are gone go to the last one.
Position fitted(Position position, Rod lastRod) {
    for (int disk = 1; disk <= position.disks(); ++disk)
        position = position.with(disk, std::min(position.rodOf(disk), lastRod));
    return position;
}

QString listOfMoves(const Rules& rules) {
    QStringList moves;
    for (const auto [from, to] : rules.steps())
        moves << Words::rod(from) + Words::rod(to);
    return moves.join(u", ");
}

} // namespace

SetupModel::SetupModel() {
    connect(&m_search, &RouteSearch::found, this, &SetupModel::changed);
}

QString SetupModel::puzzle() const {
    return Words::text(m_puzzle);
}

void SetupModel::setPuzzle(const QString& text) {
    adopt(Words::puzzle(text).value_or(m_puzzle));
}

void SetupModel::setDisks(int disks) {
    disks = std::clamp(disks, 1, maxDisks);
    arrange(resized(m_puzzle.start, disks), resized(m_puzzle.goal, disks));
}

void SetupModel::setRods(int rods) {
    const Rules rules(std::clamp(rods, minRods, maxRods));
    const bool endsOnLastRod = m_puzzle.goal.towerRod() == m_puzzle.rules.lastRod();
    m_puzzle.rules = rules;
    arrange(fitted(m_puzzle.start, rules.lastRod()),
            endsOnLastRod ? Position::tower(disks(), rules.lastRod()) : fitted(m_puzzle.goal, rules.lastRod()));
}

void SetupModel::setKind(int kind) {
    const Rules::Kind chosen = choice(kind, Rules::Kind::Listed);
    if (std::exchange(m_kind, chosen) == chosen)
        return;
    m_texts[Moves] = listOfMoves(m_puzzle.rules);
    arrange(m_puzzle.start, m_puzzle.goal);
}

QString SetupModel::rulesSentence() const {
    return PlayWords::rules(m_puzzle.rules);
}

QStringList SetupModel::positions() const {
    return {Words::text(m_puzzle.start), Words::text(m_puzzle.goal)};
}

QString SetupModel::fewestMoves() const {
    return Words::distance(solverFor(m_puzzle)->distance(m_puzzle.start));
}

QString SetupModel::mistake() const {
    return m_mistakeSide < 0 ? QString() : Words::mistake(m_error);
}

int SetupModel::mistakeOffset() const {
    using enum NotationError::Kind;
    const bool hasPlace = m_error.kind != Empty && m_error.kind != DiskMissing && m_error.kind != SizesDiffer &&
                          m_error.kind != RodStranded;
    return m_mistakeSide >= 0 && hasPlace ? static_cast<int>(m_error.offset) : -1;
}

void SetupModel::type(int side, const QString& text) {
    const Side edited = choice(side, Moves);
    if (edited != Moves && takeWholePuzzle(edited, text))
        return;
    // A whole puzzle that was typed in a field has done its work.
    for (const Side other : {Start, Goal}) {
        if (m_texts[other].contains(u"to", Qt::CaseInsensitive))
            m_texts[other] = positions()[other];
    }
    m_texts[edited] = text;
    // A tower as the goal keeps up with the start as it is typed.
    const std::optional<Position> start = Words::position(m_texts[Start], m_puzzle.rules);
    const std::optional<Position> goal = Words::position(m_texts[Goal], m_puzzle.rules);
    if (edited == Start && start && goal && goal->towerRod())
        m_texts[Goal] = Words::text(resized(*goal, start->disks()));
    read();
}

bool SetupModel::takeWholePuzzle(Side side, const QString& text) {
    // A puzzle that names no rules keeps those that were chosen.
    const std::optional<Puzzle> whole = Words::puzzle(
        text.contains(u'(') ? text : QStringLiteral("%1 (%2 rods, %3)").arg(text, QString::number(rods()), rules()));
    if (!whole || whole->disks() == 1)
        return false;
    // Key by key, "ACC to C" is a puzzle before "ACC to CAA" is finished, so typed text must stay.
    const bool typed = std::abs(text.size() - m_texts[side].size()) <= 1;
    m_puzzle = *whole;
    m_kind = whole->rules.kind();
    m_texts = positions() << listOfMoves(whole->rules);
    if (typed)
        m_texts[side] = text;
    m_mistakeSide = -1;
    m_search.lookAt(Game(m_puzzle));
    emit changed();
    return true;
}

void SetupModel::place(int side, int disk, int rod) {
    Puzzle puzzle = m_puzzle;
    Position& position = side == Start ? puzzle.start : puzzle.goal;
    position = position.with(std::clamp(disk, 1, disks()), choice(rod, puzzle.rules.lastRod()));
    arrange(puzzle.start, puzzle.goal);
}

void SetupModel::scramble() {
    const GoalKind goal = m_puzzle.goal.towerRod() ? GoalKind::Tower : GoalKind::AnyPosition;
    const Puzzle drawn = hanoi::scramble(disks(), goal, Reach::Medium, m_random, m_puzzle.rules);
    arrange(drawn.start, drawn.goal);
}

void SetupModel::adopt(const Puzzle& puzzle) {
    m_puzzle.rules = puzzle.rules;
    m_kind = puzzle.rules.kind();
    m_texts[Moves] = listOfMoves(puzzle.rules);
    arrange(puzzle.start, puzzle.goal);
}

void SetupModel::arrange(const Position& start, const Position& goal) {
    m_texts[Start] = Words::text(start);
    m_texts[Goal] = Words::text(goal);
    read();
}

template <typename Value>
std::optional<Value> SetupModel::checked(const Parsed<Value>& parsed, Side side) {
    if (const Value* value = std::get_if<Value>(&parsed))
        return *value;
    if (m_mistakeSide < 0) {
        m_mistakeSide = side;
        m_error = std::get<NotationError>(parsed);
    }
    return std::nullopt;
}

void SetupModel::read() {
    m_mistakeSide = -1;
    Rules& rules = m_puzzle.rules;
    if (m_kind == Rules::Kind::Listed) {
        rules = checked(parseRules(m_texts[Moves].toStdString(), rods()), Moves).value_or(rules);
    } else {
        rules = Rules(rods(), m_kind);
        m_kind = rules.kind(); // With three rods, the star is the same as neighbours only.
    }
    if (const std::optional<Position> start = checked(parsePosition(m_texts[Start].toStdString(), rules), Start)) {
        const std::optional<Position> goal =
            checked(parseGoal(m_texts[Goal].toStdString(), start->disks(), rules), Goal);
        m_puzzle.goal = goal.value_or(resized(m_puzzle.goal, start->disks()));
        m_puzzle.start = *start;
    }
    m_search.lookAt(Game(m_puzzle));
    emit changed();
}

} // namespace hanoi
