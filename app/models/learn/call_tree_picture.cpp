#include "learn/call_tree_picture.h"

#include "learn/counting.h"

namespace hanoi {

CallTreePicture::CallTreePicture(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &CallTreePicture::changed, this, [this] { update(); });
}

void CallTreePicture::setLesson(LessonModel* lesson) {
    m_lesson = lesson;
    if (lesson != nullptr)
        connect(lesson, &LessonModel::changed, this, [this] { update(); });
    emit changed();
}

TreeStyle CallTreePicture::style() const {
    TreeStyle style{m_font, m_paper, m_ink, m_muted, m_faint, m_well, m_accent, m_tint};
    style.aboveTimeline = true;
    if (m_showsCounts) {
        style.label = Counting::label;
    } else if (m_lesson->predicting()) {
        // A call keeps its rods to itself until it has made all its moves.
        style.label = [moves = m_lesson->scene().step.moves](const Trace::Call& call) {
            return call.movesAfter <= moves || call.minor ? callLabel(call)
                                                          : callLabel(call).section(u' ', 0, 0) + " ?";
        };
    }
    return style;
}

void CallTreePicture::paint(QPainter* painter) {
    if (m_lesson)
        drawCallTree(*painter, area(), m_lesson->trace(), m_lesson->scene().step, style());
}

void CallTreePicture::goToCallAt(QPointF point) {
    if (!m_lesson)
        return;
    const TreeLayout tree = layOutCallTree(area(), m_lesson->trace(), m_lesson->scene().step, style());
    const auto away = [point](const TreeLayout::Node& node) {
        const QPointF offset = node.box.center() - point;
        return (std::abs(offset.x()) / 2) + std::abs(offset.y());
    };
    const auto nearest = std::ranges::min_element(tree.nodes(), {}, away);
    if (nearest == tree.nodes().end() || away(*nearest) > m_font.pixelSize() * 3)
        return;
    // The loop has no calls, so it goes to the move that the call makes in the middle of its run.
    const Trace::Call& call = nearest->call;
    m_lesson->seek(m_lesson->looping() ? m_lesson->trace().stepOfMove((call.movesBefore + call.movesAfter + 1) / 2)
                                       : call.firstStep);
}

} // namespace hanoi
