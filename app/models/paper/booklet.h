#pragma once

#include <QRectF>
#include <QString>

#include <functional>

class QPagedPaintDevice;
class QPainter;

namespace hanoi {

/// Pages that are drawn on demand, in the same way for the screen, a file or a printer.
struct Booklet {
    QString title;
    QSizeF size; ///< Of a page, in the units that `draw` uses. In a PDF they are points.
    int pages = 0;
    std::function<void(QPainter& painter, int page)> draw;
};

/// Draws a page as large as fits in the middle of `area`.
void drawPage(QPainter& painter, const QRectF& area, const Booklet& booklet, int page);

/// Draws the pages in the device's ranges. Gives false if there are none, or the device did not take them all.
bool print(const Booklet& booklet, QPagedPaintDevice& device);

QByteArray toPdf(const Booklet& booklet);

} // namespace hanoi
