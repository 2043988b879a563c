#pragma once

#include "common/rows_model.h"
#include "learn/code_model.h"

namespace hanoi {

/// The call stack, innermost first; or, for the loop, its variables.
class StackModel : public RowsModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(int depth READ available NOTIFY changed)
    Q_PROPERTY(int shown READ shown NOTIFY changed)
    Q_PROPERTY(QString ring READ ring NOTIFY changed)
    Q_PROPERTY(QString counter READ counter NOTIFY changed)
    Q_PROPERTY(QString binary READ binary NOTIFY changed)
    Q_PROPERTY(int lowestBit READ lowestBit NOTIFY changed)

public:
    StackModel(LessonModel& lesson, CodeModel& code);

    [[nodiscard]] int available() const override { return static_cast<int>(m_lesson.moment().stack.size()); }
    [[nodiscard]] int shown() const { return m_lesson.shownFrame(); }
    [[nodiscard]] QString ring() const;
    [[nodiscard]] QString counter() const;

    /// The loop's counter, with a digit for each disk, and the place of its lowest 1 or else 0.
    [[nodiscard]] QString binary() const;
    [[nodiscard]] int lowestBit() const;

signals:
    void changed();

protected:
    [[nodiscard]] QVariantList row(int index) const override;

private:
    [[nodiscard]] std::uint64_t lastCounter() const;
    [[nodiscard]] QString statusOf(const Frame& frame, bool innermost) const;

    LessonModel& m_lesson;
    CodeModel& m_code;
};

} // namespace hanoi
