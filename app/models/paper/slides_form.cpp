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
    if (tooLong())
        takeStretchAt(lesson.step());
    make();
}

bool SlidesForm::tooLong() const {
    return std::ssize(m_slides->stepsBetween(m_ends[First], m_ends[Last], stride())) > Slides::mostPages;
}

void SlidesForm::takeStretchAt(const Count& step) {
    constexpr int handyPages = 50;
    m_ends = {step, step};
    for (int pages = 1; pages < handyPages; ++pages) {
        if (m_ends[Last] < trace().lastStep())
            m_ends[Last] = nextStep(trace(), m_ends[Last], stride());
        else
            m_ends[First] = previousStep(trace(), m_ends[First], stride());
    }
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
    // The other end follows. A program with no base case has no later move that could be typed for it.
    if (end == First && tooLong())
        takeStretchAt(m_ends[First]);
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
    if (first > last)
        offer(m_slides->of({first, last}), tr("The first slide comes after the last."));
    else if (tooLong())
        offer(m_slides->of({first, last}),
              tr("That is more than %1 slides. Choose a shorter stretch, or longer steps.").arg(Slides::mostPages));
    else
        offer(m_slides->of(m_slides->stepsBetween(first, last, stride())));
}

} // namespace hanoi
