#pragma once

#include "learn/lesson_model.h"

namespace hanoi {

/// What the program has printed by the lesson's step, line by line.
class OutputModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(int lines READ lines NOTIFY changed)
    Q_PROPERTY(QString lastLine READ lastLine NOTIFY changed)

public:
    explicit OutputModel(LessonModel& lesson);

    [[nodiscard]] int lines() const;
    [[nodiscard]] QString lastLine() const { return line(lines() - 1); }
    Q_INVOKABLE QString line(int index) const;

signals:
    void changed();

private:
    void follow(const Event& event);

    LessonModel& m_lesson;
    std::vector<std::size_t> m_starts; ///< Of every line of the whole run.
};

} // namespace hanoi
