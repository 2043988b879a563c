#include "learn/stack_model.h"

namespace hanoi {

StackModel::StackModel(LessonModel& lesson) : RowsModel({"call", "status", "variables", "disk"}), m_lesson(lesson) {
    connect(&lesson, &LessonModel::changed, this, [this] {
        refresh();
        emit changed();
    });
    refresh();
}

QVariantList StackModel::row(int index) const {
    const Scene::Frame& frame = m_lesson.scene().frames[static_cast<std::size_t>(index)];
    return {frame.call, frame.status, frame.variables, frame.disk};
}

QString StackModel::variables() const {
    return available() == 0 ? QString() : m_lesson.scene().frames[static_cast<std::size_t>(shown())].variables;
}

std::uint64_t StackModel::counter() const {
    const std::vector<Trace::Frame>& stack = m_lesson.scene().step.stack;
    if (stack.empty() || stack.back().locals.empty() || stack.back().locals.back().name != "m")
        return 0;
    return QString::fromStdString(stack.back().locals.back().value).toULongLong();
}

QString StackModel::binary() const {
    return QString::number(counter(), 2).rightJustified(m_lesson.disks(), u'0');
}

int StackModel::lowestBit() const {
    return counter() == 0 ? 0 : std::countr_zero(counter()) + 1;
}

} // namespace hanoi
