#include "play/setup_model.h"

#include "common/words.h"
#include "core/solver.h"

namespace hanoi {
namespace {

/// Disks come and go at the bottom, so that what was arranged stays.
Position resized(const Position& position, int disks) {
    Position result;
    for (int disk = 1; disk <= disks; ++disk)
        result = result.with(disk, position.rodOf(std::min(disk, position.disks())));
    return result;
}

} // namespace

QString SetupModel::puzzle() const {
    return Words::text(m_puzzle);
}

void SetupModel::setPuzzle(const QString& text) {
    adopt(Words::puzzle(text).value_or(m_puzzle));
}

void SetupModel::setDisks(int disks) {
    disks = std::clamp(disks, 1, maxDisks);
    adopt({resized(m_puzzle.start, disks), resized(m_puzzle.goal, disks)});
}

QStringList SetupModel::positions() const {
    return {Words::text(m_puzzle.start), Words::text(m_puzzle.goal)};
}

QString SetupModel::fewestMoves() const {
    return Words::number(distance(m_puzzle.start, m_puzzle.goal));
}

QString SetupModel::mistake() const {
    return m_mistakeSide < 0 ? QString() : Words::mistake(m_error);
}

int SetupModel::mistakeOffset() const {
    using enum NotationError::Kind;
    const bool hasPlace = m_error.kind != Empty && m_error.kind != DiskMissing && m_error.kind != SizesDiffer;
    return m_mistakeSide >= 0 && hasPlace ? static_cast<int>(m_error.offset) : -1;
}

void SetupModel::type(int side, const QString& text) {
    const Side edited = choice(side, Goal);
    const Side other = edited == Start ? Goal : Start;
    if (const std::optional<Puzzle> whole = Words::puzzle(text); whole && whole->disks() > 1) {
        // Key by key, "ACC to C" is a puzzle before "ACC to CAA" is finished, so typed text must stay.
        const bool typed = std::abs(text.size() - m_texts[edited].size()) <= 1;
        m_puzzle = *whole;
        m_texts = positions();
        if (typed)
            m_texts[edited] = text;
        m_mistakeSide = -1;
        emit changed();
        return;
    }
    if (Words::puzzle(m_texts[other]))
        m_texts[other] = positions()[other];
    m_texts[edited] = text;
    Parsed<Position> parsed = parsePosition(m_texts[Start].toStdString());
    m_mistakeSide = Start;
    if (const Position* start = std::get_if<Position>(&parsed)) {
        m_puzzle = {*start, resized(m_puzzle.goal, start->disks())};
        // A tower as the goal keeps up with the start as it is typed.
        if (const auto goal = Words::position(m_texts[Goal]); side == Start && goal && goal->towerRod())
            m_texts[Goal] = Words::text(resized(*goal, disks()));
        parsed = parseGoal(m_texts[Goal].toStdString(), disks());
        m_mistakeSide = Goal;
    }
    if (const auto* error = std::get_if<NotationError>(&parsed)) {
        m_error = *error;
    } else {
        m_puzzle.goal = std::get<Position>(parsed);
        m_mistakeSide = -1;
    }
    emit changed();
}

void SetupModel::place(int side, int disk, int rod) {
    Puzzle puzzle = m_puzzle;
    Position& position = side == Start ? puzzle.start : puzzle.goal;
    position = position.with(std::clamp(disk, 1, disks()), choice(rod, Rod::C));
    adopt(puzzle);
}

void SetupModel::adopt(const Puzzle& puzzle) {
    m_puzzle = puzzle;
    m_texts = positions();
    m_mistakeSide = -1;
    emit changed();
}

} // namespace hanoi
