#include "board/board_model.h"

#include "common/words.h"

namespace hanoi {

void BoardModel::show(const Position& position) {
    const bool sameDisks = position.disks() == disks();
    m_lastDisk = sameDisks ? largestOf(position.differences(m_position)) : 0;
    m_position = position;
    m_marks = {};
    m_held = m_blocker = 0;
    emit changed();
}

void BoardModel::show(const Position& position, const Rules& rules) {
    if (std::exchange(m_rules, rules) == rules) {
        show(position);
        return;
    }
    m_rulesText = QString::fromStdString(toText(rules));
    m_chosenRod = -1;
    show(position);
    emit rulesChanged();
}

void BoardModel::mark(const Marks& marks) {
    m_marks = marks;
    emit changed();
}

void BoardModel::showBlocker(int disk) {
    m_held = 0;
    m_blocker = disk;
    emit changed();
}

DiskSet BoardModel::named() const {
    DiskSet disks = m_marks.named;
    for (const int disk : {m_held, m_blocker, m_lastDisk, hinted()})
        disks |= disk > 0 ? only(disk) : 0;
    return disks;
}

void BoardModel::setRods(int rods) {
    readRules(std::clamp(rods, minRods, maxRods));
}

void BoardModel::setRulesText(const QString& text) {
    m_rulesText = text;
    readRules(rods());
}

void BoardModel::readRules(int rods) {
    // QML sets the rods and the rules in either order, so the two may not fit each other for a moment.
    const Parsed<Rules> parsed = parseRules(m_rulesText.toStdString(), rods);
    m_rules = std::holds_alternative<Rules>(parsed) ? std::get<Rules>(parsed) : Rules(rods);
    emit changed();
    emit rulesChanged();
}

std::optional<Rod> BoardModel::chosenRod() const {
    return m_chosenRod < 0 ? std::nullopt : std::optional{choice(m_chosenRod, m_rules.lastRod())};
}

QString BoardModel::positionText() const {
    return Words::text(m_position);
}

void BoardModel::setPositionText(const QString& text) {
    if (const std::optional<Position> position = Words::position(text, Rules(maxRods));
        position && position != m_position)
        show(*position);
}

QStringList BoardModel::contents() const {
    QStringList rods;
    for (const Rod rod : m_rules.rods()) {
        QStringList numbers;
        for (int disk = disks(); disk > 0; --disk) {
            if (m_position.rodOf(disk) == rod)
                numbers << QString::number(disk);
        }
        const QString list = numbers.join(u", ");
        if (numbers.isEmpty())
            rods << tr("Empty");
        else
            rods << (numbers.size() == 1 ? tr("Disk %1") : tr("Disks %1")).arg(list);
    }
    return rods;
}

int BoardModel::liftable() const {
    const std::optional<Rod> rod = chosenRod();
    return m_held == 0 && rod ? m_position.top(*rod).value_or(0) : 0;
}

void BoardModel::choose(int rod) {
    if (m_held != 0 && rod >= 0)
        m_lastRod = rod;
    if (rod != m_chosenRod || m_chosenByKey) {
        m_chosenRod = rod;
        m_chosenByKey = false;
        emit changed();
    }
}

void BoardModel::chooseByKey(int offset) {
    m_chosenRod = m_lastRod = std::clamp(m_lastRod + offset, 0, rods() - 1);
    m_chosenByKey = true;
    emit changed();
}

void BoardModel::activate(int rod) {
    if (rod < 0 || rod >= rods())
        return;
    m_lastRod = rod;
    // A held disk hovers over the chosen rod, which must not be one that was chosen earlier.
    if (m_chosenRod != rod)
        m_chosenRod = m_chosenByKey ? rod : -1;
    if (m_held == 0)
        pickUp(static_cast<Rod>(rod));
    else
        putDown(static_cast<Rod>(rod));
}

void BoardModel::putBack() {
    if (const int disk = m_held; disk != 0) {
        pull(0);
        emit handled({Event::Kind::PutBack, disk});
    }
}

void BoardModel::pull(int disk) {
    m_held = std::clamp(disk, 0, disks());
    m_blocker = 0;
    emit changed();
}

void BoardModel::pickUp(Rod rod) {
    pull(m_position.top(rod).value_or(0));
    if (m_held == 0)
        emit handled({.kind = Event::Kind::Refused, .refusal = {Refusal::Kind::EmptyRod, rod, rod}});
    else
        emit handled({Event::Kind::Lifted, m_held});
}

void BoardModel::putDown(Rod rod) {
    const std::variant<Move, Refusal> result = tryMove(m_position, m_position.rodOf(m_held), rod, m_rules);
    if (const Move* move = std::get_if<Move>(&result)) {
        emit moveChosen(*move);
    } else if (const auto& refusal = std::get<Refusal>(result); refusal.kind == Refusal::Kind::SameRod) {
        putBack();
    } else {
        m_lastDisk = m_held;
        showBlocker(refusal.blocker);
        emit handled({.kind = Event::Kind::Refused, .disk = refusal.disk, .refusal = refusal});
    }
}

} // namespace hanoi
