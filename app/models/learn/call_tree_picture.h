#pragma once

#include "learn/lesson_model.h"
#include "learn/tree_layout.h"

#include <QFont>
#include <QPointer>
#include <QQuickPaintedItem>

namespace hanoi {

/// Draws a lesson's call tree, and goes to the call that is clicked.
class CallTreePicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::LessonModel* lesson MEMBER m_lesson WRITE setLesson NOTIFY changed)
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
    /// The loop has no calls, so it shows where the recursion is at the same move.
    [[nodiscard]] Lesson recursion() const;
    [[nodiscard]] TreeLayout layout(const Lesson& recursion) const;
    [[nodiscard]] QSizeF labelSize() const;
    [[nodiscard]] QString labelOf(const Call& call) const;
    void paintNode(QPainter& painter, const TreeLayout::Node& node) const;
    void paintHiddenCalls(QPainter& painter, const TreeLayout& tree) const;

    QPointer<LessonModel> m_lesson;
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
