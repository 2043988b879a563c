// How a lesson is stepped through, and how its moves are predicted.
#include "common/words.h"
#include "core/lessons/stepping.h"
#include "learn/lesson_model.h"

#include <QRegularExpression>

namespace hanoi {

Stride LessonModel::stride() const {
    return choice(m_settings.stride, Stride::Move);
}

void LessonModel::seek(const Count& step) {
    m_playback.interrupt();
    m_leaps.clear();
    // Each round of predictions has its own score.
    if (step == 0)
        m_score = {};
    show(step);
}

/// While the class predicts, this stops before the next move and asks for it. The press after that shows the answer.
void LessonModel::advanceTo(const Count& step) {
    if (asking()) {
        seek(this->step());
    } else if (predicting() && trace().at(step).moves > m_scene.step.moves) {
        m_playback.pause();
        m_leaps.clear();
        show(trace().stepOfMove(m_scene.step.moves + 1), {.asking = true});
    } else {
        seek(step);
    }
}

void LessonModel::leapTo(const Count& step) {
    m_playback.pause();
    if (step == this->step())
        return;
    const Trace::Step reached = trace().at(step);
    const bool wholeCall = reached.kind == Trace::Kind::Return && reached.stack.size() > 1 &&
                           this->step() < reached.stack.back().call.firstStep;
    m_leaps.emplace_back(this->step(), m_view.leapt);
    show(step, {.leapt = wholeCall});
}

void LessonModel::forward() {
    advanceTo(nextStep(trace(), step(), stride()));
}

void LessonModel::back() {
    if (m_leaps.empty()) {
        seek(previousStep(trace(), step(), stride()));
        return;
    }
    const auto [origin, leapt] = m_leaps.back();
    m_leaps.pop_back();
    show(origin, {.leapt = leapt});
}

void LessonModel::moveForward() {
    advanceTo(nextStep(trace(), step(), Stride::Move));
}

void LessonModel::moveBack() {
    seek(trace().stepOfMove(std::max<Count>(m_scene.step.moves, 1) - 1));
}

void LessonModel::over() {
    if (asking())
        forward();
    else
        leapTo(stepOver(trace(), step()));
}

void LessonModel::out() {
    leapTo(stepOut(trace(), step()));
}

void LessonModel::scrub(qreal fraction) {
    seek(Ruler(trace()).stepAt(fraction));
}

qreal LessonModel::progress() const {
    return Ruler(trace()).placeOf(m_scene.step);
}

void LessonModel::togglePlaying() {
    if (m_playback.running()) {
        m_playback.pause();
        return;
    }
    if (atEnd())
        seek(0);
    // The top speed is for a tower with about as many moves as this run.
    m_playback.start(static_cast<int>(msb(trace().moveCount() | 1)) + 1, [this](int bundle) {
        advanceTo(bundle > 1 ? stepBundled(trace(), step(), bundle) : nextStep(trace(), step(), stride()));
        return !atEnd();
    });
}

QString LessonModel::goToMove(const QString& number) {
    static const QRegularExpression grouping(QStringLiteral(R"([\s,.'_](?=[0-9]{3}))"),
                                             QRegularExpression::UseUnicodePropertiesOption);
    const std::optional<Count> move = parseCount(number.trimmed().remove(grouping).toStdString());
    if (!move || *move > trace().moveCount())
        return tr("Type a whole number from 0 to %1.").arg(Words::number(trace().moveCount()));
    seek(trace().stepOfMove(*move));
    return {};
}

void LessonModel::showFrame(int frame) {
    if (frame < 0 || frame >= std::ssize(m_scene.frames))
        return;
    m_playback.pause();
    Viewpoint view = m_view;
    view.frame = frame;
    show(step(), view);
}

void LessonModel::setPredicting(bool predicting) {
    m_view.predicting = predicting;
    m_score = {};
    seek(step());
}

void LessonModel::propose(const Move& guess) {
    const Count moves = m_scene.step.moves;
    if (!predicting() || moves == trace().moveCount()) {
        board()->putBack();
        return;
    }
    const Count answer = trace().stepOfMove(moves + 1);
    if (m_score.answered.insert(moves).second && guess == trace().at(answer).move)
        ++m_score.right;
    m_playback.pause();
    m_leaps.clear();
    show(answer, {.guess = guess});
}

} // namespace hanoi
