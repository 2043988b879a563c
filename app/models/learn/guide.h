#pragma once

#include "learn/lesson_model.h"

namespace hanoi {

/// Where the guided lesson was left.
class GuideSettings : public hanoi::Settings {
    Q_OBJECT
    HANOI_SETTING(int, guideStop, 0)
    HANOI_SETTING(int, guidePage, 0)

    explicit GuideSettings(const QString& path) { load(path); }
};

/// Turns the pages of the guided lesson. Between two presses the teacher may step, play and predict as usual.
class Guide : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QStringList titles READ titles CONSTANT)
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(int stop READ stop NOTIFY changed)
    Q_PROPERTY(bool atStart READ atStart NOTIFY changed)
    Q_PROPERTY(bool atEnd READ atEnd NOTIFY changed)
    Q_PROPERTY(QStringList proof READ proof NOTIFY changed)

public:
    Guide(LessonModel& lesson, Panes& panes, const QString& settingsFile);

    [[nodiscard]] QStringList titles() const;
    [[nodiscard]] bool active() const { return m_lesson.guided(); }
    [[nodiscard]] int stop() const;
    [[nodiscard]] bool atStart() const { return stop() == 0 && page() == 0; }
    [[nodiscard]] bool atEnd() const;
    [[nodiscard]] QStringList proof() const { return active() ? currentPage().chalk.proof : QStringList(); }

    /// Goes on at the page where it was left, or from the start if it was finished.
    Q_INVOKABLE void resume() { atEnd() ? open(0) : turnTo(stop(), page()); }
    Q_INVOKABLE void open(int stop) { turnTo(stop, 0); }

    /// Its example stays, unless the guide was finished. Then the lesson from before it comes back.
    Q_INVOKABLE void leave() { atEnd() && m_lesson.page() ? m_lesson.undo() : m_lesson.leaveGuide(); }
    Q_INVOKABLE void forward();
    Q_INVOKABLE void back();

signals:
    void changed();

private:
    [[nodiscard]] int lastPageOf(int stop) const;
    [[nodiscard]] int page() const { return std::clamp(m_place.guidePage, 0, lastPageOf(stop())); }
    [[nodiscard]] const Page& currentPage() const;
    void turnTo(int stop, int page);

    LessonModel& m_lesson;
    Panes& m_panes;
    GuideSettings m_place;
    std::vector<Stop> m_stops = GuidePages::stops();
};

} // namespace hanoi
