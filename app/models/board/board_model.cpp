#include "board/board_model.h"

#include "common/words.h"

namespace hanoi {

void BoardModel::show(const Position& position) {
    m_position = position;
    m_hint.reset();
    m_held = m_blocker = 0;
    emit changed();
}

void BoardModel::showHint(const Move& move) {
    m_hint = move;
    m_held = m_blocker = 0;
    emit changed();
}

void BoardModel::showBlocker(int disk) {
    m_hint.reset();
    m_held = 0;
    m_blocker = disk;
    emit changed();
}

std::optional<Rod> BoardModel::chosenRod() const {
    return m_chosenRod < 0 ? std::nullopt : std::optional{choice(m_chosenRod, Rod::C)};
}

QString BoardModel::positionText() const {
    return Words::text(m_position);
}

void BoardModel::setPositionText(const QString& text) {
    if (const std::optional<Position> position = Words::position(text); position && position != m_position)
        show(*position);
}

QStringList BoardModel::contents() const {
    QStringList rods;
    for (const Rod rod : allRods) {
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
    m_chosenRod = m_lastRod = std::clamp(m_lastRod + offset, 0, 2);
    m_chosenByKey = true;
    emit changed();
}

void BoardModel::activate(int rod) {
    m_lastRod = rod;
    // A held disk hovers over the chosen rod, which must not be one that was chosen earlier.
    if (m_chosenRod != rod)
        m_chosenRod = m_chosenByKey ? rod : -1;
    if (m_held == 0)
        pickUp(choice(rod, Rod::C));
    else
        putDown(choice(rod, Rod::C));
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
    const std::variant<Move, Refusal> result = tryMove(m_position, m_position.rodOf(m_held), rod);
    if (const Move* move = std::get_if<Move>(&result)) {
        emit moveChosen(*move);
    } else if (const auto& refusal = std::get<Refusal>(result); refusal.kind == Refusal::Kind::SameRod) {
        putBack();
    } else {
        showBlocker(refusal.blocker);
        emit handled({.kind = Event::Kind::Refused, .disk = refusal.disk, .refusal = refusal});
    }
}

} // namespace hanoi
