#include "learn/narrator.h"

#include "learn/lesson_words.h"
#include "play/play_words.h"

namespace hanoi {

Narrator::Narrator(LessonModel& lesson) : m_lesson(lesson) {
    connect(&lesson, &LessonModel::changed, this, &Narrator::narrate);
    connect(lesson.board(), &BoardModel::refused, this,
            [this](const Refusal& why) { m_line.show(PlayWords::refusal(why)); });
    narrate();
}

void Narrator::narrate() {
    const Moment& moment = m_lesson.moment();
    Message message = LessonWords::caption(m_lesson.puzzle(), m_lesson.lesson(), moment);
    const std::optional<LessonModel::Prediction>& prediction = m_lesson.prediction();
    if (m_lesson.asking()) {
        message = {MessageLine::Advice, tr("Predict: which move comes next?"),
                   tr("Make it on the board, or step on to see the answer.")};
    } else if (prediction && prediction->guess) {
        const Move& guess = *prediction->guess;
        const bool right = guess == m_lesson.lesson().solution().moveAfter(moment.moves - 1);
        const QString verdict =
            right ? tr("Right!") : tr("Not %1 to %2 this time.").arg(Words::rod(guess.from), Words::rod(guess.to));
        message.tone = right ? MessageLine::Success : MessageLine::Advice;
        message.detail = verdict + u' ' + message.detail;
    }
    m_line.show(std::move(message));
    emit changed();
}

QString Narrator::progress() const {
    return tr("Move %1 of %2")
        .arg(Words::number(m_lesson.moment().moves), Words::number(m_lesson.lesson().solution().length()));
}

QString Narrator::score() const {
    const std::optional<LessonModel::Prediction>& prediction = m_lesson.prediction();
    if (!prediction || prediction->answered == 0)
        return {};
    return tr("%1 of %2 right").arg(prediction->right).arg(prediction->answered);
}

int Narrator::litDisks() const {
    return m_lesson.shownCall().value_or(m_lesson.lesson().tree().root()).disks;
}

QStringList Narrator::roles() const {
    const Call call = m_lesson.shownCall().value_or(m_lesson.lesson().tree().root());
    QStringList names(3);
    //: These three are variables of the listings.
    names[static_cast<int>(call.target)] = tr("target");
    if (!call.inPlace() && (call.disks > 0 || m_lesson.lesson().algorithm() != Algorithm::AnyPosition)) {
        names[static_cast<int>(call.source)] = tr("source");
        names[static_cast<int>(call.spare())] = tr("spare");
    }
    return names;
}

} // namespace hanoi
