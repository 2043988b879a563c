#pragma once

#include "paper/booklet.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace hanoi {

/// The pages that a dialog's choices make.
class Handout : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QString mistake MEMBER m_mistake NOTIFY changed)
    Q_PROPERTY(int pages READ pages NOTIFY changed)

public:
    [[nodiscard]] const Booklet& booklet() const { return m_booklet; }
    [[nodiscard]] int pages() const { return m_booklet.pages; }

signals:
    void changed();

protected:
    /// With a mistake, the pages are only for the previews.
    void offer(Booklet booklet, const QString& mistake = {});

private:
    Booklet m_booklet;
    QString m_mistake;
};

/// Shows one page of a handout.
class PagePreview : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::Handout* handout MEMBER m_handout WRITE setHandout NOTIFY changed)
    Q_PROPERTY(int page MEMBER m_page NOTIFY changed)
    Q_PROPERTY(QColor edge MEMBER m_edge NOTIFY changed)

public:
    explicit PagePreview(QQuickItem* parent = nullptr);

    void setHandout(Handout* handout);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPointer<Handout> m_handout;
    int m_page = 0;
    QColor m_edge;
};

} // namespace hanoi
