#pragma once

#include "learn/lesson_model.h"

namespace hanoi {

/// What is said and shown around the lesson's board: the caption, the lit disks and the rods' roles.
class Narrator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QString progress READ progress NOTIFY changed)
    Q_PROPERTY(QString score READ score NOTIFY changed)
    Q_PROPERTY(int litFrom READ litFrom NOTIFY changed)
    Q_PROPERTY(int litDisks READ litDisks NOTIFY changed)
    Q_PROPERTY(int pieceDisk READ pieceDisk NOTIFY changed)
    Q_PROPERTY(QString pieceLabel READ pieceLabel NOTIFY changed)
    Q_PROPERTY(QStringList roles READ roles NOTIFY changed)

public:
    explicit Narrator(LessonModel& lesson);

    [[nodiscard]] QString progress() const { return m_lesson.scene().progress; }
    [[nodiscard]] QString score() const;
    [[nodiscard]] int litFrom() const { return m_lesson.scene().litFrom; }
    [[nodiscard]] int litDisks() const { return m_lesson.scene().litDisks; }
    [[nodiscard]] int pieceDisk() const { return m_lesson.scene().pieceDisk; }
    [[nodiscard]] QString pieceLabel() const { return m_lesson.scene().pieceLabel; }
    [[nodiscard]] QStringList roles() const { return m_lesson.scene().tags; }

signals:
    void changed();

private:
    LessonModel& m_lesson;
};

} // namespace hanoi
