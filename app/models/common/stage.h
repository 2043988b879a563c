#pragma once

#include "common/activity.h"
#include "common/playback.h"

namespace hanoi {

/// Knows which activity the window shows, and passes on that one's events to listeners that serve them all.
class Stage : public QObject {
    Q_OBJECT

public:
    /// The first activity is the one that shows at the start.
    Stage(Playback& playback, std::initializer_list<Activity*> activities);

    [[nodiscard]] Activity* current() const { return m_current; }

signals:
    void switched();

    /// An activity was asked for, even if it was showing already.
    void wanted();
    void happened(const hanoi::Event& event);

private:
    Activity* m_current;
};

} // namespace hanoi
