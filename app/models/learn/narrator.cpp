#include "learn/narrator.h"

#include "learn/lesson_words.h"
#include "play/play_words.h"

namespace hanoi {

Narrator::Narrator(LessonModel& lesson) : m_lesson(lesson) {
    connect(&lesson, &LessonModel::changed, this, &Narrator::narrate);
    connect(&lesson, &Activity::happened, this, [this](const Event& event) {
        if (event.kind == Event::Kind::Refused)
            m_lesson.line()->show(PlayWords::refusal(event.refusal));
    });
    narrate();
}

void Narrator::narrate() {
    m_lesson.line()->show(message());
    emit changed();
}

Message Narrator::message() const {
    const Lesson& lesson = m_lesson.lesson();
    const Moment& moment = m_lesson.moment();
    if (m_lesson.shownFrame() > 0)
        return LessonWords::waiting(lesson, shownCall());
    if (m_lesson.asking())
        return {MessageLine::Advice, tr("Predict: which move comes next?"),
                tr("Make it on the board, or step on to see the answer.")};
    if (m_lesson.leaptOverCall() && moment.stack.size() > 1)
        return LessonWords::leap(lesson, shownCall());

    Message message = LessonWords::caption(m_lesson.puzzle(), lesson, moment);
    if (const std::optional<LessonModel::Prediction>& prediction = m_lesson.prediction();
        prediction && prediction->guess) {
        const Move& guess = *prediction->guess;
        const bool right = guess == lesson.solution().moveAfter(moment.moves - 1);
        const QString verdict =
            right ? tr("Right!") : tr("Not %1 to %2 this time.").arg(Words::rod(guess.from), Words::rod(guess.to));
        message.tone = right ? MessageLine::Success : MessageLine::Advice;
        message.detail = verdict + u' ' + (m_lesson.looping() ? message.detail : LessonWords::whyThere(moment));
    }
    return message;
}

Call Narrator::shownCall() const {
    return m_lesson.shownCall().value_or(m_lesson.lesson().tree().root());
}

QString Narrator::progress() const {
    return tr("Move %1 of %2")
        .arg(Words::number(m_lesson.moment().moves), Words::number(m_lesson.lesson().solution().length()));
}

QString Narrator::score() const {
    const std::optional<LessonModel::Prediction>& prediction = m_lesson.prediction();
    if (!prediction || prediction->answered.empty())
        return {};
    return tr("%1 of %2 right").arg(prediction->right).arg(prediction->answered.size());
}

int Narrator::litDisks() const {
    return keepsSecret() ? m_lesson.disks() : shownCall().disks;
}

QStringList Narrator::roles() const {
    const Call call = shownCall();
    QStringList names(3);
    if (keepsSecret())
        return names;
    //: These three are variables of the listings.
    names[static_cast<int>(call.target)] = tr("target");
    if (!call.inPlace() && (call.disks > 0 || m_lesson.lesson().algorithm() != Algorithm::AnyPosition)) {
        names[static_cast<int>(call.source)] = tr("source");
        names[static_cast<int>(call.spare())] = tr("spare");
    }
    return names;
}

} // namespace hanoi
