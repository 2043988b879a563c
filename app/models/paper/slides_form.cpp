#include "paper/slides_form.h"

#include "common/words.h"
#include "core/lessons/stepping.h"
#include "learn/learn.h"

namespace hanoi {

void SlidesForm::begin(QObject* theme) {
    const LessonModel& lesson = *m_learn.lesson();
    m_slides.emplace(lesson.walkthrough(), Inks::of(*theme), m_learn.panes()->shown());
    m_stride = static_cast<int>(lesson.stride());
    m_ends = {0, trace().lastStep()};
    if (std::ssize(m_slides->stepsBetween(0, m_ends[Last], stride())) > Slides::mostPages) {
        constexpr std::size_t handyPages = 50;
        const std::vector<Count> ahead = m_slides->stepsBetween(lesson.step(), m_ends[Last], stride());
        m_ends = {ahead.front(), ahead[std::min(ahead.size(), handyPages) - 1]};
    }
    make();
}

void SlidesForm::setStride(int stride) {
    m_stride = static_cast<int>(choice(stride, Stride::Move));
    make();
}

QStringList SlidesForm::moves() const {
    const auto movesAt = [this](End end) {
        return m_slides ? QString::fromStdString(decimal(trace().at(m_ends[end]).moves)) : QString();
    };
    return {movesAt(First), movesAt(Last)};
}

void SlidesForm::goToMove(End end, const QString& typed) {
    const std::optional<Count> move = parseCount(typed.trimmed().toStdString());
    if (!move || *move > trace().moveCount()) {
        offer(booklet(), tr("Type a move from 0 to %1.").arg(Words::number(trace().moveCount())));
        return;
    }
    // A stretch that reaches the last move goes on through the returns after it.
    m_ends[end] = end == Last && *move == trace().moveCount() ? trace().lastStep() : trace().stepOfMove(*move);
    make();
}

void SlidesForm::stepBack(End end) {
    m_ends[end] = previousStep(trace(), m_ends[end], stride());
    make();
}

void SlidesForm::stepForward(End end) {
    m_ends[end] = nextStep(trace(), m_ends[end], stride());
    make();
}

void SlidesForm::make() {
    const auto& [first, last] = m_ends;
    const std::vector<Count> steps = m_slides->stepsBetween(first, last, stride());
    if (first > last)
        offer(m_slides->of({first, last}), tr("The first slide comes after the last."));
    else if (std::ssize(steps) > Slides::mostPages)
        offer(m_slides->of({first, last}),
              tr("That is more than %1 slides. Choose a shorter stretch, or longer steps.").arg(Slides::mostPages));
    else
        offer(m_slides->of(steps));
}

} // namespace hanoi
