#include "learn/counting_model.h"

#include "common/words.h"

namespace hanoi {

void CountingModel::setLesson(LessonModel* lesson) {
    m_lesson = lesson;
    connect(lesson, &Activity::happened, this, [this](const Event& event) {
        if (event.kind == Event::Kind::Replaced)
            count();
    });
    count();
}

void CountingModel::count() {
    m_paragraphs.clear();
    if (!m_lesson->showsProgram()) {
        m_paragraphs = Counting::moves(m_lesson->walkthrough());
        std::ranges::move(Counting::scale(m_lesson->walkthrough()), std::back_inserter(m_paragraphs));
    }
    refresh();
    emit changed();
}

QVariantList CountingModel::row(int index) const {
    using enum Counting::Paragraph::Style;
    const auto& [style, text] = m_paragraphs[static_cast<std::size_t>(index)];
    return {text, style == Heading, style == Formulas, style == Aside};
}

bool CountingModel::hasChart() const {
    return m_lesson != nullptr && Counting::movesClassicTower(m_lesson->walkthrough());
}

Figure CountingModel::curve(unsigned base) const {
    const int most = m_lesson != nullptr ? m_lesson->disks() : 1;
    QPolygonF points;
    for (int disks = 0; disks <= most; ++disks)
        points << QPointF(static_cast<qreal>(disks) / most, 1 - fractionOf(power(base, disks), power(3, most)));
    return {{points}, {points.last()}};
}

} // namespace hanoi
