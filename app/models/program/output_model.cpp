#include "program/output_model.h"

namespace hanoi {

OutputModel::OutputModel(LessonModel& lesson) : m_lesson(lesson) {
    connect(&lesson, &Activity::happened, this, &OutputModel::follow);
}

void OutputModel::follow(const Event& event) {
    if (event.kind == Event::Kind::Replaced) {
        // For a moment there are no lines, so that the view keeps none of an earlier run.
        m_starts.clear();
        emit changed();
        const Trace& trace = m_lesson.trace();
        const std::string_view all = m_lesson.showsProgram() ? trace.at(trace.lastStep()).output : "";
        for (std::size_t start = 0; start < all.size(); start = std::min(all.find('\n', start), all.size()) + 1)
            m_starts.push_back(start);
    }
    emit changed();
}

int OutputModel::lines() const {
    return static_cast<int>(std::ranges::lower_bound(m_starts, m_lesson.scene().step.output.size()) - m_starts.begin());
}

QString OutputModel::line(int index) const {
    constexpr std::size_t widest = 200;
    if (index < 0 || index >= lines())
        return {};
    std::string_view text = m_lesson.scene().step.output.substr(m_starts[static_cast<std::size_t>(index)]);
    text = text.substr(0, text.find('\n'));
    // The end of a long line is what was printed last.
    return QString::fromUtf8(text.substr(text.size() - std::min(text.size(), widest)));
}

} // namespace hanoi
