#include "learn/narrator.h"

#include "play/play_words.h"

namespace hanoi {

Narrator::Narrator(LessonModel& lesson) : m_lesson(lesson) {
    connect(&lesson, &LessonModel::changed, this, &Narrator::changed);
    connect(&lesson, &Activity::happened, this, [&lesson](const Event& event) {
        if (event.kind == Event::Kind::Refused)
            lesson.line()->show(PlayWords::refusal(event.refusal));
        else if (event.changesPosition() || event.kind == Event::Kind::Lifted)
            lesson.line()->show(lesson.scene().caption);
    });
    lesson.line()->show(lesson.scene().caption);
}

QString Narrator::score() const {
    const LessonModel::Score& score = m_lesson.score();
    return score.answered.empty() ? QString() : tr("%1 of %2 right").arg(score.right).arg(score.answered.size());
}

} // namespace hanoi
