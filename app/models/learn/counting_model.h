#pragma once

#include "common/rows_model.h"
#include "common/sketch.h"
#include "learn/counting.h"
#include "learn/lesson_model.h"

namespace hanoi {

/// The paragraphs of the counting pane, and its chart of the legal and the visited positions.
class CountingModel : public RowsModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::LessonModel* lesson MEMBER m_lesson WRITE setLesson NOTIFY changed)
    Q_PROPERTY(bool hasChart READ hasChart NOTIFY changed)
    Q_PROPERTY(hanoi::Figure legalCurve READ legalCurve NOTIFY changed)
    Q_PROPERTY(hanoi::Figure visitedCurve READ visitedCurve NOTIFY changed)

public:
    explicit CountingModel(QObject* parent = nullptr) : RowsModel({"words", "heading", "formulas", "aside"}, parent) {}

    void setLesson(LessonModel* lesson);

    /// The chart is for the classic tower, from no disks up to the lesson's.
    [[nodiscard]] bool hasChart() const;
    [[nodiscard]] Figure legalCurve() const { return curve(3); }
    [[nodiscard]] Figure visitedCurve() const { return curve(2); }

signals:
    void changed();

protected:
    [[nodiscard]] int available() const override { return static_cast<int>(m_paragraphs.size()); }
    [[nodiscard]] QVariantList row(int index) const override;

private:
    void count();
    [[nodiscard]] Figure curve(unsigned base) const;

    LessonModel* m_lesson = nullptr;
    Counting::Paragraphs m_paragraphs;
};

} // namespace hanoi
