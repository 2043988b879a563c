#pragma once

#include "common/rows_model.h"
#include "learn/lesson_model.h"

namespace hanoi {

/// The call stack, innermost first; and, for the loop, its counter.
class StackModel : public RowsModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(int depth READ available NOTIFY changed)
    Q_PROPERTY(int shown READ shown NOTIFY changed)
    Q_PROPERTY(QString variables READ variables NOTIFY changed)
    Q_PROPERTY(QString binary READ binary NOTIFY changed)
    Q_PROPERTY(int lowestBit READ lowestBit NOTIFY changed)

public:
    explicit StackModel(LessonModel& lesson);

    [[nodiscard]] int available() const override { return static_cast<int>(m_lesson.scene().frames.size()); }
    [[nodiscard]] int shown() const { return m_lesson.viewpoint().frame; }

    /// Those of the frame that is shown.
    [[nodiscard]] QString variables() const;

    /// The loop's counter, with a digit for each disk, and the place of its lowest 1 or else 0.
    [[nodiscard]] QString binary() const;
    [[nodiscard]] int lowestBit() const;

signals:
    void changed();

protected:
    [[nodiscard]] QVariantList row(int index) const override;

private:
    [[nodiscard]] std::uint64_t counter() const;

    LessonModel& m_lesson;
};

} // namespace hanoi
