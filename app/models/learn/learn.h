#pragma once

#include "common/places.h"
#include "common/singleton.h"
#include "learn/code_model.h"
#include "learn/guide.h"
#include "learn/narrator.h"
#include "learn/stack_model.h"

namespace hanoi {

/// Makes the lesson and its listeners, and hands them to QML.
class Learn : public QObject, public Singleton<Learn> {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(hanoi::LearnSettings* settings READ settings CONSTANT)
    Q_PROPERTY(hanoi::LessonModel* lesson READ lesson CONSTANT)
    Q_PROPERTY(hanoi::Panes* panes READ panes CONSTANT)
    Q_PROPERTY(hanoi::Guide* guide READ guide CONSTANT)
    Q_PROPERTY(hanoi::Narrator* narrator READ narrator CONSTANT)
    Q_PROPERTY(hanoi::CodeModel* code READ code CONSTANT)
    Q_PROPERTY(hanoi::StackModel* stack READ stack CONSTANT)

public:
    Learn(const Places& places, Playback& playback)
        : m_settings(places.settingsFile), m_lesson(playback, m_settings),
          m_guide(m_lesson, m_panes, places.settingsFile) {
        connect(&m_lesson, &LessonModel::changed, &m_panes,
                [this] { m_panes.withhold(m_lesson.predicting() ? Panes::Set{Panes::Map} : 0); });
    }

    LearnSettings* settings() { return &m_settings; }
    LessonModel* lesson() { return &m_lesson; }
    Panes* panes() { return &m_panes; }
    Guide* guide() { return &m_guide; }
    Narrator* narrator() { return &m_narrator; }
    CodeModel* code() { return &m_code; }
    StackModel* stack() { return &m_stack; }

    /// The whole Python listing of the built-in lesson that is showing, ready to run.
    [[nodiscard]] QString pythonProgram() const {
        const std::optional<Method> method = m_lesson.walkthrough().method;
        return method ? Listing(*method, Language::Python).program(m_lesson.trace()) : QString();
    }

private:
    LearnSettings m_settings;
    LessonModel m_lesson;
    Panes m_panes{m_settings};
    Guide m_guide;
    Narrator m_narrator{m_lesson};
    CodeModel m_code{m_lesson};
    StackModel m_stack{m_lesson};
};

} // namespace hanoi
