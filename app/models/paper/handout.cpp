#include "paper/handout.h"

#include <QPainter>

namespace hanoi {

void Handout::offer(Booklet booklet, const QString& mistake) {
    m_booklet = std::move(booklet);
    m_mistake = mistake;
    emit changed();
}

PagePreview::PagePreview(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &PagePreview::changed, this, [this] { update(); });
}

void PagePreview::setHandout(Handout* handout) {
    m_handout = handout;
    connect(handout, &Handout::changed, this, [this] { update(); });
    emit changed();
}

void PagePreview::paint(QPainter* painter) {
    if (!m_handout || m_page < 0 || m_page >= m_handout->pages())
        return;
    const Booklet& booklet = m_handout->booklet();
    QRect sheet({}, booklet.size.scaled(size() - QSizeF(2, 2), Qt::KeepAspectRatio).toSize());
    sheet.moveCenter(boundingRect().toRect().center());
    painter->fillRect(sheet.adjusted(-1, -1, 1, 1), m_edge);
    drawPage(*painter, sheet, booklet, m_page);
}

} // namespace hanoi
