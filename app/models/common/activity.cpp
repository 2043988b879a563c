#include "common/activity.h"

#include "common/words.h"

namespace hanoi {

Activity::Activity(QString name) : m_name(std::move(name)) {
    connect(&m_board, &BoardModel::moveChosen, this, &Activity::propose);
    connect(&m_board, &BoardModel::handled, this, &Activity::happened);
}

QString Activity::puzzleText() const {
    return Words::text(puzzle());
}

void Activity::report(const Event& event) {
    emit happened(event);
    emit changed();
}

} // namespace hanoi
