#pragma once

#include "common/message_line.h"
#include "learn/lesson_model.h"

namespace hanoi {

/// What is said and shown around the lesson's board: the caption, the lit disks and the rods' roles.
class Narrator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QString progress READ progress NOTIFY changed)
    Q_PROPERTY(QString score READ score NOTIFY changed)
    Q_PROPERTY(int litDisks READ litDisks NOTIFY changed)
    Q_PROPERTY(QStringList roles READ roles NOTIFY changed)

public:
    explicit Narrator(LessonModel& lesson);

    [[nodiscard]] QString progress() const;
    [[nodiscard]] QString score() const;
    [[nodiscard]] int litDisks() const;

    /// For each rod; empty where it has none.
    [[nodiscard]] QStringList roles() const;

signals:
    void changed();

private:
    void narrate();
    [[nodiscard]] Message message() const;
    [[nodiscard]] Call shownCall() const;

    /// The innermost call's disks and roles would give a prediction away.
    [[nodiscard]] bool keepsSecret() const { return m_lesson.asking() && m_lesson.shownFrame() == 0; }

    LessonModel& m_lesson;
};

} // namespace hanoi
