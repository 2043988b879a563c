#include "learn/stack_model.h"

#include "learn/lesson_words.h"

namespace hanoi {

StackModel::StackModel(LessonModel& lesson, CodeModel& code)
    : RowsModel({"call", "status", "disks"}), m_lesson(lesson), m_code(code) {
    connect(&code, &CodeModel::changed, this, [this] {
        refresh();
        emit changed();
    });
    refresh();
}

QVariantList StackModel::row(int index) const {
    const Frame& frame = m_lesson.moment().stack.rbegin()[index];
    return {LessonWords::signature(m_lesson.lesson(), frame.call), statusOf(frame, index == 0), frame.call.disks};
}

QString StackModel::statusOf(const Frame& frame, bool innermost) const {
    const int line = m_code.listing().numberOf(frame.line);
    if (!innermost)
        return tr("waiting at line %1").arg(line);
    if (frame.line == Line::Move && !m_lesson.asking())
        return tr("moving disk %1").arg(frame.call.disks);
    if (frame.line == Line::Skip)
        return tr("skipping disk %1").arg(frame.call.disks);
    return frame.line == Line::Return || frame.line == Line::ReturnEmpty ? tr("returning") : tr("at line %1").arg(line);
}

QString StackModel::ring() const {
    return m_lesson.looping() && !m_lesson.atStart() ? LessonWords::ring(m_lesson.lesson()) : QString();
}

std::uint64_t StackModel::lastCounter() const {
    return m_lesson.moment().line == Line::Done ? m_lesson.moment().moves : m_lesson.moment().counter;
}

QString StackModel::counter() const {
    return lastCounter() == 0 ? QString() : Words::number(lastCounter());
}

QString StackModel::binary() const {
    return QString::number(lastCounter(), 2).rightJustified(m_lesson.disks(), u'0');
}

int StackModel::lowestBit() const {
    return lastCounter() == 0 ? 0 : std::countr_zero(lastCounter()) + 1;
}

} // namespace hanoi
