#include "paper/inks.h"

#include "common/platform.h"

namespace hanoi {
namespace {

constexpr int smallestLetters = 7;

QFont fontOf(const QString& family, qreal size, QFont::Weight weight) {
    QFont font(family, -1, weight);
    font.setPixelSize(std::max(qRound(size), 1));
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps in ligatures and other forms that can't be searched for or copied from a PDF.
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return font;
}

} // namespace

Inks Inks::of(const QObject& theme) {
    const auto colour = [&theme](const char* name) { return theme.property(name).value<QColor>(); };
    return {.paper = colour("card"),
            .ink = colour("ink"),
            .muted = colour("muted"),
            .faint = colour("faint"),
            .well = colour("well"),
            .accent = colour("accent"),
            .tint = colour("tint"),
            .warning = colour("warning"),
            .keyword = colour("keyword"),
            .rod = colour("rod"),
            .base = colour("base"),
            .diskInk = colour("diskInk"),
            .diskEdge = {},
            .disks = theme.property("diskColors").value<QList<QColor>>()};
}

QFont textFont(qreal size) {
    static const QString family = Platform::textFamily();
    return fontOf(family, size, QFont::Normal);
}

QFont strongFont(qreal size) {
    return fontOf(textFont(size).family(), size, QFont::DemiBold);
}

QFont codeFont(qreal size) {
    static const QString family = Platform::codeFamily();
    return fontOf(family, size, QFont::Normal);
}

qreal writeLine(QPainter& painter, const QRectF& box, const QString& text, const Lettering& lettering) {
    const QFontMetricsF metrics(lettering.font);
    const QString shown = metrics.elidedText(text, Qt::ElideRight, box.width() + 0.5);
    const qreal width = metrics.horizontalAdvance(shown);
    qreal left = box.left();
    if (lettering.alignment != Qt::AlignLeft)
        left += (box.width() - width) / (lettering.alignment == Qt::AlignRight ? 1 : 2);
    painter.setFont(lettering.font);
    painter.setPen(lettering.colour);
    // Capitals and digits are about 0.72 of the size tall. Qt's own centring rounds, which shows at small sizes.
    painter.drawText(QPointF(left, box.center().y() + (0.36 * lettering.font.pixelSize())), shown);
    return width;
}

qreal heightOf(const QString& text, const QFont& font, qreal width) {
    return QFontMetricsF(font).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height();
}

qreal writeParagraph(QPainter& painter, const QRectF& box, const QString& text, Lettering lettering) {
    QFont& font = lettering.font;
    while (font.pixelSize() > smallestLetters && heightOf(text, font, box.width()) > box.height())
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.setPen(lettering.colour);
    QRectF used;
    painter.drawText(box, lettering.alignment | Qt::TextWordWrap, text, &used);
    return std::min(used.height(), box.height());
}

void drawRounded(QPainter& painter, const QRectF& box, qreal radius, const QBrush& fill, const QPen& edge) {
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
}

QRectF takeTop(QRectF& area, qreal height, qreal gap) {
    const QRectF band(area.left(), area.top(), area.width(), height);
    area.setTop(band.bottom() + gap);
    return band;
}

QRectF takeBottom(QRectF& area, qreal height, qreal gap) {
    const QRectF band(area.left(), area.bottom() - height, area.width(), height);
    area.setBottom(band.top() - gap);
    return band;
}

QRectF takeRight(QRectF& area, qreal width, qreal gap) {
    const QRectF band(area.right() - width, area.top(), width, area.height());
    area.setRight(band.left() - gap);
    return band;
}

} // namespace hanoi
