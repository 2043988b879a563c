#pragma once

#include <QColor>
#include <QFont>
#include <QList>
#include <QPainter>

namespace hanoi {

/// The colours of a picture. Unless they are taken from the theme, they are for a black and white printer.
struct Inks {
    QColor paper = Qt::white;
    QColor ink = Qt::black;
    QColor muted{70, 70, 70};
    QColor faint{140, 140, 140};
    QColor well{235, 235, 235};
    QColor accent = Qt::black;
    QColor tint{235, 235, 235};
    QColor warning = Qt::black;
    QColor keyword = Qt::black;
    QColor rod{190, 190, 190};
    QColor base{110, 110, 110};
    QColor diskInk = Qt::black;
    QColor diskEdge = Qt::black; ///< Coloured disks have none, and then it is not valid.
    QList<QColor> disks{QColor(200, 200, 200)};

    /// From QML's Theme, so that a picture looks as the window does.
    static Inks of(const QObject& theme);

    [[nodiscard]] QColor disk(int number) const { return number < 1 ? faint : disks[(number - 1) % disks.size()]; }
};

QFont textFont(qreal size);
QFont strongFont(qreal size);
QFont codeFont(qreal size);

struct Lettering {
    QFont font;
    QColor colour;
    int alignment = Qt::AlignLeft;
};

/// Writes one line at the middle of the box's height, cut short if it is too long. Returns its width.
qreal writeLine(QPainter& painter, const QRectF& box, const QString& text, const Lettering& lettering);

/// Wraps text from the top of the box, in smaller letters if it would not fit. Returns its height.
qreal writeParagraph(QPainter& painter, const QRectF& box, const QString& text, Lettering lettering);
qreal heightOf(const QString& text, const QFont& font, qreal width);

void drawRounded(QPainter& painter, const QRectF& box, qreal radius, const QBrush& fill, const QPen& edge = Qt::NoPen);

/// Takes a band off the top, the bottom or the right of an area, and leaves a gap after it.
QRectF takeTop(QRectF& area, qreal height, qreal gap = 0);
QRectF takeBottom(QRectF& area, qreal height, qreal gap = 0);
QRectF takeRight(QRectF& area, qreal width, qreal gap = 0);

} // namespace hanoi
