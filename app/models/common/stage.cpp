#include "common/stage.h"

namespace hanoi {

Stage::Stage(Playback& playback, std::initializer_list<Activity*> activities) : m_current(*activities.begin()) {
    for (Activity* activity : activities) {
        connect(activity, &Activity::wanted, this, [this, activity, &playback] {
            if (activity != m_current) {
                playback.pause();
                std::exchange(m_current, activity)->board()->putBack();
                emit switched();
            }
            emit wanted();
        });
        connect(activity, &Activity::happened, this, [this, activity, &playback](const Event& event) {
            if (activity != m_current)
                return;
            // Picking up a disk takes over from the solver or a lesson that is playing.
            if (event.kind == Event::Kind::Lifted)
                playback.pause();
            emit happened(event);
        });
    }
}

} // namespace hanoi
