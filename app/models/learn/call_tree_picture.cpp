#include "learn/call_tree_picture.h"

#include "common/words.h"

#include <QPainter>

namespace hanoi {
namespace {

using State = TreeLayout::State;

bool isOnStack(State state) {
    return state == State::Active || state == State::Waiting;
}

} // namespace

CallTreePicture::CallTreePicture(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    connect(this, &CallTreePicture::changed, this, [this] { update(); });
}

void CallTreePicture::setLesson(LessonModel* lesson) {
    m_lesson = lesson;
    if (lesson != nullptr)
        connect(lesson, &LessonModel::changed, this, [this] { update(); });
    emit changed();
}

Lesson CallTreePicture::recursion() const {
    const Lesson& lesson = m_lesson->lesson();
    return m_lesson->looping() ? Lesson(Algorithm::Recursive, m_lesson->puzzle().start, lesson.tree().root().target)
                               : lesson;
}

QSizeF CallTreePicture::labelSize() const {
    const QFontMetricsF metrics(m_font);
    return {metrics.horizontalAdvance(u'0') * (m_lesson->disks() > 9 ? 8.8 : 7.8), m_font.pixelSize() * 1.9};
}

TreeLayout CallTreePicture::layout(const Lesson& recursion) const {
    Count step = m_lesson->step();
    if (m_lesson->looping())
        step = m_lesson->atEnd() ? recursion.lastStep() : recursion.stepOfMove(m_lesson->moment().moves);
    return {recursion, step, boundingRect().adjusted(1, 1, -1, -labelSize().height() / 3), labelSize()};
}

void CallTreePicture::paint(QPainter* painter) {
    if (!m_lesson)
        return;
    const TreeLayout tree = layout(recursion());
    painter->setFont(m_font);
    if (tree.hiddenCalls() > 0)
        paintHiddenCalls(*painter, tree);
    for (const TreeLayout::Node& node : tree.nodes()) {
        const qreal width = m_font.pixelSize() / (isOnStack(node.state) ? 6.0 : 13.0);
        painter->setPen(QPen(isOnStack(node.state) ? m_accent : m_faint, width));
        painter->drawLine(node.parent, node.centre);
    }
    for (const bool inFront : {false, true}) {
        for (const TreeLayout::Node& node : tree.nodes()) {
            if (isOnStack(node.state) == inFront)
                paintNode(*painter, node);
        }
    }
}

void CallTreePicture::paintNode(QPainter& painter, const TreeLayout::Node& node) const {
    // Future calls are hollow and the others filled, so that colour is not all that tells them apart.
    const auto state = static_cast<std::size_t>(node.state);
    const std::array fills{m_paper, node.labelled ? m_well : m_muted, node.labelled ? m_tint : m_accent, m_accent};
    const std::array outlines{m_faint, fills[state], m_accent, m_accent};
    const std::array inks{m_muted, m_ink, m_ink, m_paper};
    const qreal dot = m_font.pixelSize() * (node.state == State::Active ? 0.95 : 0.5);
    QRectF box({}, node.labelled ? labelSize() : QSizeF(dot, dot));
    box.moveCenter(node.centre);
    painter.setPen(QPen(outlines[state], m_font.pixelSize() / 13.0));
    painter.setBrush(fills[state]);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    if (node.labelled) {
        painter.setPen(inks[state]);
        painter.drawText(box, Qt::AlignCenter, labelOf(node.call));
    }
}

QString CallTreePicture::labelOf(const Call& call) const {
    if (call.inPlace())
        return tr("%1 on %2").arg(call.disks).arg(Words::rod(call.target));
    // A move that the class has yet to predict is not given away.
    if (m_lesson->predicting() && m_lesson->lesson().tree().movesAt(call, Line::Move) > m_lesson->moment().moves)
        return QStringLiteral("%1 ?").arg(call.disks);
    return QStringLiteral("%1 %2→%3").arg(call.disks).arg(Words::rod(call.source), Words::rod(call.target));
}

void CallTreePicture::paintHiddenCalls(QPainter& painter, const TreeLayout& tree) const {
    const TreeLayout::Node& top = tree.nodes().front();
    const QString note = tr("inside %n larger call(s)", nullptr, tree.hiddenCalls());
    const qreal gap = labelSize().width() * 0.7;
    const qreal noteWidth = QFontMetricsF(m_font).horizontalAdvance(note);
    const qreal x = top.centre.x() > width() * 0.6 ? top.centre.x() - gap - noteWidth : top.centre.x() + gap;
    painter.setPen(m_muted);
    painter.drawText(QPointF(x, top.centre.y() - (m_font.pixelSize() * 0.1)), note);
}

void CallTreePicture::goToCallAt(QPointF point) {
    if (!m_lesson)
        return;
    const Lesson lesson = recursion();
    const TreeLayout tree = layout(lesson);
    const auto away = [point](const TreeLayout::Node& node) {
        return (QPointF(0.5, 0) * (node.centre.x() - point.x()) + QPointF(0, node.centre.y() - point.y()))
            .manhattanLength();
    };
    const auto nearest = std::ranges::min_element(tree.nodes(), {}, away);
    if (nearest == tree.nodes().end() || away(*nearest) > labelSize().height() * 1.5)
        return;
    const Call& call = nearest->call;
    m_lesson->seek(m_lesson->looping() ? m_lesson->lesson().stepOfMove(lesson.tree().movesAt(call, Line::Move))
                                       : call.firstStep);
}

} // namespace hanoi
