#pragma once

#include "learn/lesson_model.h"
#include "learn/tree_drawing.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace hanoi {

/// Shows a lesson's call tree, and goes to the call that is clicked.
class CallTreePicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::LessonModel* lesson MEMBER m_lesson WRITE setLesson NOTIFY changed)
    Q_PROPERTY(bool showsCounts MEMBER m_showsCounts NOTIFY changed)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY changed)
    Q_PROPERTY(QColor paper MEMBER m_paper NOTIFY changed)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY changed)
    Q_PROPERTY(QColor muted MEMBER m_muted NOTIFY changed)
    Q_PROPERTY(QColor faint MEMBER m_faint NOTIFY changed)
    Q_PROPERTY(QColor well MEMBER m_well NOTIFY changed)
    Q_PROPERTY(QColor accent MEMBER m_accent NOTIFY changed)
    Q_PROPERTY(QColor tint MEMBER m_tint NOTIFY changed)

public:
    explicit CallTreePicture(QQuickItem* parent = nullptr);

    void setLesson(LessonModel* lesson);
    void paint(QPainter* painter) override;
    Q_INVOKABLE void goToCallAt(QPointF point);

signals:
    void changed();

private:
    [[nodiscard]] TreeStyle style() const;
    [[nodiscard]] QRectF area() const { return boundingRect().adjusted(1, 1, -1, -1); }

    QPointer<LessonModel> m_lesson;
    bool m_showsCounts = false;
    QFont m_font;
    QColor m_paper;
    QColor m_ink;
    QColor m_muted;
    QColor m_faint;
    QColor m_well;
    QColor m_accent;
    QColor m_tint;
};

} // namespace hanoi
