#include "paper/booklet.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace hanoi {

void drawPage(QPainter& painter, const QRectF& area, const Booklet& booklet, int page) {
    const qreal scale = std::min(area.width() / booklet.size.width(), area.height() / booklet.size.height());
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-QRectF({}, booklet.size).center());
    booklet.draw(painter, page);
    painter.restore();
}

bool print(const Booklet& booklet, QPagedPaintDevice& device) {
    const QPageRanges wanted = device.pageRanges();
    QPainter painter;
    for (int page = 0; page < booklet.pages; ++page) {
        if (!wanted.isEmpty() && !wanted.contains(page + 1))
            continue;
        if (painter.isActive() ? !device.newPage() : !painter.begin(&device))
            return false;
        drawPage(painter, painter.viewport(), booklet, page);
    }
    return painter.isActive() && painter.end();
}

QByteArray toPdf(const Booklet& booklet) {
    QBuffer pdf;
    pdf.open(QBuffer::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setTitle(booklet.title);
    writer.setCreator(QStringLiteral("Hanoi"));
    writer.setPageLayout({QPageSize(booklet.size, QPageSize::Point), QPageLayout::Portrait, {}});
    print(booklet, writer);
    return pdf.data();
}

} // namespace hanoi
