#pragma once

#include "common/stage.h"

#include <QDeadlineTimer>

namespace hanoi {

/// Has a screen reader say what the current activity's message line and the notice show.
class Speech : public QObject {
    Q_OBJECT

public:
    Speech(Stage& stage, Playback& playback, MessageLine& notice);

private:
    void followLine();
    void lineChanged();
    void waitForNewView();
    void speakAfter(std::chrono::milliseconds pause);
    void speak();
    QStringList newsOf(const MessageLine& line);

    Stage& m_stage;
    Playback& m_playback;
    MessageLine& m_notice;
    QMetaObject::Connection m_following;
    QTimer m_pause;
    QDeadlineTimer m_viewSettled;
    bool m_lineDue = false;
    bool m_noticeDue = false;
    bool m_routine = false;
    QStringList m_lastDetails;
};

} // namespace hanoi
